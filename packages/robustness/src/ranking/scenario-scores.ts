import type { ScoredTrial } from "@evalkit/core";
import { mean } from "@evalkit/stats/internal";
import type { Answers } from "../resampling/tallies.ts";

export const meanTrialScore = (trials: readonly ScoredTrial[]) => mean(trials.map(({ score }) => score));

/** A scenario's mean trial score. Null where it has no graded repeat. */
export function scenarioScore(answers: Answers, scenario: string): number | null {
  return meanTrialScore(answers.get(scenario) ?? []);
}

/** The mean of some scenarios' scores, over those that have one. With `byPeople`, a reviewed trial has people's score. */
export function meanScore(answers: Answers, scenarios: readonly string[], byPeople = false): number | null {
  const scoreOf = (trial: ScoredTrial) => ((byPeople && trial.review?.grade) || trial).score;
  return mean(scenarios.flatMap((id) => mean((answers.get(id) ?? []).map(scoreOf)) ?? []));
}
