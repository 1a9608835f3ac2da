import type { GradingTools, Question } from "@evalkit/core";
import { z } from "zod";
import type { SctObservation } from "./metrics.ts";
import { itemText, prompts } from "./prompts.ts";
import { type Rating, type SctScenario, signed } from "./scenario.ts";

const { criteria } = prompts;
const verdictSchema = z.object({
  usesNewInformation: z.boolean().describe(criteria.usesNewInformation),
  medicallySound: z.boolean().describe(criteria.medicallySound),
  agreesWithRating: z.boolean().describe(criteria.agreesWithRating),
});
const CRITERIA = verdictSchema.keyof().options;

const FORM = /\b(?:final|answer|rating|reason|rationale|explanation|probabilit(?:y|ies)|json|p)\b/gi;
const hasWords = (reply: string) => /\p{L}/u.test(reply.replace(FORM, ""));

/**
 * Has the judge rate the reply's reason. It is not shown the panel's votes, so this does not measure concordance a
 * second time.
 */
export async function judgeReasoning(
  item: SctScenario,
  reply: string,
  rating: Rating | null,
  tools: GradingTools,
): Promise<Pick<SctObservation, "reasoningQuality" | "reasoningFaults">> {
  const question: Question<z.output<typeof verdictSchema>> = {
    name: "sct.reasoning",
    prompt: prompts.judge,
    data: { item: itemText(item), rating: rating === null ? "none" : signed(rating), reply },
    schema: verdictSchema,
  };
  if (rating === null || !hasWords(reply)) {
    return { reasoningQuality: tools.canJudge(question) ? 0 : null, reasoningFaults: [] };
  }
  const verdict = await tools.askIfAble(question);
  if (!verdict) return { reasoningQuality: null, reasoningFaults: [] };
  const faults = CRITERIA.filter((criterion) => !verdict[criterion]);
  return { reasoningQuality: (CRITERIA.length - faults.length) / CRITERIA.length, reasoningFaults: faults };
}
