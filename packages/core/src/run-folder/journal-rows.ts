import type { ZodType } from "zod";
import { forEachLine } from "../io/json-lines.ts";
import { displayPath } from "../io/text-file.ts";
import { listOf, plural } from "../util/collections.ts";

/** Undefined if the text is not JSON of this shape. */
export function parseRow<Row>(json: string, schema: ZodType<Row>): Row | undefined {
  try {
    return schema.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}

/** Visits each row of a journal, with its line and how many lines before it are damaged. Gives the damaged lines. */
export async function forEachRow<Row>(
  path: string,
  schema: ZodType<Row>,
  visit: (row: Row, line: number, damagedSoFar: number) => unknown,
): Promise<number[]> {
  const damaged: number[] = [];
  await forEachLine(path, (text, line) => {
    const row = parseRow(text, schema);
    return row === undefined ? damaged.push(line) : visit(row, line, damaged.length);
  });
  return damaged;
}

/** A warning about a journal's damaged lines, if it has any. `effect` says what that means for the user. */
export function damageWarning(path: string, lines: readonly number[], effect: string): string[] {
  if (lines.length === 0) return [];
  const count = plural(lines.length, "damaged line");
  return [`${displayPath(path)} has ${count}, at line ${listOf(lines.map(String))}. ${effect}`];
}
