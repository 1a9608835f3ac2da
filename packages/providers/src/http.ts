import { EvalkitError } from "@evalkit/core";
import { isLocal } from "@evalkit/core/engine/internal";
import { messageOf, systemCode } from "@evalkit/core/util/internal";
import { exchange, type PlainAnswer, type PlainRequest } from "./exchange.ts";

export interface HttpClient {
  readonly fetch: typeof fetch;
  /** For a caller that wants the whole answer as text. It takes far less CPU time than `fetch`. */
  exchange(url: string, request: PlainRequest): Promise<PlainAnswer>;
  close(): Promise<void>;
}

/**
 * Node's own fetch gives up after 300 s, which a slow model exceeds: here the engine's time limit is the only
 * one. Text for this machine never goes through a proxy, and no text follows a redirect to another host.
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

/** For a call that got no answer. */
export function networkError(error: unknown, where: string, hint: string): EvalkitError {
  const code = systemCode(error);
  if (code && UNREACHABLE.test(code)) {
    return new EvalkitError("unreachable", `Cannot reach ${where} (${code}).`, { hint });
  }
  return new EvalkitError("transient", `The call to ${where} failed (${code ?? messageOf(error)}).`);
}

/** From the standard header, from OpenAI's and Azure's finer one, or from Google's error. */
function retryAfterMs(header: HttpFailure["header"], body: string): number | undefined {
  const standard = header?.("retry-after")?.trim() || /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1] || "";
  const milliseconds =
    Number(header?.("retry-after-ms")) ||
    (/^[\d.]+$/.test(standard) ? Number(standard) * 1000 : Date.parse(standard) - Date.now());
  return milliseconds > 0 ? milliseconds : undefined;
}

export interface HttpFailure {
  readonly status: number;
  /** The server's own words. */
  readonly detail: string;
  header?(name: string): string | null | undefined;
  /** The whole answer, which may hold an error code. It is never shown. */
  readonly body?: string;
}

/** What to do about each kind of failure, in the words of one provider. */
export interface Fixes {
  readonly key: string;
  readonly model: string;
  readonly tooLong: string;
}

const UNKNOWN_MODEL =
  /model_not_found|(?:unknown|invalid) model|model(?: identifier)?(?: \S+)? (?:is invalid|not found|does not exist)/i;

/** Mostly sent as a 429, though no short wait helps. Google words a minute's limit alike, but for its `quotaId`. */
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

/** A long key that a server echoes in a reply. A short one may be a word, such as a local server's "ollama". */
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
