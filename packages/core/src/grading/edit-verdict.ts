// A decision says only how to read a choice from a verdict. This finds how to write one: it tries small edits, and keeps
// those that the decision reads as the wanted choice and that the question's schema accepts.
import type { Choice, Decision, Question } from "../contracts/judge.ts";
import { canonicalJson, isRecord } from "../util/hash.ts";
import { closedValuesIn, jsonSchemaOf } from "./decisions.ts";

type Path = readonly PropertyKey[];

export interface DecisionToEdit extends Decision<unknown> {
  /** The field that holds it. Without this, every field is tried. */
  readonly path?: readonly string[];
}

interface Edit {
  readonly verdict: unknown;
  /** The value that was written, if it is one of a closed set. It tells apart two edits that give the same choice. */
  readonly written?: Choice;
}

/** For a text field that must not be empty, such as a reason. */
export const REVIEWER_TEXT = "(decided by a reviewer)";

export const valueAt = (whole: unknown, path: Path): unknown =>
  path.reduce((part, key) => (part as Record<PropertyKey, unknown> | null | undefined)?.[key], whole);

export function withValue(whole: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const part = withValue(valueAt(whole, [key]), rest, value);
  return Array.isArray(whole) ? whole.with(Number(key), part) : { ...(whole as object), [key]: part };
}

function* pathsIn(whole: unknown, path: Path = []): Generator<Path> {
  if (!isRecord(whole)) yield path;
  if (typeof whole !== "object" || whole === null) return;
  for (const [key, part] of Object.entries(whole)) yield* pathsIn(part, [...path, key]);
}

/** What could stand in the place of `current`. A list may gain or lose one item. */
function replacementsFor(current: unknown, values: readonly unknown[]): unknown[] {
  if (!Array.isArray(current)) return values.filter((value) => value !== current);
  return [...current.map((_, at) => current.toSpliced(at, 1)), ...values.map((value) => [...current, value])];
}

const closedValues = new WeakMap<object, Choice[]>();

/** Remembered, since a verdict with many decisions is edited once for each of their choices. */
function closedValuesOf({ schema }: Question<unknown>): Choice[] {
  const values = closedValues.get(schema) ?? closedValuesIn(jsonSchemaOf(schema));
  closedValues.set(schema, values);
  return values;
}

function choiceIn(decision: Decision<unknown>, verdict: unknown): Choice | undefined {
  try {
    return decision.of(verdict);
  } catch {
    // `of` is written for valid verdicts, and most edits are not.
    return undefined;
  }
}

/**
 * The valid verdicts nearest to `verdict` in which `decision` is `choice`. They change as few of the other decisions as
 * possible. There are several only where a closed field has several values for the one choice.
 */
export function editsFor(
  question: Question<unknown>,
  decisions: readonly Decision<unknown>[],
  verdict: unknown,
  decision: DecisionToEdit,
  choice: Choice,
): Edit[] {
  if (choiceIn(decision, verdict) === choice) return [{ verdict }];
  const closed = closedValuesOf(question);
  // A field may have to quote one of the question's texts.
  const texts = ["", REVIEWER_TEXT, ...Object.values(question.data ?? {})];
  const numberInKey = /\d+/.exec(decision.key)?.map(Number) ?? [];
  const values = [...new Set([choice, ...closed, null, 0, 1, ...texts, decision.key, ...numberInKey])];

  /** A schema may tie a second field to the first, as when an error needs a reason. */
  const repaired = (edited: unknown): unknown => {
    const [issue] = question.schema.safeParse(edited).error?.issues ?? [];
    if (!issue) return edited;
    const places = issue.path.length > 0 ? [issue.path] : [...pathsIn(edited)];
    return places
      .flatMap((path) =>
        replacementsFor(valueAt(edited, path), values).map((one) => withValue(edited, path, one)),
      )
      .find((one) => choiceIn(decision, one) === choice && question.schema.safeParse(one).success);
  };

  const paths: Path[] = decision.path ? [decision.path] : [...pathsIn(verdict)];
  const found = paths.flatMap((path) =>
    replacementsFor(valueAt(verdict, path), values).flatMap((value) => {
      const edited = withValue(verdict, path, value);
      const valid = choiceIn(decision, edited) === choice ? repaired(edited) : undefined;
      if (valid === undefined || canonicalJson(valueAt(valid, path)) !== canonicalJson(value)) return [];
      const changed = decisions.filter((other) => choiceIn(other, valid) !== choiceIn(other, verdict)).length;
      return { verdict: valid, value, path, cost: 2 * changed + Number(valid !== edited) };
    }),
  );
  const [best, ...others] = found.sort((a, b) => a.cost - b.cost);
  if (!best) return [];
  const variants = [best, ...others].filter(
    ({ path, cost, value }) => path === best.path && cost === best.cost && closed.includes(value as Choice),
  );
  // A field of free text accepts any value, so its variants mean nothing.
  const isFreeText = question.schema.safeParse(withValue(best.verdict, best.path, REVIEWER_TEXT)).success;
  if (variants.length > 1 && !isFreeText)
    return variants.map(({ verdict, value }) => ({ verdict, written: value as Choice }));
  return [
    {
      verdict: (
        others.find(
          (one) => one.path === best.path && one.value === REVIEWER_TEXT && one.cost === best.cost,
        ) ?? best
      ).verdict,
    },
  ];
}
