import type { ScoredTrial } from "@evalkit/core";
import { median } from "@evalkit/stats/internal";
import type { Draws } from "../resampling/draws.ts";
import {
  type BenchmarkRanking,
  type ModelAnswers,
  rankBenchmark,
  rankedModels,
} from "./benchmark-ranking.ts";

/** Uses the median, so that a few scenarios with more or fewer repeats do not change the count. */
const typicalCount = (counts: readonly number[]) => Math.floor(median(counts) ?? 1);

export interface WorstRepeatRanking {
  readonly benchmarkRanking: BenchmarkRanking;
  /** The typical number of repeats that a scenario's worst trial is chosen from. */
  readonly k: number;
}

/**
 * Ranks a benchmark again using only each scenario's worst repeat. A model with more repeats would be at a
 * disadvantage, so in each scenario all models are limited to the fewest repeats that any of them has.
 */
export function rankWorstRepeats(main: BenchmarkRanking, draws: Draws): WorstRepeatRanking {
  const repeated = rankedModels(main).filter(
    ([, { answers, isHumanArm }]) =>
      !isHumanArm && typicalCount([...answers.values()].map(({ length }) => length)) > 1,
  );
  const limits = main.shared.map(({ id }) => ({
    id,
    k: Math.min(...repeated.map(([, { answers }]) => answers.get(id)?.length ?? 0)),
  }));
  const worstOf = (trials: readonly ScoredTrial[]) => trials.reduce((a, b) => (b.score < a.score ? b : a));
  const answersByModel = repeated.map(([name, { answers }]): [string, ModelAnswers] => {
    const worst = limits.map(({ id, k }): [string, ScoredTrial[]] => [
      id,
      [worstOf((answers.get(id) ?? []).slice(0, k))],
    ]);
    return [name, { answers: new Map(worst), baseline: false }];
  });
  return {
    benchmarkRanking: rankBenchmark(main.benchmark, main.shared, new Map(answersByModel), {
      draws,
      weights: main.weights,
    }),
    k: repeated.length === 0 ? 1 : typicalCount(limits.map(({ k }) => k)),
  };
}
