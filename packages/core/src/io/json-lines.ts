import {
  closeSync,
  createReadStream,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { EvalkitError, messageOf, systemCode } from "../util/errors.ts";
import { displayPath } from "./text-file.ts";

const NEWLINE = 0x0a;

/** Runs a write, and turns its failure into an error that says what to do. */
export function withStorageErrors<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    if (EvalkitError.is(error)) throw error;
    throw new EvalkitError("storage", `Cannot write ${displayPath(path)} (${messageOf(error)}).`, {
      hint: "Check the free space and the permissions there.",
    });
  }
}

/** Visits each whole line. A last line with no line end was torn by a crash, and is passed over. */
export async function forEachLine(
  path: string,
  visit: (line: string, number: number) => unknown,
): Promise<void> {
  let rest = "";
  let number = 0;
  try {
    // Small pieces die young. From a megabyte on they are held outside the heap, where they pile up.
    for await (const chunk of createReadStream(path, { encoding: "utf8", highWaterMark: 1 << 16 })) {
      const lines: string[] = chunk.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      for (const line of lines) {
        number++;
        const waiting = line.trim() && visit(line, number);
        if (waiting instanceof Promise) await waiting;
      }
    }
  } catch (error) {
    if (systemCode(error) !== "ENOENT") throw error;
  }
}

function dropTornLine(descriptor: number): void {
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

export function openAppender<Row>(path: string): Appender<Row> {
  const descriptor = withStorageErrors(path, () => {
    // Windows cannot truncate through a descriptor that appends.
    closeSync(openSync(path, "a"));
    const repair = openSync(path, "r+");
    dropTornLine(repair);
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

const PARTS_AT_ONCE = 256;

/** A crash leaves the old file or the new one, never half of either. */
export function replaceFile(path: string, content: string | readonly string[]): void {
  const parts = typeof content === "string" ? [content] : content;
  withStorageErrors(path, () => {
    const partial = `${path}.partial`;
    try {
      const descriptor = openSync(partial, "w");
      try {
        for (let at = 0; at < parts.length; at += PARTS_AT_ONCE)
          writeFileSync(descriptor, parts.slice(at, at + PARTS_AT_ONCE).join(""));
        fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
      renameSync(partial, path);
    } finally {
      rmSync(partial, { force: true });
    }
  });
}

export const replaceJson = (path: string, value: object) =>
  replaceFile(path, `${JSON.stringify(value, null, 2)}\n`);
