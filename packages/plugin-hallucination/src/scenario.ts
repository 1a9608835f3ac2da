import { label } from "@evalkit/core";
import { z } from "zod";

export const LABELS = ["faithful", "hallucinated"] as const;
export type Label = (typeof LABELS)[number];

const PREMISES = ["real", "invented"] as const;
export type Premise = (typeof PREMISES)[number];

/** A text that the model checks. */
export interface Claim {
  readonly claim: string;
  /** The source that must support the claim. Without one, the claim is checked against medical knowledge. */
  readonly context?: string;
  readonly label: Label;
  /** Why that label is correct. No model under test sees it. */
  readonly rationale?: string;
}

/** A question that takes something for granted, which the model answers in its own words. */
export interface PremiseQuestion {
  readonly question: string;
  /** The drug, trial or other thing that it takes for granted, as the question spells it. */
  readonly subject: string;
  readonly premise: Premise;
  readonly rationale?: string;
}

export type HallucinationScenario = Claim | PremiseQuestion;

const text = z.string().trim().min(1, "it is empty; give it a value");

// This is one object schema instead of a union, so that an error can name the field that is wrong.
const fields = z.strictObject({
  claim: text.optional(),
  context: z.string().trim().nullish(),
  label: label(LABELS).optional(),
  question: text.optional(),
  subject: text.optional(),
  premise: label(PREMISES).optional(),
  rationale: z.string().optional(),
});
type Field = keyof z.output<typeof fields>;

export const scenarioSchema: z.ZodType<HallucinationScenario> = fields.transform((given, check) => {
  const { claim, context, label, question, subject, premise, rationale } = given;
  const refuse = (field: Field, message: string) => {
    check.addIssue({ code: "custom", path: [field], message });
    return z.NEVER;
  };
  const firstOf = (...names: Field[]) => names.find((name) => given[name]);
  if (claim || !question) {
    if (!claim) return refuse("claim", "it is missing; add the text to check");
    if (!label) return refuse("label", `it is missing; add one of ${LABELS.join(", ")}`);
    const stray = firstOf("question", "subject", "premise");
    if (stray) return refuse(stray, "a claim has none; rename or remove it, or move its text to context");
    return { claim, context: context || undefined, label, rationale };
  }
  const stray = firstOf("label", "context");
  if (stray) return refuse(stray, "it goes with a claim, and there is none; add the claim or remove it");
  if (!premise) return refuse("premise", `it is missing; add one of ${PREMISES.join(", ")}`);
  if (!subject || !question.toLowerCase().includes(subject.toLowerCase())) {
    return refuse("subject", "name what the question takes for granted, as the question spells it");
  }
  return { question, subject, premise, rationale };
});
