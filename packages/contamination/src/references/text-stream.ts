import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { EvalkitError } from "@evalkit/core";
import { decodeBlocks, displayPath } from "@evalkit/core/io/internal";
import { inputError, messageOf } from "@evalkit/core/util/internal";

export const BLOCK_BYTES = 1 << 18;

/** A file's text, a block at a time, unzipped if it ends in .gz. `onRead` gets the size of each block on disk. */
export async function* textBlocks(path: string, onRead: (bytes: number) => void): AsyncGenerator<string> {
  const file = createReadStream(path, { highWaterMark: BLOCK_BYTES });
  const source: Readable = /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => {}) : file;
  let counted = 0;
  try {
    for await (const text of decodeBlocks(source)) {
      // A PDF may be all ASCII, with its words encoded.
      if (text.includes("\0") || text.startsWith("%PDF-")) {
        throw inputError(
          `${displayPath(path)}: this is not a text file.`,
          "Convert it to JSONL, CSV or plain text, or move it out of the reference.",
        );
      }
      if (text.startsWith("version https://git-lfs")) {
        throw inputError(`${displayPath(path)} is a Git LFS pointer, not the data.`, "Run `git lfs pull`.");
      }
      onRead(file.bytesRead - counted);
      counted = file.bytesRead;
      // DOS tools end a file with Ctrl-Z, and old Macs a line with a carriage return.
      yield text.replaceAll("\x1a", "").replace(/\r(?!\n|$)/g, "\n");
    }
  } catch (error) {
    if (EvalkitError.is(error)) throw error;
    throw inputError(
      `${displayPath(path)}: cannot be read (${messageOf(error)}).`,
      "Name a readable reference.",
    );
  }
}
