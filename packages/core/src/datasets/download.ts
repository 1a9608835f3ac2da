import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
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

async function fetchInto(path: string, file: PinnedFile, context: SetupContext): Promise<void> {
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent({ connect: { timeout: 5000 } });
  try {
    const response = await fetch(file.url, { dispatcher, signal: context.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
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

/** The path of a checked copy of `file`, downloaded if there is none. `hint` says what to do when offline. */
export async function download(file: PinnedFile, context: SetupContext, hint: string): Promise<string> {
  const key = file.sha256 ?? createHash("sha256").update(file.url).digest("hex");
  const path = join(downloadsDir(), "files", key.slice(0, 16), file.name);
  const kept = await sha256OfFile(path).catch(() => undefined);
  if (kept && matchesPinnedHash(file, kept)) return path;
  if (context.offline) throw new EvalkitError("setup", `${file.name} has not been downloaded yet.`);
  try {
    await streamAtomically(path, (draft) => fetchInto(draft.path, file, context));
  } catch (error) {
    context.signal.throwIfAborted();
    const reason = EvalkitError.is(error) ? error.message : (systemCode(error) ?? messageOf(error));
    throw new EvalkitError("setup", `Cannot download ${file.url} (${reason}).`, { hint });
  }
  return path;
}
