// The one place where a user's bytes become text. TextDecoder does the decoding.
// Libraries that guess an encoding from statistics are not used: they either miss UTF-16 that has no byte order mark,
// or choose a wrong code page for a short file, which would change the "µ" of a dose.
import { isUtf8 } from "node:buffer";

/** UTF-16 starts with a byte order mark, or with a zero byte beside its first character. */
function unicodeEncodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

/** Decodes Unicode, and changes to Windows-1252 at the first block that is not valid Unicode. */
function createDecoder(firstBytes: Uint8Array): (block: Uint8Array, isLast: boolean) => string {
  let decoder = new TextDecoder(unicodeEncodingOf(firstBytes), { fatal: true });
  return (block, isLast) => {
    try {
      // Without `stream`, some versions of Node read Windows-1252 as Latin-1.
      return decoder.decode(block, { stream: !isLast || !decoder.fatal });
    } catch {
      decoder = new TextDecoder("windows-1252");
      return decoder.decode(block, { stream: true });
    }
  };
}

/** Reads UTF-8, UTF-16 or Windows-1252, and drops a byte order mark. */
export const decodeText = (bytes: Uint8Array) => createDecoder(bytes)(bytes, true);

/** The same for a file that is too large to hold in memory. */
export async function* decodeBlocks(blocks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decode: ReturnType<typeof createDecoder> | undefined;
  let rest: Buffer = Buffer.alloc(0);
  for await (const block of blocks) {
    const bytes = Buffer.concat([rest, block]);
    decode ??= createDecoder(bytes);
    // Cut after an ASCII byte. The UTF-8 decoder would hold back a final "é" of Windows-1252, and then lose it.
    const end = bytes.findLastIndex((byte) => byte < 0x80) + 1 || bytes.length;
    rest = bytes.subarray(end);
    yield decode(bytes.subarray(0, end), false);
  }
  if (decode) yield decode(rest, true);
}

/** Changes a file's text, and keeps its encoding and its byte order mark. `change` may only add ASCII. */
export function changeEncodedText(bytes: Buffer, change: (text: string) => string): Buffer {
  const encoding = unicodeEncodingOf(bytes);
  // Latin-1 returns every byte as it came, whatever the code page was.
  const codec = encoding !== "utf-8" ? "utf16le" : isUtf8(bytes) ? "utf8" : "latin1";
  const swapIfBigEndian = (some: Buffer) => (encoding === "utf-16be" ? Buffer.from(some).swap16() : some);
  const text = swapIfBigEndian(bytes).toString(codec);
  const mark = text.startsWith("\ufeff") ? "\ufeff" : "";
  return swapIfBigEndian(Buffer.from(mark + change(text.slice(mark.length)), codec));
}
