import type { Metric, ScoredTrial } from "@evalkit/core";
import { hasGraveError } from "@evalkit/core/contracts/internal";
import { type Answers, type Clusters, withMetricErrors } from "../resampling/tallies.ts";
import { lacksMetric, metricTrials } from "../review/metric-trials.ts";

/** What people made of the judge's findings of one grave error. These count trials, and only those that a judge graded. */
export interface GraveErrorReview {
  /** The trials in which the judge finds the error, how many of them people reviewed, and in how many they agree. */
  readonly flags: number;
  readonly reviewedFlags: number;
  readonly confirmed: number;
  /** The other trials that people reviewed, and in how many they found the error. */
  readonly reviewedUnflagged: number;
  readonly found: number;
}

/** Undefined if people have reviewed none of the trials in which the error could occur. */
export function reviewCounts(
  metric: Metric<unknown>,
  clusters: Clusters,
  answers: Answers,
): GraveErrorReview | undefined {
  const trials = clusters.flat().flatMap((id) => (answers.get(id) ?? []).filter(({ review }) => review));
  if (!trials.some(({ review }) => review?.grade)) return undefined;
  if (lacksMetric(metricTrials(metric, clusters, answers).flat())) return undefined;
  const hasError = (trial: ScoredTrial) => withMetricErrors(metric, () => hasGraveError(metric, trial));
  const findings = trials.map((trial) => ({
    judge: hasError(trial),
    people: trial.review?.grade ? hasError({ ...trial, ...trial.review.grade }) : null,
  }));
  const reviewed = findings.filter(({ people }) => people !== null);
  if (reviewed.length === 0) return undefined;
  const [flagged, unflagged] = [
    reviewed.filter(({ judge }) => judge),
    reviewed.filter(({ judge }) => !judge),
  ];
  return {
    flags: findings.filter(({ judge }) => judge).length,
    reviewedFlags: flagged.length,
    confirmed: flagged.filter(({ people }) => people).length,
    reviewedUnflagged: unflagged.length,
    found: unflagged.filter(({ people }) => people).length,
  };
}
