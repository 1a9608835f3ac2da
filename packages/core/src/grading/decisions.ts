import { type ZodType, z } from "zod";
import type { JsonObject } from "../contracts/context.ts";
import type { Choice, Decision, Question } from "../contracts/judge.ts";
import { inputError } from "../util/errors.ts";
import { isRecord } from "../util/hash.ts";

const WIDEST_SCALE = 100;

/** What a reply must look like, before any refinement or transform. */
export function jsonSchemaOf(schema: ZodType): JsonObject {
  if (!("_zod" in schema))
    throw inputError("A question's schema is not of zod 4.", 'Build it with the `z` that "evalkit" exports.');
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    // An early zod 4 keeps its descriptions to its own copy, and they are a judge's instructions.
    override({ zodSchema, jsonSchema }) {
      if ("description" in zodSchema && typeof zodSchema.description === "string")
        jsonSchema.description ??= zodSchema.description;
    },
  });
  return rest as JsonObject;
}

const fieldSchema = z.object({
  type: z.unknown().optional(),
  enum: z.array(z.union([z.string(), z.number(), z.boolean()])).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  description: z.string().optional(),
});

function choicesOf({
  type,
  enum: listed,
  minimum = -Infinity,
  maximum = Infinity,
}: z.output<typeof fieldSchema>) {
  if (type === "boolean") return [true, false];
  const isScale = type === "integer" && maximum - minimum <= WIDEST_SCALE;
  return (
    listed ??
    (isScale ? Array.from({ length: maximum - minimum + 1 }, (_, step) => minimum + step) : undefined)
  );
}

/** The values that a field's JSON Schema allows, if they are a closed set. */
export function choicesIn(schema: unknown): Choice[] | undefined {
  const field = fieldSchema.safeParse(schema).data;
  return field && choicesOf(field);
}

/** The values of all closed fields in a JSON Schema, at any depth. */
export function closedValuesIn(schema: unknown): Choice[] {
  if (typeof schema !== "object" || schema === null) return [];
  return [...new Set(choicesIn(schema) ?? Object.values(schema).flatMap(closedValuesIn))];
}

/**
 * Builds a value that fits a JSON Schema, taking the first choice everywhere if `end` is 0, and the last if
 * it is -1.
 */
export function exampleValue(schema: unknown, end: 0 | -1): unknown {
  if (!isRecord(schema)) return null;
  const { type, properties, minimum = 0, maximum = 1, minItems = 0, minLength = 1 } = schema;
  const branches = schema.anyOf ?? schema.oneOf;
  if ("const" in schema) return schema.const;
  if (Array.isArray(schema.enum)) return schema.enum.at(end);
  if (Array.isArray(branches)) return exampleValue(branches[0], end);
  if (isRecord(properties))
    return Object.fromEntries(
      Object.entries(properties).map(([key, field]) => [key, exampleValue(field, end)]),
    );
  if (type === "array")
    return Array.from({ length: Math.max(Number(minItems), -end) }, () => exampleValue(schema.items, end));
  if (type === "number" || type === "integer") return end === 0 ? minimum : maximum;
  if (type === "string") return "x".repeat(Number(minLength));
  return type === "boolean" ? end === 0 : null;
}

/** The fields of a verdict that have a closed set of values. The key is empty where the verdict is one itself. */
export function closedFields<Verdict>({ schema, prompt }: Question<Verdict>): Decision<Verdict>[] {
  const whole = jsonSchemaOf(schema);
  const fields = isRecord(whole.properties) ? Object.entries(whole.properties) : [["", whole] as const];
  return fields.flatMap(([key, described]) => {
    const field = fieldSchema.safeParse(described).data;
    const choices = field && choicesOf(field);
    const of = (verdict: Verdict) => (key && isRecord(verdict) ? verdict[key] : verdict) as Choice;
    return choices
      ? { key, question: field.description ?? (key ? `${prompt}\nDecide: ${key}` : prompt), choices, of }
      : [];
  });
}

export function decisionsOf<Verdict>(question: Question<Verdict>): readonly Decision<Verdict>[] {
  return question.decisions ?? closedFields(question);
}
