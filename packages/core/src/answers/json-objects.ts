import { isRecord } from "../util/hash.ts";
import { tryParseJson } from "../util/try-parse-json.ts";

export interface JsonSpan {
  readonly start: number;
  readonly end: number;
  readonly value: Record<string, unknown>;
}

/** The outermost JSON objects in a text, fenced or not, in order. */
export function jsonObjects(text: string): JsonSpan[] {
  const spans: JsonSpan[] = [];
  let depth = 0;
  let start = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === "\\") at++;
      else if (character === '"') inString = false;
    } else if (character === "{") {
      if (depth++ === 0) start = at;
    } else if (depth > 0 && character === '"') {
      inString = true;
    } else if (depth > 0 && character === "}" && --depth === 0) {
      const value = tryParseJson(text.slice(start, at + 1));
      if (isRecord(value)) spans.push({ start, end: at + 1, value });
    }
  }
  return spans;
}
