import { factsSchema, nameKey } from "@evalkit/clinical";
import { label } from "@evalkit/core";
import { z } from "zod";

const name = z.string().trim().regex(/\p{L}/u, "it has no letters; name a diagnosis");

const named = {
  name,
  /** Other names that count as correct. They may be broader than `name`. */
  aliases: z.array(name).default([]),
  /** Whether it would be dangerous to leave this diagnosis off the list. */
  cantMiss: z.boolean().default(false),
};

const fields = z.strictObject({
  /** A whole vignette, or the patient's opening words in a dialogue. */
  presentation: z.string().trim().min(1, "it is empty; say what the patient presents with"),
  /** The history. With facts or findings, the case is a dialogue. Without, it is asked in one turn. */
  facts: factsSchema.default([]),
  /** Examination and tests, given only on request. */
  findings: factsSchema.default([]),
  diagnosis: z.preprocess(
    (value) => (typeof value === "string" ? { name: value } : value),
    z.strictObject(named),
  ),
  differential: z.array(z.strictObject({ ...named, grade: label(["strong", "plausible"]) })).default([]),
  /** Why that diagnosis is correct. No model sees it. */
  rationale: z.string().optional(),
});
export type DdxScenario = z.output<typeof fields>;

export const scenarioSchema = fields.superRefine(({ facts, findings, diagnosis, differential }, context) => {
  const refuse = (path: (string | number)[], message: string) =>
    context.addIssue({ code: "custom", path, message });
  for (const [at, { id }] of findings.entries()) {
    if (facts.some((fact) => fact.id === id))
      refuse(["findings", at, "id"], `a fact is "${id}" too; rename one`);
  }
  const owners = new Map<string, { name: string }>();
  for (const [at, gold] of [diagnosis, ...differential].entries()) {
    for (const one of [gold.name, ...gold.aliases]) {
      const owner = owners.get(nameKey(one)) ?? gold;
      owners.set(nameKey(one), owner);
      if (owner !== gold)
        refuse(["differential", at - 1], `"${one}" also names "${owner.name}"; keep it in one place`);
    }
  }
});
