// The parts of a verdict that have no fixed set of values, and yet count in the grade. If people could not change them,
// the judge's mistakes there would pass as reviewed.
import type { AdditionKind, ReviewChoice } from "../contracts/review.ts";
import { isRecord } from "../util/hash.ts";
import { choicesIn, exampleValue } from "./decisions.ts";
import { labelOf, severitiesOf } from "./default-choices.ts";
import { type DecisionInContext, fieldName, partsOf, type VerdictPart } from "./default-decisions.ts";
import { REVIEWER_TEXT, valueAt, withValue } from "./edit-verdict.ts";
import type { TrialGrade } from "./read-verdicts.ts";
import { verdictKey } from "./record-verdicts.ts";
import {
  type Answered,
  differingMetric,
  pointId,
  type Replay,
  replay,
  type StoredTrial,
  verdictsOf,
} from "./replay.ts";
import type { Addition } from "./review-points.ts";

/** A list that counts in the grade, such as one of errors. People can add an entry to it. */
export interface CountedList extends AdditionKind {
  /** The `verdictKey` of its question. */
  readonly verdictKey: string;
  readonly path: readonly string[];
  add(verdict: unknown, addition: Addition): unknown;
}

/** A verdict that the judge gave, and the grade that the trial has with it. */
interface Judged {
  readonly trial: StoredTrial;
  readonly base: Replay;
  readonly answered: Answered;
}

/** The most forms of a new entry that are offered as choices. */
const MAX_ENTRY_FORMS = 100;
const LEAST_SERIOUS_FIRST = ["right", undefined, "wrong", "grave"];

/** The grade with another verdict. Undefined if the task refuses that verdict, or then asks the judge something new. */
export async function gradeIfPossible({ trial, base, answered: { question } }: Judged, verdict: unknown) {
  if (!question.schema.safeParse(verdict).success) return undefined;
  const verdicts = verdictsOf(base).set(verdictKey(question), verdict);
  const onNewQuestion = () => Promise.reject(new Error("The judge was not asked this."));
  return (await replay(trial, { verdicts, onNewQuestion }).catch(() => undefined))?.grade;
}

const differ = (trial: StoredTrial, a: TrialGrade, b: TrialGrade) =>
  a.score !== b.score || differingMetric(trial, a, b) !== undefined;

/** Each form that a list's entry can have, with `text` in its free texts. The labels name its closed values. */
function entryForms(schema: unknown, text: string, name = ""): { entry: unknown; labels: string[] }[] {
  const choices = choicesIn(schema);
  if (choices) return choices.map((entry) => ({ entry, labels: [`${name}${labelOf(entry)}`] }));
  if (!isRecord(schema) || !isRecord(schema.properties))
    return [{ entry: valueAt(schema, ["type"]) === "string" ? text : exampleValue(schema, 0), labels: [] }];
  return Object.entries(schema.properties).reduce(
    (forms, [key, field]) =>
      forms
        .flatMap(({ entry, labels }) =>
          entryForms(field, text, `${fieldName([key])}: `).map((one) => ({
            entry: { ...entry, [key]: one.entry },
            labels: [...labels, ...one.labels],
          })),
        )
        .slice(0, MAX_ENTRY_FORMS),
    [{ entry: {}, labels: [] as string[] }],
  );
}

/** Undefined if no new entry changes the grade. `textOf` turns a reviewer's words into an entry's free texts. */
async function asCountedList(
  judged: Judged,
  { path, schemas, texts }: VerdictPart,
  textOf: (words: string) => string,
): Promise<CountedList | undefined> {
  const { trial, base, answered } = judged;
  const { items, description } = schemas.find(({ type }) => type === "array") ?? {};
  const formsWith = (words: string) =>
    entryForms(items, textOf(words)).map(({ entry, labels }) => ({
      entry,
      label: labels.join(", ") || "It belongs on the list",
    }));
  const withEntry = (verdict: unknown, entry: unknown) =>
    withValue(verdict, path, [...(valueAt(verdict, path) as unknown[]), entry]);
  // A second grave error may change nothing, so each entry is also tried alone.
  const emptied = withValue(answered.verdict, path, []);
  const starts = [
    { verdict: emptied, before: await gradeIfPossible(judged, emptied) },
    { verdict: answered.verdict, before: base.grade },
  ];
  const choices: ReviewChoice[] = [];
  let isCounted = false;
  for (const { entry, label } of formsWith(REVIEWER_TEXT)) {
    const severities: ReviewChoice["verdict"][] = [];
    for (const { verdict, before } of starts) {
      const after = before && (await gradeIfPossible(judged, withEntry(verdict, entry)));
      if (!before || !after) continue;
      isCounted ||= differ(trial, before, after);
      severities.push(severitiesOf(trial, [before, after])[1]);
    }
    if (severities.length > 0) choices.push({ value: label, label, verdict: severities.find(Boolean) });
  }
  if (!isCounted) return undefined;
  const key = verdictKey(answered.question);
  const name = description ?? [fieldName(path) || answered.question.prompt, ...texts].join(": ");
  return {
    id: pointId(key, path),
    label: `Missing from the judge's list: ${name}`,
    choices: choices.sort(
      (a, b) => LEAST_SERIOUS_FIRST.indexOf(a.verdict) - LEAST_SERIOUS_FIRST.indexOf(b.verdict),
    ),
    verdictKey: key,
    path,
    add: (verdict, { choice, text }) =>
      withEntry(verdict, formsWith(text).find(({ label }) => label === choice)?.entry),
  };
}

export async function countedLists(judged: Judged): Promise<CountedList[]> {
  const { answer } = judged.trial.transcript;
  // A task may count an entry only if it quotes the answer. The page puts a selected passage in curly quotation marks.
  const quotationIn = (words: string) =>
    [/^“(.+)”/s.exec(words)?.[1], words].find((text) => text && answer.includes(text)) ?? answer;
  const lists = [];
  for (const part of partsOf(judged.answered).filter(({ value }) => Array.isArray(value)))
    lists.push(
      (await asCountedList(judged, part, (words) => words)) ??
        (await asCountedList(judged, part, quotationIn)),
    );
  return lists.filter((list) => list !== undefined);
}

export function withoutEntry(verdict: unknown, entry: readonly string[]): unknown {
  const list = entry.slice(0, -1);
  return withValue(verdict, list, (valueAt(verdict, list) as unknown[]).toSpliced(Number(entry.at(-1)), 1));
}

/** The other values with which to try whether a number, or a field that the judge left empty, counts in the grade. */
function otherValues({ value, schemas }: VerdictPart): unknown[] {
  if (typeof value === "number") return [value + 1, value - 1, 0];
  if (value !== null && value !== "") return [];
  return [REVIEWER_TEXT, ...schemas.map((schema) => exampleValue(schema, -1))];
}

/** A field that counts in the grade, and for which there are no choices to offer, such as a count with no bounds. */
export async function findUnreviewableField(judged: Judged, decisions: readonly DecisionInContext[]) {
  const { trial, base, answered } = judged;
  for (const part of partsOf(answered)) {
    if (decisions.some(({ key }) => key === part.path.join("."))) continue;
    for (const value of otherValues(part)) {
      const grade = await gradeIfPossible(judged, withValue(answered.verdict, part.path, value));
      if (grade && differ(trial, base.grade, grade)) return part;
    }
  }
  return undefined;
}
