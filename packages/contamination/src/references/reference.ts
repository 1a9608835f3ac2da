import { readdir, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import type { SetupContext } from "@evalkit/core";
import { download, sha256OfFile } from "@evalkit/core/datasets/internal";
import { displayPath } from "@evalkit/core/io/internal";
import { hashOf, inputError, systemCode } from "@evalkit/core/util/internal";
import { type ReferenceDocument, readFileDocuments } from "./documents.ts";
import { PUBLISHED } from "./published.ts";

export interface Reference {
  /** As the results and the ledger name it. It holds no path of this machine. */
  readonly name: string;
  /** The hash of its content. */
  digest(): Promise<string>;
  /** Streams them afresh on each call, and reports `activity` as it goes. */
  documents(activity: string, context: SetupContext): AsyncGenerator<ReferenceDocument>;
}

const HINT = `Name a JSONL, JSON, CSV or text file, a folder of them, or one of ${[...PUBLISHED.keys()].join(", ")}.`;
const HAS_WORD = /\p{L}/u;

async function locate(given: string, context: SetupContext): Promise<{ path: string; byName: boolean }> {
  const path = resolve(context.baseDir, given);
  if (given.trim() && (await stat(path).catch(() => undefined))) return { path, byName: false };
  const file = PUBLISHED.get(given.toLowerCase());
  if (!file) throw inputError(`There is no reference ${given.trim() ? displayPath(path) : '""'}.`, HINT);
  if (!file.sha256) context.warn(`${given}: no hash checks the content of this download.`);
  return {
    path: await download(file, context, "Fetch it on another machine, and give its path as the reference."),
    byName: true,
  };
}

/** A glob is not used here, because it would silently skip a folder that it cannot read. */
async function listFiles(path: string, name = ""): Promise<{ name: string; path: string; size: number }[]> {
  const unreadable = (error: unknown): never => {
    throw inputError(
      `${displayPath(path)}: cannot be read (${systemCode(error)}).`,
      "Name a readable reference.",
    );
  };
  const found = await stat(path).catch(unreadable);
  if (found.isFile()) return [{ name: name || basename(path), path, size: found.size }];
  if (!found.isDirectory()) {
    throw inputError(
      `${displayPath(path)} is no ordinary file, and a reference is read more than once.`,
      "Save it to a file first.",
    );
  }
  const groups = [];
  for (const child of (await readdir(path).catch(unreadable)).sort()) {
    if (!/^(?:\.|~\$)/.test(child))
      groups.push(await listFiles(join(path, child), name ? `${name}/${child}` : child));
  }
  return groups.flat();
}

async function openReference(
  given: string,
  alreadyOpen: readonly Reference[],
  setup: SetupContext,
): Promise<Reference> {
  const { path, byName } = await locate(given, setup);
  const files = await listFiles(path);
  const size = files.reduce((total, file) => total + file.size, 0);
  async function* documents(activity: string, context: SetupContext): AsyncGenerator<ReferenceDocument> {
    let read = 0;
    for (const file of files) {
      const onRead = (bytes: number) => {
        context.signal.throwIfAborted();
        if (activity) context.progress(activity, read / size);
        read += bytes;
      };
      for await (const document of readFileDocuments(file.path, file.name, onRead)) {
        if (HAS_WORD.test(document.text)) yield document;
      }
    }
  }
  for await (const { corpus } of documents("", setup)) {
    const shortName = corpus ? (byName ? corpus : `${corpus} (${basename(path)})`) : basename(path);
    const name = alreadyOpen.some((one) => one.name === shortName)
      ? `${shortName} in ${basename(dirname(path))}`
      : shortName;
    const digest = async () => {
      const parts = [];
      for (const file of files) parts.push(file.name, await sha256OfFile(file.path).catch(() => file.path));
      return hashOf(parts);
    };
    return { name, digest, documents };
  }
  throw inputError(`The reference ${displayPath(path)} is empty: it holds no text to compare with.`, HINT);
}

/** Finds or downloads each reference, and refuses one that is empty or cannot be read. */
export async function openReferences(given: readonly string[], context: SetupContext): Promise<Reference[]> {
  const references: Reference[] = [];
  for (const one of new Set(given)) references.push(await openReference(one, references, context));
  return references;
}
