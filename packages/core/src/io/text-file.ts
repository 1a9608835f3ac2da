import { readFile, stat } from "node:fs/promises";
import { isAbsolute, relative } from "node:path";
import { inputError, messageOf, systemCode } from "../util/errors.ts";
import { LIMITS, refuseLarge } from "./limits.ts";

/** A path as the user would type it here. */
export function displayPath(path: string): string {
  const near = relative(process.cwd(), path);
  return near.startsWith("..") || isAbsolute(near) ? path : near || ".";
}

export function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Streaming avoids a shortcut in some Node versions that reads Windows-1252 as Latin-1.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** A file that is too large is refused unread. */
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
  const content = decode(bytes);
  if (content.includes("\0")) {
    throw inputError(
      `${displayPath(path)}: this is not a text file.`,
      "Save it as plain text, or a table as CSV or .xlsx.",
    );
  }
  // DOS tools end a file with Ctrl-Z.
  return (content.endsWith("\x1a") ? content.slice(0, -1) : content).replace(/\r+\n|\r/g, "\n");
}
