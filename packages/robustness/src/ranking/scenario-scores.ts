import type { ScoredTrial } from "@evalkit/core";
import { mean } from "@evalkit/stats/internal";
import type { Answers } from "../resampling/tallies.ts";

export const meanTrialScore = (trials: readonly ScoredTrial[]) => mean(trials.map(({ score }) => score));

/** A scenario's mean trial score. Null where it has no graded repeat. */
export function scenarioScore(answers: Answers, scenario: string): number | null {
  return meanTrialScore(answers.get(scenario) ?? []);
}

/** The mean of some scenarios' scores, over those that have one. */
export function meanScore(answers: Answers, scenarios: readonly string[]): number | null {
  return mean(scenarios.flatMap((id) => scenarioScore(answers, id) ?? []));
}
