import { join } from "node:path";
import { readTextFile } from "@evalkit/core/io/internal";
import { describe, expect, it } from "vitest";
import { folder } from "../../../../tests/support/files.ts";
import { BLOCK_BYTES, textBlocks } from "./text-stream.ts";

async function readInBlocks(path) {
  let text = "";
  for await (const block of textBlocks(path, () => {})) text += block;
  return text;
}

const WINDOWS_1252 = { "€": "\x80", "’": "\x92", "“": "\x93", "”": "\x94", "–": "\x96" };
const utf16 = (text) => Buffer.from(text, "utf16le");
const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16 LE": utf16,
  "UTF-16 LE with a BOM": (text) => utf16(`\ufeff${text}`),
  "UTF-16 BE": (text) => utf16(text).swap16(),
  "UTF-16 BE with a BOM": (text) => utf16(`\ufeff${text}`).swap16(),
  "Windows-1252": (text) =>
    Buffer.from(
      text.replace(/[€’“”–]/g, (mark) => WINDOWS_1252[mark]),
      "latin1",
    ),
};

const ASCII = "Take one tablet daily.\n".repeat(20_000);
const TEXTS = {
  "a short text": "Give 50 µg.\n",
  "several kinds of character": "Café “hot”, 50 µg – 5 €\n",
  "one late µ": `${ASCII}Give 50 µg.\n`,
  "one late é": `${ASCII}A café.\n`,
  "one late curly quote": `${ASCII}It’s fine.\n`,
  "an é that ends a block": `${ASCII.slice(0, BLOCK_BYTES - 1)}é and more\n`,
  "an é that ends the file": "A café",
};

describe.each([
  ["whole", readTextFile],
  ["in blocks", readInBlocks],
])("a file that is read %s", (_, read) => {
  describe.each(Object.entries(ENCODINGS))("from %s", (_name, encode) => {
    it.each(Object.keys(TEXTS))("keeps %s", async (name) => {
      const found = await read(join(folder({ "a.txt": encode(TEXTS[name]) }), "a.txt"));
      expect([found.length, found.slice(-40)]).toEqual([TEXTS[name].length, TEXTS[name].slice(-40)]);
    });
  });
});
