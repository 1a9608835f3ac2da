// The figures that a gate can name.
import type { ScoreTable } from "@evalkit/core";
import { type GraveError, isOnScoredScenarios, isSameMetric } from "../grave-errors/grave-errors.ts";
import type { Leaderboard, ModelResult } from "../leaderboard.ts";
import type { Estimate } from "../resampling/estimate.ts";

export interface Figure {
  readonly estimate: Estimate;
  /** The benchmarks that the figure is computed from. */
  readonly benchmarkNames: readonly string[];
  /** Set for a grave error's rate, which uses all of the model's cases, and not only those that every model answered. */
  readonly graveError?: GraveError;
}

/** What a gate is checked against, besides the model's own results. The table is absent if a plugin was not found. */
export interface Run {
  readonly leaderboard: Leaderboard;
  readonly unfinished: readonly string[];
  readonly table?: ScoreTable;
}

export function figuresOf(model: ModelResult): Map<string, Figure> {
  const { composite, worstOfK, dimensions, benchmarks, graveErrors } = model;
  const overall = Object.entries({ composite, worstOfK, ...dimensions }).map(
    ([name, estimate]): [string, Figure] => [name, { estimate, benchmarkNames: Object.keys(benchmarks) }],
  );
  const own = Object.entries(benchmarks).flatMap(([benchmark, result]): [string, Figure][] => [
    [benchmark, { estimate: result.score, benchmarkNames: [benchmark] }],
    ...Object.entries(result.metrics).map(([metric, shared]): [string, Figure] => {
      const graveError = graveErrors.find(
        (one) => isOnScoredScenarios(one) && isSameMetric(one, { benchmark, metric }),
      );
      return [
        `${benchmark}.${metric}`,
        { estimate: graveError?.rate ?? shared, benchmarkNames: [benchmark], graveError },
      ];
    }),
  ]);
  return new Map([...overall, ...own]);
}
