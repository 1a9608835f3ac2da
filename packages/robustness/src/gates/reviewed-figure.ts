// Which of a figure's two estimates a gate is held to, and when a review that is not finished still fails it.
import type { Gate, ScoreTable } from "@evalkit/core";
import { plural } from "@evalkit/core/util/internal";
import { ROUNDING, sum } from "@evalkit/stats/internal";
import type { GraveError } from "../grave-errors/grave-errors.ts";
import type { Estimate } from "../resampling/estimate.ts";
import { whyReviewIsNotEnough } from "../review/enough.ts";
import { limitsOf, roundForDisplay } from "./evidence.ts";

/** With fewer of the judge's flags reviewed, the value says little of how many are false alarms. */
const MIN_REVIEWED_FLAGS = 5;

/** The reviewed estimate in place of the judge's. Undefined unless enough is reviewed for a gate to rest on it. */
export function reviewedInstead(judged: Estimate): Estimate | undefined {
  if (!judged.reviewed || whyReviewIsNotEnough(judged)) return undefined;
  const { value, low, high } = judged.reviewed;
  return { value, low, high, n: judged.n, reviewed: judged.reviewed };
}

/**
 * Why a gate that the judge's figure passes must fail on an unfinished review. Such a review cannot show that a model is
 * good enough, but it can show that the judge was too mild.
 */
export function whyPartialReviewFails(
  gate: Gate,
  judged: Estimate,
  graveErrors: readonly GraveError[],
): string | undefined {
  const { value = null, atLeast } = judged.reviewed ?? {};
  if (atLeast !== undefined && gate.max !== undefined && atLeast > gate.max + ROUNDING)
    return `the review shows a rate of at least ${roundForDisplay(atLeast, gate.max)}, which is above ${gate.max}`;
  const missed = sum(graveErrors.map(({ review }) => review?.found ?? 0));
  if (missed > 0) return `people found ${plural(missed, "grave error")} that the judge missed`;
  if (value === null) return undefined;
  const unmet = limitsOf(gate, judged).find(({ threshold, sign }) => sign * (value - threshold) < -ROUNDING);
  return (
    unmet &&
    `the review so far puts it at ${roundForDisplay(value, unmet.threshold)}, which is ${unmet.side} ${unmet.threshold}`
  );
}

/** What a reviewed value leaves out, and only its interval allows for. Reviewers skip, or disagree on, the hard answers. */
export function gapInReview(
  model: string,
  benchmarkNames: readonly string[],
  graveError: GraveError | undefined,
  table: ScoreTable | undefined,
): string | undefined {
  const { flags = 0, reviewedFlags = 0 } = graveError?.review ?? {};
  if (reviewedFlags < Math.min(flags, MIN_REVIEWED_FLAGS))
    return `people have reviewed only ${reviewedFlags} of the judge's ${plural(flags, "flag")}`;
  if (!table) return "the review cannot be read without the benchmark's plugin";
  const unsettled = table.benchmarks
    .flatMap(({ name, entries }) => (benchmarkNames.includes(name) ? (entries.get(model)?.trials ?? []) : []))
    .filter(({ review }) => review?.unsettled).length;
  return unsettled > 0 ? `reviewers skipped, or are tied on, ${plural(unsettled, "answer")}` : undefined;
}
