import { basename } from "node:path";
import { type Choice, identifier, readNumber, readRows } from "@evalkit/core";
import { type ColumnNames, looseKey, problemsError, text } from "@evalkit/core/io/internal";
import { groupBy, inputError } from "@evalkit/core/util/internal";
import { z } from "zod";
import { type LabelQuestion, showChoice } from "./items.ts";

export const LABEL_COLUMNS = {
  required: ["item", "label"],
  optional: ["rater", "question", "text", "context", "choices"],
};

const rowSchema = z.object({
  item: identifier,
  label: z.union([z.string(), z.number(), z.boolean()]).transform(showChoice).optional(),
  rater: identifier.optional(),
  question: text.optional(),
  text: text.optional(),
  context: text.optional(),
  choices: text.optional(),
});
export type LabelRow = z.output<typeof rowSchema> & {
  readonly place: string;
  readonly label: string;
  readonly rater: string;
};

const LABEL_SYNONYMS = new Map([
  ["true", "yes"],
  ["y", "yes"],
  ["false", "no"],
  ["n", "no"],
]);
export const normalizeLabel = (label: string) =>
  String(readNumber(label) ?? LABEL_SYNONYMS.get(looseKey(label)) ?? looseKey(label));

/** Reads the rows that have a label. Rows that name no rater count as one rater for each file. */
export async function readLabels(
  paths: readonly string[],
  names?: ColumnNames,
): Promise<{ rows: LabelRow[]; blank: number }> {
  const rows: LabelRow[] = [];
  let blank = 0;
  const duplicate = paths.find((path, at) => paths.indexOf(path) < at);
  if (duplicate)
    throw inputError(
      `${duplicate} is named twice, so its labels would count as two people's.`,
      "Name it once.",
    );
  for (const [index, path] of paths.entries()) {
    const fileRows = await readRows(path, { ...LABEL_COLUMNS, names }, rowSchema);
    for (const { label, rater = `${basename(path)} (${index + 1})`, ...row } of fileRows) {
      if (label === undefined || label.trim() === "") blank++;
      else rows.push({ ...row, label, rater: looseKey(rater) });
    }
  }
  if (rows.length === 0)
    throw inputError(`${paths.join(", ")}: no row has a label.`, "Fill in the column `label`.");
  const repeated = [...groupBy(rows, ({ item, rater }) => `${item}\0${rater}`).values()].flatMap(
    ([first, ...others]) =>
      others.map(
        ({ place, item }) =>
          `${place}: "${item}" is already labelled at ${first?.place}; name each person in the column \`rater\``,
      ),
  );
  if (repeated.length > 0) throw problemsError(repeated);
  return { rows, blank };
}

/** Each item's labels, as the choices that they name. */
export function labelsByItem(
  rows: readonly LabelRow[],
  questions: readonly LabelQuestion[],
): Map<string, Choice[]> {
  const choicesOf = new Map(
    questions.flatMap(({ items }) => items.map(({ id, decision }) => [id, decision.choices] as const)),
  );
  const labels = new Map<string, Choice[]>();
  const problems: string[] = [];
  for (const { item, label, place } of rows) {
    const choices = choicesOf.get(item);
    const choice = choices?.find((one) => normalizeLabel(showChoice(one)) === normalizeLabel(label));
    if (!choices)
      problems.push(
        `${place}: item: the run has no item "${item}"; name the run that the sheet was made from`,
      );
    else if (choice === undefined)
      problems.push(
        `${place}: label: "${label}" is not allowed; use one of ${choices.map(showChoice).join(", ")}`,
      );
    else labels.set(item, [...(labels.get(item) ?? []), choice]);
  }
  if (problems.length > 0) throw problemsError(problems);
  return labels;
}
