import { EvalkitError } from "@evalkit/core";
import { isLocal } from "@evalkit/core/engine/internal";
import { messageOf, systemCode } from "@evalkit/core/util/internal";
import { exchange, type PlainAnswer, type PlainRequest } from "./exchange.ts";

export interface HttpClient {
  readonly fetch: typeof fetch;
  /** Sends a request and returns the whole response as text. It takes far less CPU time than `fetch`. */
  exchange(url: string, request: PlainRequest): Promise<PlainAnswer>;
  close(): Promise<void>;
}

/**
 * An HTTP client with no time limit of its own, since Node's `fetch` gives up after 300 s and a slow model takes
 * longer. Requests to this machine never use a proxy, and redirects are never followed.
 */
export async function httpClient(host: string): Promise<HttpClient> {
  const undici = await import("undici");
  const patient = { headersTimeout: 0, bodyTimeout: 0 };
  const dispatcher = isLocal(host) ? new undici.Agent(patient) : new undici.EnvHttpProxyAgent(patient);
  // The two fetches are one implementation, typed in two packages.
  const send = undici.fetch as unknown as (url: unknown, init: object) => Promise<Response>;
  return {
    fetch: (url, init) => send(url, { ...init, dispatcher, redirect: "manual" }),
    exchange: (url, request) => exchange(dispatcher, url, request),
    close: () => dispatcher.destroy(),
  };
}

const UNREACHABLE =
  /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|TLS|SSL/;

/** The error for a call that got no response at all. */
export function networkError(error: unknown, where: string, hint: string): EvalkitError {
  const code = systemCode(error);
  if (code && UNREACHABLE.test(code)) {
    return new EvalkitError("unreachable", `Cannot reach ${where} (${code}).`, { hint });
  }
  return new EvalkitError("transient", `The call to ${where} failed (${code ?? messageOf(error)}).`);
}

/**
 * How long the server asks us to wait: from `retry-after`, from OpenAI's and Azure's `retry-after-ms`, or from
 * Google's error body.
 */
function retryAfterMs(header: HttpFailure["header"], body: string): number | undefined {
  const standard = header?.("retry-after")?.trim() || /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1] || "";
  const milliseconds =
    Number(header?.("retry-after-ms")) ||
    (/^[\d.]+$/.test(standard) ? Number(standard) * 1000 : Date.parse(standard) - Date.now());
  return milliseconds > 0 ? milliseconds : undefined;
}

export interface HttpFailure {
  readonly status: number;
  /** The server's error message, with secrets masked. */
  readonly detail: string;
  header?(name: string): string | null | undefined;
  /** The whole answer, which may hold an error code. It is never shown. */
  readonly body?: string;
}

/** One provider's hints for a refused key, an unknown model and a prompt that is too long. */
export interface Fixes {
  readonly key: string;
  readonly model: string;
  readonly tooLong: string;
}

const UNKNOWN_MODEL =
  /model_not_found|(?:unknown|invalid) model|model(?: identifier)?(?: \S+)? (?:is invalid|not found|does not exist)/i;

/**
 * A spent quota. It usually comes as a 429, but waiting does not help. Only `quotaId` tells Google's daily limit from
 * its limit per minute.
 */
const NO_QUOTA =
  /insufficient[_ ](?:quota|credits|balance)|credit balance|billing_(?:hard_limit|not_active)|API usage limits|"quotaId":\s*"\w*PerDay/i;

export function statusError(
  { status, detail, header, body = detail }: HttpFailure,
  where: string,
  fixes: Fixes,
): EvalkitError {
  const words = detail.replace(/\s+/g, " ").trim().slice(0, 300).replace(/\.$/, "");
  const message = `${where} answered ${status}${words && `: ${words}`}.`;
  const fail = (code: EvalkitError["code"], hint?: string) => new EvalkitError(code, message, { hint });
  if (status === 401 || status === 403 || /API key (?:not valid|expired)/i.test(detail))
    return fail("setup", fixes.key);
  if (status === 402 || NO_QUOTA.test(body)) {
    return fail("setup", "Check the account's quota, then resume the run.");
  }
  if (status === 404 || (status === 400 && UNKNOWN_MODEL.test(body))) return fail("setup", fixes.model);
  if (/requires more system memory/i.test(detail))
    return fail("setup", "Use a smaller model or a smaller context.");
  if (status >= 300 && status < 400) return fail("setup", "Give the address that it redirects to.");
  if (status !== 429 && /context (?:length|window|size)|(?:prompt|input)[^.]* too long/i.test(detail)) {
    return fail("rejected", fixes.tooLong);
  }
  if (status === 429 && /request too large/i.test(detail))
    return fail("rejected", "One request exceeds the account's tokens a minute. Lower `maxTokens`.");
  if (status < 500 && ![408, 409, 425, 429].includes(status)) return fail("rejected");
  return new EvalkitError("transient", message, {
    retryAfterMs: retryAfterMs(header, body),
    overload: [429, 503, 529].includes(status) ? "refusal" : undefined,
  });
}

/**
 * Masks long keys that a server repeats in a reply. A short key may be an ordinary word, such as a local server's
 * "ollama".
 */
export function withoutKeys(reply: string, keys: readonly (string | undefined)[]): string {
  return keys.reduce<string>(
    (rest, key) => (key && key.length >= 16 && /\d/.test(key) ? rest.replaceAll(key, "[secret]") : rest),
    reply,
  );
}

/** The parts of an address that may be keys: its query's values, and long tokens in its path. */
export function secretsIn({ searchParams, pathname }: URL): string[] {
  return [
    ...searchParams.values(),
    ...pathname.split("/").filter((part) => /^(?=.*\d)[\w%=-]{24,}$/.test(part)),
  ];
}
