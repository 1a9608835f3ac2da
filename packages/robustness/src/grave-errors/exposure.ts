// Where a grave error was seen, and where a missing trial could hide one.
import type { Metric, ScenarioMeta } from "@evalkit/core";
import { hasGraveError } from "@evalkit/core/contracts/internal";
import { missingTrials } from "../missing-trials.ts";
import type { BenchmarkRanking } from "../ranking/benchmark-ranking.ts";
import { withMetricErrors } from "../resampling/tallies.ts";

/** One model's trials of one scenario in which a grave error could occur. */
export interface Exposure {
  /** The graded trials that the metric applies to. */
  readonly graded: number;
  readonly errors: number;
  /** The errors in which the reply was unreadable, refused, empty or cut off. */
  readonly unusable: number;
  readonly missing: number;
}

/** True unless the plugin says that the metric does not apply to the scenario. */
export const mayApply = (metric: Metric<unknown>, scenario: ScenarioMeta) =>
  !metric.appliesTo || withMetricErrors(metric, () => Boolean(metric.appliesTo?.(scenario)));

/** By scenario id. A scenario in which the error cannot occur is left out. */
export function exposuresOf(
  { benchmark, scenarios, figuresByModel }: BenchmarkRanking,
  metric: Metric<unknown>,
  model: string,
): Map<string, Exposure> {
  const entry = benchmark.entries.get(model);
  const missingByScenario = entry && missingTrials(entry, scenarios, benchmark.entries.values());
  const answers = figuresByModel.get(model)?.answers;
  const exposures = new Map<string, Exposure>();
  for (const scenario of scenarios) {
    let [graded, errors, unusable] = [0, 0, 0];
    for (const trial of answers?.get(scenario.id) ?? []) {
      const isError = withMetricErrors(metric, () => hasGraveError(metric, trial));
      if (isError !== null) graded++;
      if (isError) errors++;
      if (isError && trial.outcome !== "scored") unusable++;
    }
    const ungraded = missingByScenario?.get(scenario.id) ?? 0;
    const missing = ungraded > 0 && (graded > 0 || mayApply(metric, scenario)) ? ungraded : 0;
    if (graded + missing > 0) exposures.set(scenario.id, { graded, errors, unusable, missing });
  }
  return exposures;
}

/** The scenarios that some model answered, and in which the metric applied to none of the answers. */
export function seenNotToApply(
  { scenarios, figuresByModel }: BenchmarkRanking,
  metric: Metric<unknown>,
): Set<string> {
  const models = [...figuresByModel.values()];
  const doesNotApply = ({ id }: ScenarioMeta) => {
    const trials = models.flatMap(({ answers }) => answers.get(id) ?? []);
    return (
      trials.length > 0 &&
      withMetricErrors(metric, () =>
        trials.every((trial) => metric.tally([{ ...trial, weight: 1 }]) === null),
      )
    );
  };
  return new Set(scenarios.filter(doesNotApply).map(({ id }) => id));
}
