import { inputError } from "@evalkit/core/util/internal";

export interface Row {
  /** Its line, or its place in a JSON document. */
  readonly number: number;
  /** Its key, in a JSON object of rows. */
  readonly key?: string;
  readonly value: unknown;
}

function parse(json: string, place: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw inputError(
      `${place}: this is not JSON.`,
      "Mend it, or fetch the reference again: it may be cut off.",
    );
  }
}

export async function* jsonLines(blocks: AsyncIterable<string>, file: string): AsyncGenerator<Row> {
  let rest = "";
  let number = 0;
  for await (const block of blocks) {
    const lines = block.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) {
      number++;
      if (line.trim()) yield { number, value: parse(line, `${file}:${number}`) };
    }
  }
  if (rest.trim()) yield { number: number + 1, value: parse(rest, `${file}:${number + 1}`) };
}

/** The members of a top-level array or object, one at a time: PubMedQA's largest file is one object of 500 MB. */
export async function* jsonMembers(blocks: AsyncIterable<string>, file: string): AsyncGenerator<Row> {
  let [depth, number, inString, escaped, isObject, member] = [0, 0, false, false, false, ""];
  for await (const block of blocks) {
    let from = 0;
    for (let at = 0; at < block.length; at++) {
      const char = block[at] ?? "";
      if (escaped) escaped = false;
      else if (inString) [escaped, inString] = [char === "\\", char !== '"'];
      else if (char === "{" || char === "[") {
        if (depth++ === 0) [isObject, from, member] = [char === "{", at + 1, ""];
      } else if (depth === 0) {
        if (char.trim()) throw inputError(`${file}: this is not a JSON array or object.`, "Check the file.");
      } else if (char === '"') inString = true;
      else if (char === "}" || char === "]" ? --depth === 0 : char === "," && depth === 1) {
        const json = member + block.slice(from, at);
        [member, from] = ["", at + 1];
        if (!json.trim()) continue;
        const parsed = parse(isObject ? `{${json}}` : `[${json}]`, `${file}, item ${++number}`);
        for (const [key, value] of Object.entries(parsed ?? {}))
          yield { number, key: isObject ? key : undefined, value };
      }
    }
    member += block.slice(from);
  }
  if (depth > 0) throw inputError(`${file}: the JSON is cut off.`, "Fetch the reference again.");
}
