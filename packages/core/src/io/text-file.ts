import { readFile, stat } from "node:fs/promises";
import { isAbsolute, relative } from "node:path";
import { inputError, messageOf, systemCode } from "../util/errors.ts";
import { decodeText } from "./encoding.ts";
import { LIMITS, refuseLarge } from "./limits.ts";

/** A path for a message: relative if it is inside the current folder. */
export function displayPath(path: string): string {
  const inside = relative(process.cwd(), path);
  return inside.startsWith("..") || isAbsolute(inside) ? path : inside || ".";
}

export const normaliseLineEnds = (text: string) => text.replace(/\r+\n|\r/g, "\n");

/** Checks the size first, so that a file over the limit is never loaded. */
export async function readBytes(path: string, megabytes: number): Promise<Buffer> {
  const refuse = (error: unknown): never => {
    throw systemCode(error) === "ENOENT"
      ? inputError(`${displayPath(path)}: there is no such file.`, "Check the path.")
      : inputError(`${displayPath(path)}: cannot be read (${messageOf(error)}).`, "Name a readable file.");
  };
  refuseLarge((await stat(path).catch(refuse)).size, megabytes, `${displayPath(path)}: it has`);
  return readFile(path).catch(refuse);
}

/** Reads UTF-8, UTF-16 or Windows-1252, with any line ending turned into "\n". */
export async function readTextFile(path: string, megabytes: number = LIMITS.textMegabytes): Promise<string> {
  return textOf(await readBytes(path, megabytes), path);
}

export function textOf(bytes: Uint8Array, path: string): string {
  const content = decodeText(bytes);
  if (content.includes("\0")) {
    throw inputError(
      `${displayPath(path)}: this is not a text file.`,
      "Save it as plain text, or a table as CSV or .xlsx.",
    );
  }
  // DOS tools end a file with Ctrl-Z.
  return normaliseLineEnds(content.endsWith("\x1a") ? content.slice(0, -1) : content);
}
