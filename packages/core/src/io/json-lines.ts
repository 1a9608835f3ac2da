import {
  closeSync,
  createReadStream,
  fstatSync,
  ftruncateSync,
  lstatSync,
  openSync,
  readSync,
  writeFileSync,
} from "node:fs";
import { inputError, systemCode } from "../util/errors.ts";
import { withStorageErrors } from "./storage-errors.ts";
import { displayPath } from "./text-file.ts";

const NEWLINE = 0x0a;

/** Returns a function that takes a text block by block, and returns each complete line that is not blank. */
export function createLineSplitter(): (block: string) => { text: string; number: number }[] {
  let incomplete = "";
  let count = 0;
  return (block) => {
    const lines = block.split("\n");
    lines[0] = incomplete + lines[0];
    incomplete = lines.pop() ?? "";
    return lines.map((text) => ({ text, number: ++count })).filter(({ text }) => text.trim());
  };
}

/** Visits each line that is not blank. A last line with no line end was cut off by a crash, and is skipped. */
export async function forEachLine(
  path: string,
  visit: (line: string, number: number) => unknown,
): Promise<void> {
  const splitLines = createLineSplitter();
  try {
    // Small blocks are freed quickly. Blocks of a megabyte or more are kept outside the heap, where they pile up.
    for await (const block of createReadStream(path, { encoding: "utf8", highWaterMark: 1 << 16 })) {
      for (const { text, number } of splitLines(block)) {
        const result = visit(text, number);
        if (result instanceof Promise) await result;
      }
    }
  } catch (error) {
    if (systemCode(error) !== "ENOENT") throw error;
  }
}

function dropIncompleteLastLine(descriptor: number): void {
  const block = Buffer.alloc(1 << 16);
  const { size } = fstatSync(descriptor);
  let end = size;
  while (end > 0) {
    const start = Math.max(0, end - block.length);
    const at = block.subarray(0, readSync(descriptor, block, 0, end - start, start)).lastIndexOf(NEWLINE);
    end = start + at + 1;
    if (at >= 0) break;
  }
  if (end < size) ftruncateSync(descriptor, end);
}

export interface Appender<Row> {
  /** The row has left this process when this returns, so a kill cannot lose it. */
  append(row: Row): void;
  close(): void;
}

/** A run folder may come from anyone, and writing through a link in it would change a file somewhere else. */
export function refuseLink(path: string): void {
  if (!withStorageErrors(path, () => lstatSync(path, { throwIfNoEntry: false }))?.isSymbolicLink()) return;
  throw inputError(
    `${displayPath(path)} is a symbolic link, and evalkit does not write through one in a run folder.`,
    "Replace the link with a copy of its file.",
  );
}

export function openAppender<Row>(path: string): Appender<Row> {
  refuseLink(path);
  const descriptor = withStorageErrors(path, () => {
    // Windows cannot truncate through a descriptor that appends.
    closeSync(openSync(path, "a"));
    const repair = openSync(path, "r+");
    dropIncompleteLastLine(repair);
    closeSync(repair);
    return openSync(path, "a");
  });
  // A failed write may leave half a line, which must stay the last one.
  let failure: unknown;
  return {
    append(row) {
      if (failure) throw failure;
      const line = `${JSON.stringify(row)}\n`;
      try {
        withStorageErrors(path, () => writeFileSync(descriptor, line));
      } catch (error) {
        failure = error;
        throw error;
      }
    },
    close() {
      failure = new Error(`${displayPath(path)} is closed.`);
      closeSync(descriptor);
    },
  };
}
