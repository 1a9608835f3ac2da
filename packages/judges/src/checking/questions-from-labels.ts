import { type Choice, type Question, readNumber } from "@evalkit/core";
import { looseKey } from "@evalkit/core/io/internal";
import { groupBy, inputError } from "@evalkit/core/util/internal";
import { z } from "zod";
import { type LabelQuestion, showChoice } from "./items.ts";
import { type LabelRow, normalizeLabel } from "./labels.ts";

/** Numbers are sorted. Words keep the given order, which defines how far apart two choices are. */
function choicesOf(labels: readonly string[]): Choice[] {
  const distinct = [...new Set(labels.map(normalizeLabel))].filter(Boolean);
  if (distinct.every((one) => one === "yes" || one === "no")) return [true, false];
  const numbers = distinct.flatMap((one) => readNumber(one) ?? []).sort((a, b) => a - b);
  return numbers.length === distinct.length
    ? numbers
    : distinct.map((one) => labels.find((label) => normalizeLabel(label) === one)?.trim() ?? one);
}

/**
 * Builds the questions from a label file's own `question` and `text` columns, for labels that do not come
 * from a run.
 */
export function questionsFromLabels(rows: readonly LabelRow[]): LabelQuestion[] {
  const haveChoices = new Set(rows.flatMap(({ item, choices }) => (choices ? item : [])));
  const used = choicesOf(rows.flatMap(({ item, label }) => (haveChoices.has(item) ? [] : label)).sort());
  return [...groupBy(rows, ({ item }) => item)].map(([id, own]) => {
    const row = own.find(({ question, text: judged }) => question && judged);
    if (!row?.question || !row.text) {
      throw inputError(
        `${own[0]?.place}: "${id}" has no question and text to judge.`,
        "For a sheet from a run, name the run with --run. Otherwise add the columns `question` and `text`.",
      );
    }
    const differs = (a: string | undefined, b: string | undefined) => a && b && looseKey(a) !== looseKey(b);
    const other = own.find((one) => differs(one.question, row.question) || differs(one.text, row.text));
    if (other) {
      throw inputError(
        `${other.place}: "${id}" has another question or text at ${row.place}.`,
        "Give each pair of a question and a text its own `item`.",
      );
    }
    const listed = own.find((one) => one.choices)?.choices;
    const choices = listed ? choicesOf(listed.split("|")) : used;
    const mixed = !listed && new Set(used.map((one) => readNumber(one) === undefined)).size > 1;
    if (choices.length < 2 || mixed) {
      throw inputError(
        `${row.place}: the choices of "${id}" cannot be told from ${choices.map(showChoice).join(", ")}.`,
        "List them all in the column `choices`, as in 1 | 2 | 3.",
      );
    }
    const question: Question<{ label: Choice }> = {
      name: "labels",
      prompt: row.question,
      data: { ...(row.context && { context: row.context }), text: row.text },
      schema: z.object({ label: z.literal(choices) }),
    };
    const decision = {
      key: "label",
      question: row.question,
      choices,
      of: ({ label }: { label: Choice }) => label,
    };
    return { key: id, question, items: [{ id, decision }] };
  });
}
