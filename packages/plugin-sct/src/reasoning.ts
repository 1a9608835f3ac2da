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
    reviewedByTask: true,
  };
  if (rating === null || !hasWords(reply)) {
    return { reasoningQuality: tools.canJudge(question) ? 0 : null, reasoningFaults: [] };
  }
  const verdict = await tools.askIfAble(question);
  if (!verdict) return { reasoningQuality: null, reasoningFaults: [] };
  const isMet = (criterion: (typeof CRITERIA)[number]) =>
    tools.review?.decide({
      id: criterion,
      group: "The reason for the rating",
      question: criteria[criterion],
      choices: [
        { value: true, label: "Yes", verdict: "right" },
        { value: false, label: "No", verdict: "wrong" },
      ],
      judged: verdict[criterion],
      isFinding: true,
      inAnswer: /reason\W*(.+)/i.exec(reply)?.[1],
      inSource: item.new_information,
    }) ?? verdict[criterion];
  const faults = CRITERIA.filter((criterion) => !isMet(criterion));
  return { reasoningQuality: (CRITERIA.length - faults.length) / CRITERIA.length, reasoningFaults: faults };
}
