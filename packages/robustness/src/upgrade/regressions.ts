import type { BenchmarkScores, Entry, Metric, ScoredTrial } from "@evalkit/core";
import { byCodeUnit, groupBy } from "@evalkit/core/util/internal";
import { mean, ROUNDING } from "@evalkit/stats/internal";
import { inMetric } from "../resampling/tallies.ts";

/** A scenario that got worse. Its scores are means over repeats. */
export interface Regression {
  readonly benchmark: string;
  readonly scenario: string;
  readonly base: number;
  readonly new: number;
  /** The grave errors that it now has more often, as shares of its repeats. */
  readonly graveErrors: readonly { readonly what: string; readonly base: number; readonly new: number }[];
}

function rateOn(metric: Metric<unknown>, trials: readonly ScoredTrial[]): number {
  return inMetric(metric, () => {
    const tally = metric.tally(trials.map((trial) => ({ ...trial, weight: 1 / trials.length })));
    return (tally && metric.value(tally)) ?? 0;
  });
}

export function regressionsOf(
  { name, metrics, heldOut }: BenchmarkScores,
  base: Entry,
  next: Entry,
): Regression[] {
  const earlier = groupBy(base.trials, ({ scenario }) => scenario);
  const scoreOf = (trials: readonly ScoredTrial[]) => mean(trials.map(({ score }) => score)) ?? 0;
  return [...groupBy(next.trials, ({ scenario }) => scenario)].flatMap(([scenario, after]) => {
    const before = earlier.get(scenario);
    if (!before || heldOut.has(scenario)) return [];
    const graveErrors = metrics
      .flatMap((one) =>
        one.graveError ? { what: one.graveError, base: rateOn(one, before), new: rateOn(one, after) } : [],
      )
      .filter((rates) => rates.new > rates.base + ROUNDING);
    const found = { benchmark: name, scenario, base: scoreOf(before), new: scoreOf(after), graveErrors };
    return graveErrors.length > 0 || found.new < found.base - ROUNDING ? found : [];
  });
}

const graveRise = ({ graveErrors }: Regression) =>
  Math.max(0, ...graveErrors.map((one) => one.new - one.base));

/** New grave errors, then the largest falls. */
export const worstFirst = (a: Regression, b: Regression) =>
  graveRise(b) - graveRise(a) || a.new - a.base - (b.new - b.base) || byCodeUnit(a.scenario, b.scenario);
