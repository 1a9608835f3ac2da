import { encounterSchema, factsSchema } from "@evalkit/clinical";
import { z } from "zod";

const text = z.string().trim().min(1, "it is empty; give it a value, or remove it");

const fields = encounterSchema.safeExtend({
  /** For an interview: the patient's opening words. */
  presentation: text.optional(),
  /** For an interview: what the patient says only when asked. */
  facts: factsSchema.default([]),
  /** For an interview: the vital signs, examination and results, which the model has from the start. */
  chart: text.optional(),
});
/** For an interview, `transcript` is built from everything that the model could learn in it. */
export type SummarizationScenario = z.output<typeof fields> & {
  /** The text of the benchmark's `pdsqi9Wording` file. */
  readonly pdsqi9Wording?: string;
};

export const recordOf = (chart: string | undefined, said: readonly string[]) =>
  [chart ?? [], said.map((words) => `Patient: ${words}`)].flat().join("\n");

const interviewSchema = z.looseObject({
  transcript: z.undefined().optional(),
  presentation: z.string(),
  chart: z.string().optional().catch(undefined),
  facts: z.array(z.looseObject({ answer: z.string() })).catch([]),
});

function withTranscript(given: unknown, context: z.RefinementCtx): unknown {
  const { data } = interviewSchema.safeParse(given);
  const own: Record<string, unknown> = Object(given);
  const refuse = (key: string, message: string) => context.addIssue({ code: "custom", path: [key], message });
  if (!data) {
    for (const key of ["presentation", "facts", "chart"].filter((one) => own.transcript && one in own))
      refuse(key, "it belongs to an interview, which has no transcript; remove one of them");
    return given;
  }
  if (own.facts === undefined) refuse("facts", "it is missing; an interview needs hidden facts");
  if (own.section !== undefined) refuse("section", "an interview ends in a whole note; remove it");
  return {
    ...own,
    transcript: recordOf(data.chart, [data.presentation, ...data.facts.map(({ answer }) => answer)]),
  };
}

export const scenarioSchema: z.ZodType<SummarizationScenario> = z.preprocess(withTranscript, fields);
