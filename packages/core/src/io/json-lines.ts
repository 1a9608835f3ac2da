import {
  closeSync,
  createReadStream,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  writeFileSync,
} from "node:fs";
import { systemCode } from "../util/errors.ts";
import { withStorageErrors } from "./storage-errors.ts";
import { displayPath } from "./text-file.ts";

const NEWLINE = 0x0a;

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

export function openAppender<Row>(path: string): Appender<Row> {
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
