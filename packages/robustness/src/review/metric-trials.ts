// One model's trials as one metric sees them, with people's grades beside the judge's.
import type { Metric, ScoredTrial } from "@evalkit/core";
import { NEGLIGIBLE_SD, sum } from "@evalkit/stats/internal";
import { type Answers, type Clusters, withMetricErrors } from "../resampling/tallies.ts";

type Grade = Pick<ScoredTrial, "outcome" | "observation">;

export interface MetricTrial {
  readonly trial: ScoredTrial;
  /** The position of its case in the sample. */
  readonly caseIndex: number;
  /** One divided by its scenario's number of trials. In a mean, its share of its case's count. */
  readonly weight: number;
  /** The tally of this trial alone, by the judge's grade. */
  readonly judged: readonly number[] | null;
  /** The same by people's grade. Undefined if it is not reviewed. */
  readonly reviewed?: readonly number[] | null;
}

/** The tally of some trials, by people's grades for those that `byPeople` chooses. */
export function tallyOf(
  metric: Metric<unknown>,
  trials: readonly Pick<MetricTrial, "trial" | "weight">[],
  byPeople: (trial: ScoredTrial) => boolean,
): number[] | null {
  return metric.tally(
    trials.map(({ trial, weight }) => {
      const { outcome, observation }: Grade = (byPeople(trial) && trial.review?.grade) || trial;
      return { scenario: trial.scenario, repeat: trial.repeat, outcome, observation, weight };
    }),
  );
}

/** People's grade may be by an earlier version of the plugin, and lack a field that the metric reads. */
function reviewedTally(metric: Metric<unknown>, trial: ScoredTrial): number[] | null {
  try {
    const tally = tallyOf(metric, [{ trial, weight: 1 }], () => true);
    return tally?.every(Number.isFinite) === false ? [] : tally;
  } catch {
    return [];
  }
}

/**
 * True if people read an answer differently from the judge, and that changes the metric. A metric that is not marked as
 * judged depends on the judge in this one way, where the rules found no answer in a reply.
 */
export function isChangedByReading(metric: Metric<unknown>, answers: Answers): boolean {
  const isChanged = (trial: ScoredTrial) => {
    const grade = trial.review?.grade;
    if (!grade || !(trial.readByJudge || grade.outcome !== trial.outcome)) return false;
    const judged = withMetricErrors(metric, () => tallyOf(metric, [{ trial, weight: 1 }], () => false));
    return String(judged) !== String(reviewedTally(metric, trial));
  };
  return [...answers.values()].some((trials) => trials.some(isChanged));
}

/** The trials of each case. */
export function metricTrials(metric: Metric<unknown>, clusters: Clusters, answers: Answers): MetricTrial[][] {
  return withMetricErrors(metric, () =>
    clusters.map((ids, caseIndex) =>
      ids.flatMap((id) =>
        (answers.get(id) ?? []).map((trial, _, { length }) => ({
          trial,
          caseIndex,
          weight: 1 / length,
          judged: tallyOf(metric, [{ trial, weight: 1 }], () => false),
          reviewed: trial.review?.grade && reviewedTally(metric, trial),
        })),
      ),
    ),
  );
}

/** True if people's grades do not measure the metric, as when they correct an earlier judge that could not. */
export function lacksMetric(trials: readonly MetricTrial[]): boolean {
  const both = trials.filter(({ judged, reviewed }) => judged && reviewed !== undefined);
  return (
    trials.some(({ reviewed }) => reviewed?.length === 0) ||
    (both.length > 0 && both.every(({ reviewed }) => reviewed === null))
  );
}

/** True if people found that the metric applies to a trial and the judge did not, or the reverse. */
export const changesWhereItApplies = ({ judged, reviewed }: MetricTrial) =>
  reviewed !== undefined && (judged === null) !== (reviewed === null);

/**
 * If the metric is a weighted mean of its trials' own figures, returns the trials that it applies to, with their weights in
 * it. A metric does not declare this, so its tallies are tested: each must be a total and a count, and the trials' own
 * figures must give each case's total, by the judge's grades and by people's.
 */
export function asMean(
  metric: Metric<unknown>,
  cases: readonly (readonly MetricTrial[])[],
  [totals, counts, ...others]: readonly Float64Array[],
): MetricTrial[] | undefined {
  if (!totals || !counts || others.length > 0) return undefined;
  if (withMetricErrors(metric, () => metric.value([1, 4]) !== 0.25 || metric.value([6, 8]) !== 0.75))
    return undefined;
  const weighted: MetricTrial[] = [];
  for (const [index, all] of cases.entries()) {
    if (all.some(changesWhereItApplies)) return undefined;
    const trials = all.filter(({ judged }) => judged);
    if (trials.some(({ judged, reviewed }) => judged?.[1] !== 1 || (reviewed && reviewed[1] !== 1)))
      return undefined;
    const factor = (counts[index] ?? 0) / (sum(trials.map(({ weight }) => weight)) || 1);
    const addsUpTo = (total = 0, tallyIn: (trial: MetricTrial) => MetricTrial["judged"]) =>
      Math.abs(factor * sum(trials.map((one) => one.weight * (tallyIn(one)?.[0] ?? 0))) - total) <=
      NEGLIGIBLE_SD;
    if (!addsUpTo(totals[index], ({ judged }) => judged)) return undefined;
    if (trials.some(({ reviewed }) => reviewed)) {
      const byPeople = withMetricErrors(metric, () => tallyOf(metric, all, () => true));
      if (!addsUpTo(byPeople?.[0], ({ judged, reviewed }) => reviewed ?? judged)) return undefined;
    }
    for (const one of trials) weighted.push({ ...one, weight: one.weight * factor });
  }
  return weighted;
}
