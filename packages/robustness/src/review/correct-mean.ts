import type { Metric } from "@evalkit/core";
import type { Random } from "@evalkit/stats";
import {
  clopperPearson,
  type Interval,
  type JudgedScore,
  judgeSlope,
  MIN_REVIEWS_FOR_VARIANCE,
  predictionPoweredMean,
  reviewedOf,
  stratifiedRateInterval,
  sum,
  tCritical,
  totalWeight,
} from "@evalkit/stats/internal";
import { type Correction, clamp } from "../resampling/correction.ts";
import { once } from "../resampling/memoized.ts";
import { type ReviewStratum, unknownShare, unsettledShare } from "./review-strata.ts";

/** A metric's corrected tallies, with what their draws do not show. */
export interface CorrectedTallies extends Omit<Correction, "trials" | "range"> {
  readonly columns: readonly Float64Array[];
}

export interface MetricToCorrect {
  readonly metric: Metric<unknown>;
  readonly strata: readonly ReviewStratum[];
  /** The judge's tallies. */
  readonly columns: readonly Float64Array[];
  /** The least and the most that one trial's figure is taken to be. */
  readonly scale: Interval;
  readonly effectiveN: number;
  readonly random: Random;
}

/** Kish's effective number of cases among some trials. */
function effectiveCases(trials: readonly JudgedScore[]): number {
  const byCase = new Map<number, number>();
  for (const { caseIndex, weight } of trials) byCase.set(caseIndex, (byCase.get(caseIndex) ?? 0) + weight);
  return totalWeight(trials) ** 2 / (sum([...byCase.values()].map((weight) => weight ** 2)) || 1);
}

/** A grave error's rate is the rate that people found in each stratum, whatever the judge now says of its trials. */
const noSlope = (stratum: readonly JudgedScore[]) => (reviewedOf(stratum).length > 0 ? 0 : 1);

/** Corrects a metric that is a mean: a grave error's rate by its strata's rates, any other by prediction-powered inference. */
export function correctMean(figure: MetricToCorrect): CorrectedTallies {
  const { metric, strata, columns, scale, effectiveN, random } = figure;
  const scores = strata.map(({ trials, isExact }) =>
    trials.map(({ weight, caseIndex, judged, reviewed }): JudgedScore => {
      const own = judged?.[0] ?? 0;
      return { weight, caseIndex, judged: own, reviewed: isExact ? own : reviewed?.[0] };
    }),
  );
  const isPassOrFail = ({ judged, reviewed = 0 }: JudgedScore) =>
    (judged === 0 || judged === 1) && (reviewed === 0 || reviewed === 1);
  const isRate = scores.every((stratum) => stratum.every(isPassOrFail));
  const isGraveRate = isRate && metric.graveError !== undefined;
  const mean = predictionPoweredMean(scores, isGraveRate ? noSlope : judgeSlope, scale.high - scale.low);

  const totals = new Float64Array(columns[0]?.length ?? 0);
  const total = sum(scores.map(totalWeight));
  let [below, above] = [0, 0];
  const parts = strata.map((stratum, index) => {
    const [trials, corrected] = [scores[index] ?? [], mean.strata[index]];
    for (const [at, { caseIndex, weight }] of trials.entries())
      totals[caseIndex] = (totals[caseIndex] ?? 0) + weight * (corrected?.scores[at] ?? 0);
    const [share, level] = [totalWeight(trials) / total, corrected?.mean ?? 0];
    // With too few reviews for a variance, it is the unreviewed trials that are unknown.
    const unreviewed = trials.flatMap((one, at) =>
      one.reviewed === undefined ? { ...one, score: corrected?.scores[at] ?? 0 } : [],
    );
    const assumed =
      stratum.settled.length < MIN_REVIEWS_FOR_VARIANCE && unreviewed.length > 0
        ? sum(unreviewed.map(({ weight, score }) => weight * score)) / totalWeight(unreviewed)
        : level;
    below += share * unknownShare(stratum) * Math.max(0, assumed - scale.low);
    above += share * unknownShare(stratum) * Math.max(0, scale.high - assumed);
    const reviewed = Math.min(effectiveN, effectiveCases(reviewedOf(trials)));
    return { size: share * effectiveN, reviewed, rate: level, unknown: unsettledShare(stratum) };
  });

  const value = isRate ? clamp(mean.value, scale) : mean.value;
  // No review can show more than the same cases would if people had graded them all.
  const ifAllReviewed = () => clopperPearson(value * effectiveN, effectiveN);
  const rateInterval = (): Interval => {
    const { low, high } = stratifiedRateInterval(parts, random);
    const least = ifAllReviewed();
    return { low: Math.min(low, least.low), high: Math.max(high, least.high) };
  };
  const tInterval = (): Interval => {
    const margin = tCritical(0.025, mean.df) * Math.sqrt(mean.variance);
    const centre = clamp(mean.value, scale);
    const least = isRate && metric.passFail ? ifAllReviewed() : { low: centre, high: centre };
    return {
      low: Math.min(least.low, centre - margin) - below,
      high: Math.max(least.high, centre + margin) + above,
    };
  };
  return {
    columns: [totals, ...columns.slice(1)],
    df: mean.df,
    unseenVariance: mean.unseenVariance,
    below,
    above,
    interval: once(isGraveRate ? rateInterval : tInterval),
  };
}
