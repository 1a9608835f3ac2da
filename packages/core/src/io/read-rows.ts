import type { ZodType } from "zod";
import type { Columns } from "./columns.ts";
import { readTable } from "./table.ts";
import { check, collectProblems, describeProblem, problemsOf } from "./validate.ts";

/**
 * The rows of a CSV, TSV, JSONL or xlsx file, each checked against `schema` and with its "file:line". A cell is
 * text, and an empty one is left out. One error lists the problems of all rows.
 */
export function readRows<Row>(
  path: string,
  columns: Columns,
  schema: ZodType<Row>,
): Promise<(Row & { place: string })[]> {
  return collectProblems(undefined, async (report) =>
    (await readTable(path, columns, report)).flatMap((item) => {
      const result = check(schema, item.value);
      if (result.success) return [{ ...result.data, place: item.place() }];
      for (const problem of problemsOf(result.error.issues)) report(describeProblem(item.place(), problem));
      return [];
    }),
  );
}
