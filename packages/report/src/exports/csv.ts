import { csvCell } from "@evalkit/core/util/internal";
import { type Estimate, isOnScoredScenarios } from "@evalkit/robustness/internal";
import type { Results } from "../source.ts";
import type { TrialRecord } from "./trial-records.ts";

type Value = Parameters<typeof csvCell>[0];

const csvLine = (cells: readonly Value[]) => `${cells.map(csvCell).join(",")}\n`;

export const TRIALS_HEADER =
  "model,benchmark,scenario,repeat,participant,tier,specialty,outcome,score,grave_error,apart,withheld,title,answer,error\n";

export function trialLine(trial: TrialRecord): string {
  const { model, benchmark, scenario, repeat, participant, tier, specialty, outcome, score } = trial;
  const text = [trial.apart, trial.withheld, trial.title, trial.messages?.at(-1)?.content, trial.error];
  return csvLine([
    model,
    benchmark,
    scenario,
    repeat,
    participant,
    tier,
    specialty,
    outcome,
    score,
    trial.graveError,
    ...text,
  ]);
}

export const FIGURES_HEADER =
  "model,baseline,benchmark,figure,rank,value,low,high,n,approximate,reason,run_complete\n";

/** Every estimate of the leaderboard. The benchmark is empty for a figure of the whole run. */
export function figuresCsv({ models, complete }: Results): string {
  const lines = models.flatMap(
    ({ name, baseline, rank, composite, worstOfK, dimensions, benchmarks, graveErrors }) => {
      const row = (benchmark: string, figure: string, estimate: Estimate, place?: number | null) => {
        const { value, low, high, n, approximate = false, reason } = estimate;
        return csvLine([
          name,
          baseline,
          benchmark,
          figure,
          place,
          value,
          low,
          high,
          n,
          approximate,
          reason,
          complete,
        ]);
      };
      return [
        row("", "composite", composite, rank),
        ...Object.entries({ worstOfK, ...dimensions }).map(([figure, estimate]) => row("", figure, estimate)),
        ...Object.entries(benchmarks).flatMap(([benchmark, own]) => [
          row(benchmark, "score", own.score, own.rank),
          ...Object.entries(own.metrics).map(([metric, estimate]) => row(benchmark, metric, estimate)),
          ...graveErrors
            .filter((error) => error.benchmark === benchmark && !isOnScoredScenarios(error))
            .map(({ metric, adversarial, rate }) =>
              row(benchmark, `${adversarial ? "adversarial" : "heldOut"}.${metric}`, rate),
            ),
        ]),
      ];
    },
  );
  return FIGURES_HEADER + lines.join("");
}
