import { parseJson } from "@evalkit/core/io/internal";
import { inputError } from "@evalkit/core/util/internal";
import type { ReferenceRow } from "./row-content.ts";

export const BROKEN_JSON_HINT = "Correct it, or fetch the reference again: it may be cut off.";

/** The members of a top-level array or object, one at a time: PubMedQA's largest file is one object of 500 MB. */
export async function* jsonMembers(
  blocks: AsyncIterable<string>,
  file: string,
): AsyncGenerator<ReferenceRow> {
  let depth = 0;
  let number = 0;
  let inString = false;
  let escaped = false;
  let isObject = false;
  /** The part of the current member that was in earlier blocks. */
  let carried = "";
  for await (const block of blocks) {
    let from = 0;
    for (let at = 0; at < block.length; at++) {
      const char = block[at] ?? "";
      if (escaped) escaped = false;
      else if (inString) [escaped, inString] = [char === "\\", char !== '"'];
      else if (char === "{" || char === "[") {
        if (depth++ === 0) [isObject, from, carried] = [char === "{", at + 1, ""];
      } else if (depth === 0) {
        if (char.trim()) throw inputError(`${file}: this is not a JSON array or object.`, "Check the file.");
      } else if (char === '"') inString = true;
      else if (char === "}" || char === "]" ? --depth === 0 : char === "," && depth === 1) {
        const member = carried + block.slice(from, at);
        [carried, from] = ["", at + 1];
        if (!member.trim()) continue;
        const json = isObject ? `{${member}}` : `[${member}]`;
        const parsed = parseJson(json, `${file}, item ${++number}`, BROKEN_JSON_HINT);
        for (const [key, value] of Object.entries(parsed ?? {}))
          yield { number, key: isObject ? key : undefined, value };
      }
    }
    carried += block.slice(from);
  }
  if (depth > 0) throw inputError(`${file}: the JSON is cut off.`, "Fetch the reference again.");
}
