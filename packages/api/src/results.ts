import type { AnalysisOptions, Gate, RobustnessAnalyzer, ScoreTable } from "@evalkit/core";
import { describeError } from "@evalkit/core/util/internal";
import type { ModelActivity, Results } from "@evalkit/report";
import type { Analyses } from "@evalkit/robustness";
import { checkGates, leaderboard, verdict } from "@evalkit/robustness/internal";
import { VERSION } from "./own-package.ts";

const RESULTS_FORMAT = 1;

export type { ModelActivity, Results };

export interface Analysis extends AnalysisOptions {
  readonly analyzers: readonly RobustnessAnalyzer[];
  readonly gates?: readonly Gate[];
}

/** Through JSON, so that code gets exactly what --json prints. */
export const asJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value ?? null));

export const unfinishedModels = ({ activity }: Pick<Results, "activity">) =>
  activity.flatMap((one) => (one.gradedTrials < one.plannedTrials ? one.model : []));

export function resultsOf(
  table: ScoreTable,
  { analyzers, gates, ...options }: Analysis,
  about: Pick<Results, "judge" | "grades" | "activity" | "cost" | "contamination" | "warnings">,
): Results {
  const board = leaderboard(table, options);
  const failures: string[] = [];
  const analyses: Analyses = Object.fromEntries(
    analyzers.flatMap((analyzer) => {
      try {
        return [[analyzer.name, asJson(analyzer.analyze(table, options))]];
      } catch (error) {
        // One analyzer's fault must not cost a paid run its leaderboard.
        failures.push(`The analyzer ${analyzer.name} failed, and is left out: ${describeError(error)}`);
        return [];
      }
    }),
  );
  const unfinished = unfinishedModels(about);
  return asJson({
    format: RESULTS_FORMAT,
    evalkit: VERSION,
    complete: unfinished.length === 0,
    verdict: verdict(table, options, board, analyses),
    ...board,
    analyses,
    gates: gates && checkGates(gates, board, unfinished, table),
    ...options,
    ...about,
    warnings: [...new Set([...about.warnings, ...failures])],
  });
}
