import type { RobustnessAnalyzer } from "@evalkit/core";
import { expectedWorstOfSorted, mean } from "@evalkit/stats/internal";
import { getAnalysisContext } from "../ranking/analysis-context.ts";
import { rankedModels } from "../ranking/benchmark-ranking.ts";

export interface WorstOfKResult {
  readonly benchmarks: Readonly<
    Record<
      string,
      {
        /** The number of repeats that the leaderboard's worst-of-K uses. */
        readonly k: number;
        /** For each model, the expected worst trial score of 1, 2, … k repeats. */
        readonly models: Readonly<Record<string, readonly number[]>>;
        /** Why there are no models. */
        readonly reason?: string;
      }
    >
  >;
}

/** Measures how a model's expected worst score falls as a case is repeated more often. */
export function worstOfK(): RobustnessAnalyzer<WorstOfKResult> {
  return {
    name: "worstOfK",
    analyze(scores, analysis) {
      const context = getAnalysisContext(scores, analysis);
      const benchmarks = context.benchmarkRankings.map((main) => {
        const { benchmarkRanking, k } = context.worstRepeats(main);
        const models = rankedModels(benchmarkRanking).map(([model]) => {
          const answers = main.figuresByModel.get(model)?.answers;
          const rows = main.shared.map(({ id }) =>
            Float64Array.from(answers?.get(id) ?? [], ({ score }) => score).sort(),
          );
          // A scenario with too few repeats contributes its worst score, so that every point of the curve
          // uses the same scenarios.
          const worstOf = (size: number) =>
            mean(rows.map((row) => expectedWorstOfSorted(row, Math.min(size, row.length)) ?? 0));
          return [model, Array.from({ length: k }, (_, index) => worstOf(index + 1) ?? 0)] as const;
        });
        const reason = models.length === 0 ? "no ranked model has two repeats or more" : undefined;
        return [main.benchmark.name, { k, models: Object.fromEntries(models), reason }] as const;
      });
      return { benchmarks: Object.fromEntries(benchmarks) };
    },
  };
}
