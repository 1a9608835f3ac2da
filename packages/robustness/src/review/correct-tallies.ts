import type { ScoredTrial } from "@evalkit/core";
import {
  correctStratum,
  type JudgedScore,
  predictionPoweredMean,
  sum,
  totalWeight,
} from "@evalkit/stats/internal";
import { withMetricErrors } from "../resampling/tallies.ts";
import type { CorrectedTallies, MetricToCorrect } from "./correct-mean.ts";
import { type MetricTrial, tallyOf } from "./metric-trials.ts";
import { unknownShare } from "./review-strata.ts";

/**
 * Corrects a metric that is no mean, such as a ratio of totals. In each stratum, people's tallies minus the judge's are
 * divided by the share that was reviewed, and added to the judge's.
 */
export function correctTallies(
  { metric, strata, columns, scale }: MetricToCorrect,
  cases: readonly (readonly MetricTrial[])[],
): CorrectedTallies {
  const changes = new Map<ScoredTrial, number[]>();
  for (const { trial, caseIndex } of strata.flatMap(({ settled }) => settled)) {
    const tally = withMetricErrors(metric, () =>
      tallyOf(metric, cases[caseIndex] ?? [], (one) => one === trial),
    );
    changes.set(
      trial,
      columns.map((column, at) => (tally?.[at] ?? 0) - (column[caseIndex] ?? 0)),
    );
  }
  /** Each stratum's trials, with a change for each unit of weight as people's score, and 0 as the judge's. */
  const scoresOf = (sizeOf: (change: readonly number[]) => number) =>
    strata.map(({ trials, isExact }) =>
      trials.map(({ trial, weight, caseIndex }): JudgedScore => {
        const change = changes.get(trial);
        return { weight, caseIndex, judged: 0, reviewed: isExact ? 0 : change && sizeOf(change) / weight };
      }),
    );
  const corrected = columns.map((column, at) => {
    const own = column.slice();
    for (const trials of scoresOf((change) => change[at] ?? 0)) {
      const { scores } = correctStratum(trials, 1);
      for (const [index, { caseIndex, weight }] of trials.entries())
        own[caseIndex] = (own[caseIndex] ?? 0) + weight * (scores[index] ?? 0);
    }
    return own;
  });

  // How far each review moves the figure shows how large the judge's errors are, and how many reviews show them.
  const total = sum(strata.map(({ trials }) => totalWeight(trials)));
  const sums = columns.map(sum);
  const figureWith = (change: readonly number[]) =>
    withMetricErrors(metric, () => metric.value(sums.map((one, at) => one + (change[at] ?? 0))));
  const judged = figureWith([]) ?? 0;
  const width = scale.high - scale.low;
  const effects = scoresOf((change) => total * ((figureWith(change) ?? judged) - judged));
  const { unseenVariance, df } = predictionPoweredMean(effects, () => 1, width);
  const unknown = (width * sum(strata.map((one) => totalWeight(one.trials) * unknownShare(one)))) / total;
  return { columns: corrected, df, unseenVariance, below: unknown, above: unknown };
}
