import type { ZodType } from "zod";
import { describeError, inputError, messageOf } from "../util/errors.ts";
import { isRecord } from "../util/hash.ts";
import { type Columns, columnNamer, repeatedColumn } from "./columns.ts";
import type { Item, ReportProblem } from "./item.ts";
import { createLineSplitter } from "./json-lines.ts";
import { isTooDeep, TOO_DEEP } from "./limits.ts";
import { validate } from "./validate.ts";

const ONE_OBJECT_PER_LINE = "Write one JSON object on each line.";

const linesOf = (content: string) => createLineSplitter()(`${content}\n`);

export function parseJson(json: string, place: string, hint: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw inputError(`${place}: this is not JSON (${messageOf(error)}).`, hint);
  }
}

/** The rows of a data set's JSONL file, each checked against `schema`. An error names the file and the line. */
export function parseJsonLines<Row>(
  file: { readonly path: string; readonly text: string },
  schema: ZodType<Row>,
): Row[] {
  return linesOf(file.text).map(({ text, number }) => {
    const place = `${file.path}:${number}`;
    return validate(schema, parseJson(text, place, "Use the publisher's JSONL file."), place);
  });
}

/** The value of each line of a JSONL file that is too large to hold in memory. */
export async function* streamJsonLines(
  blocks: AsyncIterable<string> | Iterable<string>,
  file: string,
  hint: string,
) {
  const splitLines = createLineSplitter();
  const valuesOf = function* (block: string) {
    for (const { text, number } of splitLines(block))
      yield { number, value: parseJson(text, `${file}:${number}`, hint) };
  };
  for await (const block of blocks) yield* valuesOf(block);
  yield* valuesOf("\n");
}

/** The rows of a user's JSONL table. Its keys are matched to `columns` in the same way as a CSV's headings. */
export function readJsonRows(content: string, columns: Columns, file: string, report: ReportProblem): Item[] {
  const nameOf = columnNamer(columns);
  const notSeen = new Map(Object.entries(columns.names ?? {}));
  const readRow = (text: string, place: string): Item => {
    const row = parseJson(text, place, ONE_OBJECT_PER_LINE);
    if (!isRecord(row)) throw inputError(`${place}: this is not an object.`, ONE_OBJECT_PER_LINE);
    if (isTooDeep(row)) throw inputError(`${place}: ${TOO_DEEP}.`, "Flatten it.");
    const names = Object.keys(row).map(nameOf);
    const repeated = repeatedColumn(names);
    if (repeated) throw inputError(`${place}: ${repeated}`);
    for (const name of names) notSeen.delete(name);
    const filled = Object.values(row).flatMap((cell, at) => (cell === null ? [] : [[names[at], cell]]));
    return { value: Object.fromEntries(filled), isRow: true, place: () => place };
  };
  const items = linesOf(content).flatMap(({ text, number }) => {
    try {
      return readRow(text, `${file}:${number}`);
    } catch (error) {
      report(describeError(error));
      return [];
    }
  });
  const [missing] = notSeen.values();
  if (missing === undefined || items.length === 0) return items;
  throw inputError(`${file}: no row has the key "${missing}".`, "Check the option `columns`.");
}
