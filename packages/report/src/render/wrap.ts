import { replaceControlCharacters } from "@evalkit/core/util/internal";
import stringWidth from "string-width";

const graphemes = new Intl.Segmenter();

/** Makes a text safe to print and to measure. A tab has no fixed width, so it becomes a space. */
export const toPrintable = (text: string) => replaceControlCharacters(text).replace(/[^\S\n]/g, " ");

/**
 * Splits a line at the places where it may break. Each part keeps the spaces before it.
 * Chinese and Japanese have no spaces, so a word that is too wide may break between its characters.
 * An ASCII word never breaks, because it may be a path or an id that the user wants to copy.
 */
export function splitAtBreaks(line: string, width: number): string[] {
  return (line.trimEnd().match(/ *[^ ]+/g) ?? []).flatMap((word) =>
    /^[ -~]*$/.test(word) || stringWidth(word.trimStart()) <= width
      ? word
      : Array.from(graphemes.segment(word), ({ segment }) => segment),
  );
}

/** Breaks a printable text into lines of at most `width` terminal columns. */
export function wrapText(text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    let line = "";
    let used = 0;
    for (const part of splitAtBreaks(paragraph, width)) {
      const partWidth = stringWidth(part);
      if (line.trim() !== "" && used + partWidth > width) {
        lines.push(line.trimEnd());
        line = part.trimStart();
        used = stringWidth(line);
      } else {
        line += part;
        used += partWidth;
      }
    }
    return [...lines, line];
  });
}
