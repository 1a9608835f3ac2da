import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { redact } from "../calls/secrets.ts";
import type { SetupContext } from "../contracts/context.ts";
import { streamAtomically } from "../io/atomic-write.ts";
import { EvalkitError, messageOf, systemCode } from "../util/errors.ts";

export interface PinnedFile {
  readonly name: string;
  /** An address that names a commit, so that its content never changes. */
  readonly url: string;
  /** Leave it out only where none is known. The user is then warned that the content is not checked. */
  readonly sha256?: string;
}

/** Where data sets and models are kept, for all of a user's projects. */
export function downloadsDir(): string {
  const { EVALKIT_CACHE_DIR, XDG_CACHE_HOME } = process.env;
  return EVALKIT_CACHE_DIR || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "evalkit");
}

export async function sha256OfFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

export const matchesPinnedHash = ({ sha256 }: PinnedFile, found: string) =>
  sha256 === undefined || sha256 === found;

/** Hugging Face, or the mirror that the user has named. */
export const hubAddress = () =>
  (process.env.HF_ENDPOINT?.trim() || "https://huggingface.co").replace(/\/+$/, "");

const isOnHub = (url: string) =>
  URL.canParse(hubAddress()) && new URL(hubAddress()).origin === new URL(url).origin;

class StatusError extends Error {
  readonly status: number;
  readonly retryAfterMs: number;

  constructor(status: number, retryAfter: string | null) {
    super(`HTTP ${status}`);
    this.status = status;
    this.retryAfterMs = Number(retryAfter) * 1000 || Date.parse(retryAfter ?? "") - Date.now() || 0;
  }
}

const RETRY_DELAYS_MS = [500, 2000, 8000];
const LONGEST_WAIT_MS = 300_000;
/** A connection that broke. One that was never made is not retried, so that a machine without internet says so at once. */
const BROKEN_CONNECTION =
  /^(?:ECONNRESET|EPIPE|UND_ERR_(?:SOCKET|HEADERS_TIMEOUT|BODY_TIMEOUT|RES_CONTENT_LENGTH_MISMATCH))$/;

/** How long to wait before the next attempt, or undefined if there is to be none. */
function getRetryDelayInMs(error: unknown, failures: number): number | undefined {
  const delay = RETRY_DELAYS_MS[failures];
  if (!(error instanceof StatusError))
    return BROKEN_CONNECTION.test(systemCode(error) ?? "") ? delay : undefined;
  const mayPass = error.status >= 500 || error.status === 408 || error.status === 429;
  return delay && mayPass && error.retryAfterMs <= LONGEST_WAIT_MS
    ? Math.max(delay, error.retryAfterMs)
    : undefined;
}

async function fetchInto(path: string, file: PinnedFile, context: SetupContext): Promise<void> {
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent({ connect: { timeout: 5000 } });
  try {
    const get = (headers = {}) => fetch(file.url, { dispatcher, headers, signal: context.signal });
    // `fetch` drops this header when it follows a redirect to another origin.
    const token = isOnHub(file.url) ? process.env.HF_TOKEN?.trim() : undefined;
    let response = await get(token ? { authorization: `Bearer ${token}` } : {});
    // An expired token must not stand in the way of a public file.
    if (token && response.status === 401) response = await get();
    if (!response.ok || !response.body)
      throw new StatusError(response.status, response.headers.get("retry-after"));
    const size = Number(response.headers.get("content-length"));
    const hash = createHash("sha256");
    const watch = async function* (chunks: AsyncIterable<Uint8Array>) {
      let received = 0;
      for await (const chunk of chunks) {
        hash.update(chunk);
        received += chunk.length;
        context.progress(`Downloading ${file.name}`, size ? Math.min(1, received / size) : 0);
        yield chunk;
      }
    };
    await pipeline(response.body, watch, createWriteStream(path));
    if (!matchesPinnedHash(file, hash.digest("hex")))
      throw new Error("what arrived does not have the pinned SHA-256");
  } finally {
    await dispatcher.destroy();
  }
}

async function fetchWithRetries(path: string, file: PinnedFile, context: SetupContext): Promise<void> {
  for (let failures = 0; ; failures++) {
    try {
      return await fetchInto(path, file, context);
    } catch (error) {
      const delay = getRetryDelayInMs(error, failures);
      if (delay === undefined) throw error;
      context.progress(`Waiting to download ${file.name} again`, 0);
      await setTimeout(delay, undefined, { signal: context.signal });
    }
  }
}

/** The path of a checked copy of `file`, downloaded if there is none. `hint` says what to do when offline. */
export async function download(file: PinnedFile, context: SetupContext, hint: string): Promise<string> {
  const key = file.sha256 ?? createHash("sha256").update(file.url).digest("hex");
  const path = join(downloadsDir(), "files", key.slice(0, 16), file.name);
  const kept = await sha256OfFile(path).catch(() => undefined);
  if (kept && matchesPinnedHash(file, kept)) return path;
  if (context.offline) throw new EvalkitError("setup", `${file.name} has not been downloaded yet.`);
  try {
    await streamAtomically(path, (draft) => fetchWithRetries(draft.path, file, context));
  } catch (error) {
    context.signal.throwIfAborted();
    const reason = EvalkitError.is(error) ? error.message : (systemCode(error) ?? messageOf(error));
    const needsToken = /^HTTP 40[13]$/.test(reason) && isOnHub(file.url);
    throw new EvalkitError("setup", `Cannot download ${file.url} (${redact(reason)}).`, {
      hint: needsToken
        ? `If it is private or gated, set HF_TOKEN to a token that may read it. ${hint}`
        : hint,
    });
  }
  return path;
}
