import type { Choice } from "../contracts/judge.ts";
import { isRecord } from "../util/hash.ts";
import { choicesIn, jsonSchemaOf } from "./decisions.ts";
import { type DecisionToEdit, valueAt } from "./edit-verdict.ts";
import type { Answered } from "./replay.ts";

/** A decision, with the texts that stand beside it in the verdict, such as a claim and the judge's reason. */
export interface DecisionInContext extends DecisionToEdit {
  readonly texts: readonly string[];
}

/** A field, list or entry of a verdict, or the whole of it. */
export interface VerdictPart {
  readonly path: readonly string[];
  readonly value: unknown;
  /** Its JSON Schema, or several if it may be null or have one of several shapes. */
  readonly schemas: readonly Record<string, unknown>[];
  /** The free texts that stand beside it. */
  readonly texts: readonly string[];
}

const STEPS = [0, 0.25, 0.5, 0.75, 1];

/** A number between two bounds gets five steps, and the judge's own value. */
function stepsOf({ type, minimum, maximum }: Record<string, unknown>, value: unknown): Choice[] | undefined {
  if (type !== "number" || typeof minimum !== "number" || typeof maximum !== "number") return undefined;
  const steps = STEPS.map((step) => minimum + step * (maximum - minimum));
  return [...new Set([...steps, Number(value)])].sort((a, b) => a - b);
}

/** The name of the field at `path`, in words. */
export const fieldName = (path: readonly string[]) =>
  (path.findLast((key) => !/^\d+$/.test(key)) ?? "").replace(/(?<=[a-z])(?=[A-Z])|_/g, " ").toLowerCase();

/** The schema of a field that may be null or have one of several shapes, without that wrapper. */
function branchesOf(schema: Record<string, unknown>): Record<string, unknown>[] {
  const branches = schema.anyOf ?? schema.oneOf;
  if (!Array.isArray(branches)) return [schema];
  return branches.filter(isRecord).map((one) => ({ description: schema.description, ...one }));
}

/** Every part of a verdict, each before the parts that it holds. */
export function partsOf({ question, verdict }: Answered): VerdictPart[] {
  const visit = (schema: unknown, path: readonly string[], texts: readonly string[]): VerdictPart[] => {
    const value = valueAt(verdict, path);
    if (!isRecord(schema) || value === undefined) return [];
    const schemas = branchesOf(schema);
    const schemaOf = (key: string) =>
      schemas
        .map(
          ({ properties, items, additionalProperties }) =>
            valueAt(properties, [key]) ?? items ?? additionalProperties,
        )
        .find(isRecord);
    const fields = typeof value === "object" && value !== null ? Object.entries(value) : [];
    const beside = (Array.isArray(value) ? [] : fields).flatMap(([key, part]) =>
      typeof part === "string" && part && !choicesIn(schemaOf(key)) ? part : [],
    );
    return [
      { path, value, schemas, texts },
      ...fields.flatMap(([key]) => visit(schemaOf(key), [...path, key], beside)),
    ];
  };
  return visit(jsonSchemaOf(question.schema), [], []);
}

const NOT_APPLICABLE = "does not apply";

/**
 * The decisions in a verdict that people can review: the question's own, or else every field with a closed set of
 * values, at any depth.
 */
export function reviewedDecisions(answered: Answered): DecisionInContext[] {
  const { decisions, prompt } = answered.question;
  if (decisions) return decisions.map((one) => ({ ...one, of: (all) => one.of(all), texts: [] }));
  return partsOf(answered).flatMap(({ path, value, schemas, texts }): DecisionInContext[] => {
    const choices = schemas.flatMap((one) => choicesIn(one) ?? stepsOf(one, value) ?? []);
    if (choices.length < 2 || (value !== null && !choices.includes(value as Choice))) return [];
    const name = fieldName(path);
    return [
      {
        key: path.join("."),
        path,
        question: String(schemas[0]?.description ?? (name ? `${prompt}\nDecide: ${name}` : prompt)),
        choices: schemas.some(({ type }) => type === "null") ? [...choices, NOT_APPLICABLE] : choices,
        of: (whole) => (valueAt(whole, path) === null ? NOT_APPLICABLE : (valueAt(whole, path) as Choice)),
        texts,
      },
    ];
  });
}
