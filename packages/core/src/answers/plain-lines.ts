import { stripVTControlCharacters } from "node:util";
import { isRecord } from "../util/hash.ts";
import { isTranslatedFieldName, withEnglishFieldNames } from "./field-names.ts";
import { jsonObjects } from "./json-objects.ts";
import { splitReasoning } from "./reasoning.ts";

/** An answer is not nested deeper than this, and a reply that is would overflow the stack. */
const MAX_JSON_DEPTH = 20;

/**
 * Writes an object's answer fields as "key: value" lines. Other fields are dropped, so their text is never read as the
 * answer.
 */
function fieldLines(
  object: Record<string, unknown>,
  isAnswerKey: (key: string) => boolean,
  depth = 0,
): string[] {
  const own = Object.entries(object).flatMap(([name, value]) => {
    const key = name
      .replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " ")
      .toLowerCase()
      .trim();
    const isAnswer = isAnswerKey(key) || (isAnswerKey("answer") && isTranslatedFieldName(key));
    if (!isAnswer || isRecord(value)) return [];
    const items = [value]
      .flat(MAX_JSON_DEPTH)
      .map((item) => (item && typeof item === "object" ? "?" : String(item)));
    return `${key}: ${items.join(" or ").replace(/\s+/g, " ")}`;
  });
  if (own.length > 0 || depth === MAX_JSON_DEPTH) return own;
  return Object.values(object).flatMap((value) =>
    isRecord(value) ? fieldLines(value, isAnswerKey, depth + 1) : [],
  );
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

/** In "answer: rating: +2", as `<answer>` tags around a whole line give, the first name only announces the second. */
function withoutOuterKey(line: string, isAnswerKey: (key: string) => boolean): string {
  const [, inner, name] = /^(?:final )?answer: (([^:]{1,40}?) ?:.*)/.exec(line) ?? [];
  return inner && name && (isAnswerKey(name) || isTranslatedFieldName(name)) ? inner : line;
}

/**
 * A reply as lower-case lines, without its reasoning, JSON, Markdown, LaTeX, HTML or fancy punctuation. A field that
 * names the answer in another language is renamed "answer".
 */
export function plainLines(reply: string, isAnswerKey: (key: string) => boolean): string[] {
  const lines = unpackJson(stripVTControlCharacters(splitReasoning(reply).text), isAnswerKey)
    .replace(/[。।]/g, ". ")
    .replace(/[、،]/g, ", ")
    .replaceAll("（", " (")
    .replace(/[「」【】]/g, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Cf}\p{Extended_Pictographic}]|\uFE0F/gu, "")
    .replace(/(?:(?<!\s)\s+)?[\u2014\u2015]\s*/g, " - ")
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
    .filter((line) => /[\p{L}\p{N}]/u.test(line))
    .map((line) => withoutOuterKey(line, isAnswerKey));
  return withEnglishFieldNames(lines, isAnswerKey);
}
