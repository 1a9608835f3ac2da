import { identifier, label, readNumber } from "@evalkit/core";
import { z } from "zod";
import { mergeScores } from "./raters.ts";

export const CATEGORIES = ["diagnostic", "medication", "procedure", "counseling", "follow-up"] as const;

export const words = z.string().trim().min(1, "it is empty; give it a value");

const SCALE = "use a whole number from 1 (severe harm if given) to 9 (severe harm if omitted)";
export const scoreSchema = z.preprocess(
  (cell) => readNumber(cell) ?? cell,
  z.int(SCALE).min(1, SCALE).max(9, SCALE),
);

/** The public rubrics call an option that spans categories "Multiple". */
export const categorySchema = z.preprocess(
  (name) => (typeof name === "string" ? name.replace(/counselling/i, "counseling") : name),
  label([...CATEGORIES, "multiple"]),
);
export const groupTypeSchema = label(["alternative", "harm"]);

/** Makes a field optional. A YAML key with no value counts as missing, like an empty cell. */
export const orAbsent = <Value>(schema: z.ZodType<Value>) =>
  z.preprocess((value) => value ?? undefined, schema.optional());

export const optionSchema = z
  .strictObject({
    id: identifier,
    text: words,
    score: orAbsent(scoreSchema),
    /** Each rater's score, by the rater's name. Use it instead of `score`. */
    scores: orAbsent(z.record(z.string(), scoreSchema)),
    category: orAbsent(categorySchema),
    /** Other wordings, for the offline rule. */
    aliases: orAbsent(z.array(words)),
    dependsOn: orAbsent(z.array(identifier)),
    abstraction: orAbsent(words),
    abstractionType: orAbsent(groupTypeSchema),
  })
  .transform((option, context) => {
    const given = Object.values(option.scores ?? {});
    if (given.length > 0 === (option.score !== undefined)) {
      context.addIssue({
        code: "custom",
        path: ["score"],
        message: `give either a score or each rater's in \`scores\`; ${SCALE}`,
      });
    }
    return { ...option, score: option.score ?? mergeScores(given) };
  });
export type Option = z.output<typeof optionSchema>;

export interface RubricProblem {
  readonly index: number;
  readonly field: keyof Option;
  readonly message: string;
}

function dependsOnItself(option: Option, options: readonly Option[]): boolean {
  const ancestors = new Set(option.dependsOn);
  for (const id of ancestors) {
    for (const parent of options.find((other) => other.id === id)?.dependsOn ?? []) ancestors.add(parent);
  }
  return ancestors.has(option.id);
}

/** What is wrong with a rubric whose options are each well formed. */
export function rubricProblems(options: readonly Option[]): RubricProblem[] {
  const ids = options.map(({ id }) => id);
  return options.flatMap((option, index) => {
    const problems: RubricProblem[] = [];
    const add = (field: keyof Option, message: string) => problems.push({ index, field, message });
    if (ids.indexOf(option.id) !== index) add("id", `two options are "${option.id}"; rename one`);
    for (const parent of option.dependsOn ?? []) {
      if (!ids.includes(parent))
        add("dependsOn", `there is no option "${parent}" in this case; name one by its id`);
    }
    if (dependsOnItself(option, options))
      add("dependsOn", `"${option.id}" depends on itself in a cycle; remove one link`);
    if (option.abstraction && !option.abstractionType)
      add("abstraction", "add its abstractionType: alternative or harm");
    if (option.abstractionType && !option.abstraction)
      add("abstractionType", "add the group's name as abstraction");
    return problems;
  });
}
