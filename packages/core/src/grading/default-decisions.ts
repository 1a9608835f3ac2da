import type { Choice, Decision } from "../contracts/judge.ts";
import { isRecord } from "../util/hash.ts";
import { choicesIn, jsonSchemaOf } from "./decisions.ts";
import { valueAt } from "./edit-verdict.ts";
import type { Answered } from "./replay.ts";

/** A decision, with the texts that stand beside it in the verdict, such as a claim and the judge's reason. */
export interface DecisionInContext extends Decision<unknown> {
  readonly texts: readonly string[];
}

const STEPS = [0, 0.25, 0.5, 0.75, 1];

/** A number between two bounds gets five steps, and the judge's own value. */
function stepsOf({ type, minimum, maximum }: Record<string, unknown>, value: unknown): Choice[] | undefined {
  if (type !== "number" || typeof minimum !== "number" || typeof maximum !== "number") return undefined;
  const steps = STEPS.map((step) => minimum + step * (maximum - minimum));
  return [...new Set([...steps, Number(value)])].sort((a, b) => a - b);
}

const wordsOf = (key: string) => key.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ").toLowerCase();

/** The schema of a field that may be null or have one of several shapes, without that wrapper. */
function branchesOf(schema: Record<string, unknown>): Record<string, unknown>[] {
  const branches = schema.anyOf ?? schema.oneOf;
  if (!Array.isArray(branches)) return [schema];
  return branches.filter(isRecord).map((one) => ({ description: schema.description, ...one }));
}

const NOT_APPLICABLE = "does not apply";

/**
 * The decisions in a verdict that people can review: the question's own, or else every field with a closed set of
 * values, at any depth.
 */
export function reviewedDecisions({ question, verdict }: Answered): DecisionInContext[] {
  if (question.decisions)
    return question.decisions.map((one) => ({ ...one, of: (all) => one.of(all), texts: [] }));
  const found: DecisionInContext[] = [];
  const visit = (schema: unknown, path: readonly string[], texts: readonly string[]) => {
    const value = valueAt(verdict, path);
    if (!isRecord(schema) || value === undefined) return;
    const branches = branchesOf(schema);
    const choices = branches.flatMap((one) => choicesIn(one) ?? stepsOf(one, value) ?? []);
    if (choices.length > 1 && (value === null || choices.includes(value as Choice))) {
      const name = wordsOf(path.findLast((key) => !/^\d+$/.test(key)) ?? "");
      found.push({
        key: path.join("."),
        question: String(
          branches[0]?.description ?? (name ? `${question.prompt}\nDecide: ${name}` : question.prompt),
        ),
        choices: branches.some(({ type }) => type === "null") ? [...choices, NOT_APPLICABLE] : choices,
        of: (whole) => (valueAt(whole, path) === null ? NOT_APPLICABLE : (valueAt(whole, path) as Choice)),
        texts,
      });
    }
    if (typeof value !== "object" || value === null) return;
    const schemaOf = (key: string) =>
      branches
        .map(
          ({ properties, items, additionalProperties }) =>
            valueAt(properties, [key]) ?? items ?? additionalProperties,
        )
        .find(isRecord);
    const beside = Object.entries(value).flatMap(([key, part]) =>
      typeof part === "string" && part && !choicesIn(schemaOf(key)) ? part : [],
    );
    for (const key of Object.keys(value)) visit(schemaOf(key), [...path, key], beside);
  };
  visit(jsonSchemaOf(question.schema), [], []);
  return found;
}
