import { identifier, readRows } from "@evalkit/core";
import { z } from "zod";
import { groupBy } from "../group-by.ts";
import {
  categorySchema,
  groupTypeSchema,
  type Option,
  rubricProblems,
  scoreSchema,
  words,
} from "./option.ts";
import { mergeScores } from "./raters.ts";

const COLUMNS = {
  required: ["case", "option", "text", "score"],
  optional: ["category", "rater", "aliases", "dependsOn", "abstraction", "abstractionType"],
};

const listCell = <Item>(item: z.ZodType<Item>, separator: RegExp) =>
  z.preprocess(
    (cell) =>
      Array.isArray(cell)
        ? cell
        : String(cell)
            .split(separator)
            .filter((one) => one.trim()),
    z.array(item),
  );

/** A spreadsheet may save the id 1 as "1.0" in some rows only. Both must name the same option. */
const optionId = identifier.transform((id) => id.normalize("NFKC").replace(/^(\d+)[.,]0+$/, "$1"));

const rowSchema = z.object({
  case: identifier,
  option: optionId,
  // One of an option's rows is enough to describe it.
  text: words.optional(),
  score: scoreSchema,
  category: categorySchema.optional(),
  rater: identifier.optional(),
  aliases: listCell(words, /[;|]/).optional(),
  dependsOn: listCell(optionId, /[,;|]/).optional(),
  abstraction: words.optional(),
  abstractionType: groupTypeSchema.optional(),
});
type RubricRow = z.output<typeof rowSchema> & { place: string };

const loosely = (value: unknown) => String(value).toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "");

/** One option from its raters' rows. */
function optionOf(id: string, rows: readonly RubricRow[], problems: string[]): Option {
  const agreed = <Field extends keyof RubricRow>(field: Field) => {
    const [first, ...others] = rows.filter((row) => row[field] !== undefined);
    const other = others.find((row) => loosely(row[field]) !== loosely(first?.[field]));
    if (other)
      problems.push(
        `${other.place}: ${field}: option "${id}" has another at ${first?.place}; make them the same, or use a new id`,
      );
    return first?.[field];
  };
  for (const [at, row] of rows.entries()) {
    const earlier = rows
      .slice(0, at)
      .find(({ rater }) => !rater || !row.rater || loosely(rater) === loosely(row.rater));
    if (earlier)
      problems.push(
        `${row.place}: option: "${id}" is also scored at ${earlier.place}; rename one, or give each row its own rater`,
      );
  }
  const text = agreed("text");
  if (!text) problems.push(`${rows[0]?.place}: text: it is missing; add it`);
  return {
    id,
    text: text ?? "",
    score: mergeScores(rows.map(({ score }) => score)),
    scores: Object.fromEntries(rows.map(({ rater, score }) => [rater, score])),
    category: agreed("category"),
    aliases: agreed("aliases"),
    dependsOn: agreed("dependsOn"),
    abstraction: agreed("abstraction"),
    abstractionType: agreed("abstractionType"),
  };
}

export interface TableRubric {
  /** The "file:line" of its first row. */
  readonly place: string;
  readonly options: Option[];
}

/** Reads a table's rubrics, by case. Conflicts between rows are added to `problems`. */
export async function readRubricTable(path: string, problems: string[]): Promise<Map<string, TableRubric>> {
  const rubrics = new Map<string, TableRubric>();
  for (const [id, rows] of groupBy(await readRows(path, COLUMNS, rowSchema), (row) => row.case)) {
    const byOption = [...groupBy(rows, ({ option }) => option)];
    const options = byOption.map(([option, own]) => optionOf(option, own, problems));
    for (const { index, field, message } of rubricProblems(options)) {
      problems.push(`${byOption[index]?.[1][0]?.place}: ${field}: ${message}`);
    }
    rubrics.set(id, { place: rows[0]?.place ?? path, options });
  }
  return rubrics;
}
