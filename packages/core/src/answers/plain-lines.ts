import { stripVTControlCharacters } from "node:util";
import { isRecord } from "../util/hash.ts";
import { jsonObjects } from "./json-objects.ts";
import { splitReasoning } from "./reasoning.ts";

/**
 * Writes an object's answer fields as "key: value" lines. Other fields are dropped, so their text is never read as the
 * answer.
 */
function fieldLines(object: Record<string, unknown>, isAnswerKey: (key: string) => boolean): string[] {
  const own = Object.entries(object).flatMap(([name, value]) => {
    const key = name
      .replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " ")
      .toLowerCase()
      .trim();
    if (!isAnswerKey(key) || isRecord(value)) return [];
    return `${key}: ${Array.isArray(value) ? value.join(" or ") : String(value).replace(/\s+/g, " ")}`;
  });
  if (own.length > 0) return own;
  return Object.values(object).flatMap((value) => (isRecord(value) ? fieldLines(value, isAnswerKey) : []));
}

function unpackJson(text: string, isAnswerKey: (key: string) => boolean): string {
  let unpacked = "";
  let from = 0;
  for (const { start, end, value } of jsonObjects(text)) {
    unpacked += `${text.slice(from, start)}\n${fieldLines(value, isAnswerKey).join("\n")}\n`;
    from = end;
  }
  return unpacked + text.slice(from);
}

/** A reply as lower-case lines, without its reasoning, JSON, Markdown, LaTeX, HTML or fancy punctuation. */
export function plainLines(reply: string, isAnswerKey: (key: string) => boolean): string[] {
  return unpackJson(stripVTControlCharacters(splitReasoning(reply).text), isAnswerKey)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Cf}\p{Extended_Pictographic}]|\uFE0F/gu, "")
    .replace(/\s*[\u2014\u2015]\s*/g, " - ")
    .replace(/[\p{Pd}\u2212]/gu, "-")
    .replace(/->|=>|[→⇒]/g, ":")
    .replace(/~~[^~\n]*~~|```\w*(?=\s*\n)/g, "")
    .replace(/\\boxed\b/g, "\nanswer: ")
    .replace(/\\(?:text|math)[a-z]*|\\[()[\]]|\\(?=[ _-])/g, "")
    .replace(/<br ?\/?>|<\/(?:p|div|h\d|li)>/g, "\n")
    .replace(/<([a-z_ ]+)>/g, (_tag, name: string) => {
      if (isAnswerKey(name.replaceAll("_", " "))) return `\n${name}: `;
      return /^(?:b|i|u|p|em|strong|div|span|li|code)$/.test(name) ? "" : name;
    })
    .replace(/<\/[a-z_ ]+>|<h\d>|<\|[a-z_]+\|>/g, "")
    .replace(/^[ \t]*\|([^|\n]+)\|([^|\n]+)\|[ \t]*$/gm, "$1: $2")
    .replace(/^[ \t]*[*+•][ \t]/gm, "- ")
    .replace(/[*`#${}<>"“”«»]|(?<![a-z])['‘’]|['‘’](?![a-z])/g, "")
    .split(/[\r\n]+/)
    .map((line) => line.replace(/[\s_]+/g, " ").trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
}
