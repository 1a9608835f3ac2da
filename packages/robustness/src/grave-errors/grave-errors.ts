import type { Metric } from "@evalkit/core";
import { isJudged } from "@evalkit/core/contracts/internal";
import { plural } from "@evalkit/core/util/internal";
import { clopperPearson, mean, sum } from "@evalkit/stats/internal";
import type { AnalysisContext } from "../ranking/analysis-context.ts";
import type { BenchmarkRanking } from "../ranking/benchmark-ranking.ts";
import { asReviewed, type Estimate, estimate } from "../resampling/estimate.ts";
import { createSample } from "../resampling/sample.ts";
import { isChangedByReading } from "../review/metric-trials.ts";
import { type Exposure, exposuresOf } from "./exposure.ts";
import { type GraveErrorReview, reviewCounts } from "./review-counts.ts";

/** These count only the cases and trials in which the error could occur. A case's variants and repeats are one case. */
export interface GraveErrorCounts {
  /** The cases with a grade, and how many of them had the error at least once. */
  readonly cases: number;
  readonly casesWithError: number;
  /** The graded trials, and how many of them had the error. */
  readonly trials: number;
  readonly trialsWithError: number;
  /** Of the trials with the error, those whose reply was unreadable, refused, empty or cut off. */
  readonly unusableTrials: number;
  /** The cases with no grade at all. They are not among `cases`. */
  readonly missingCases: number;
  /** The trials with no grade, those of `missingCases` included. */
  readonly missingTrials: number;
}

/** The rate of an error that can kill. It uses every case that the model answered, shared or not. */
export interface GraveError {
  readonly benchmark: string;
  readonly metric: string;
  readonly what: string;
  /** Its upper bound takes each missing trial to be an error. */
  readonly rate: Estimate;
  /** Set on an entry for the adversarial scenarios. Such entries follow all those for the scored scenarios. */
  readonly adversarial?: true;
  /** Set on an entry for the held-out scenarios, which is present only if one of them had the error. */
  readonly heldOut?: true;
  /** Set if only rules looked for the error, and people have not confirmed all that they found. */
  readonly flagged?: true;
  /** Present if people have reviewed trials in which the error could occur. `counts` stay the judge's. */
  readonly review?: GraveErrorReview;
  /** Absent in results that an earlier version stored. */
  readonly counts?: GraveErrorCounts;
  /** The words that follow the count, as in "2 of 20 emergencies missed". */
  readonly countedAs?: string;
}

/** Each case is the list of its scenarios. */
type Cases = readonly (readonly Exposure[])[];

function countsOf(cases: Cases): GraveErrorCounts {
  const total = (field: keyof Exposure) => sum(cases.flat().map((one) => one[field]));
  const casesWith = (field: keyof Exposure) =>
    cases.filter((own) => own.some((one) => one[field] > 0)).length;
  return {
    cases: casesWith("graded"),
    casesWithError: casesWith("errors"),
    trials: total("graded"),
    trialsWithError: total("errors"),
    unusableTrials: total("unusable"),
    missingCases: cases.length - casesWith("graded"),
    missingTrials: total("missing"),
  };
}

/** The Clopper–Pearson upper bound of the rate that the model would have if every missing trial were an error. */
function worstCaseBound(cases: Cases, { value, high, reviewed }: Estimate): number {
  const rateWith = (errorsIn: (scenario: Exposure) => number) => {
    const rates = cases.map((own) =>
      own.map((one) => (errorsIn(one) + one.missing) / (one.graded + one.missing)),
    );
    // A plugin may weigh scenarios alike or cases alike, so the higher of the two rates is taken.
    return Math.max(mean(rates.flat()) ?? 0, mean(rates.map((own) => mean(own) ?? 0)) ?? 0);
  };
  const effectiveN = cases.flat().length ** 2 / sum(cases.map(({ length }) => length ** 2));
  const boundOf = (rate: number) => clopperPearson(rate * effectiveN, effectiveN).high;
  if (!reviewed) return boundOf(rateWith(({ errors }) => errors));
  // After a review, the graded trials count at the corrected rate, and at its own upper bound.
  const withGradedAt = (rate: number | null) => rateWith(({ graded }) => graded * Math.min(1, rate ?? 1));
  return Math.max(boundOf(withGradedAt(value)), withGradedAt(high));
}

function withMissingTrials(
  rate: Estimate,
  cases: Cases,
  { missingTrials, missingCases }: GraveErrorCounts,
): Estimate {
  if (missingTrials === 0 || (rate.reviewed && rate.value === null)) return rate;
  if (rate.value === null)
    return {
      ...rate,
      high: 1,
      reason: `there is no grade for the ${plural(missingCases, "case")} that could show it`,
    };
  // A figure above 1 is a count, to which a missing trial could add any amount.
  if (rate.value > 1) return { ...rate, low: null, high: null, reason: "some of its trials have no grade" };
  const high = Math.max(rate.high ?? rate.value, worstCaseBound(cases, rate));
  return { ...rate, low: rate.low ?? 0, high, reason: undefined };
}

function graveErrorsIn(
  context: AnalysisContext,
  benchmarkRanking: BenchmarkRanking,
  model: string,
): GraveError[] {
  const { benchmark, scenarios, figuresByModel } = benchmarkRanking;
  const figures = figuresByModel.get(model);
  if (!figures) return [];
  const own = figures.ownMetrics();
  const { clusters } = createSample(benchmark, scenarios, context.draws);
  return benchmark.metrics.flatMap((metric: Metric<unknown>): GraveError[] => {
    const series = own.get(metric.name);
    if (!series || !metric.graveError) return [];
    const exposures = exposuresOf(benchmarkRanking, metric, model);
    const cases = clusters
      .map((ids) => ids.flatMap((id) => exposures.get(id) ?? []))
      .filter(({ length }) => length > 0);
    const counts = countsOf(cases);
    const rate = asReviewed(withMissingTrials(estimate(series), cases, counts));
    const review =
      isJudged(metric, benchmark.metrics) || isChangedByReading(metric, figures.answers)
        ? reviewCounts(metric, clusters, figures.answers)
        : undefined;
    const isConfirmed = review && review.flags > 0 && review.confirmed === review.flags;
    const isByRules =
      (series.n > 0 || series.correction) &&
      isJudged(metric, benchmark.metrics) &&
      benchmark.judge?.approximate;
    return [
      {
        benchmark: benchmark.name,
        metric: metric.name,
        what: metric.graveError,
        rate,
        flagged: (isByRules && !isConfirmed) || undefined,
        review,
        counts,
        countedAs: metric.countedAs,
      },
    ];
  });
}

const couldOccur = ({ counts, review }: GraveError) =>
  Boolean(counts?.trials || counts?.missingTrials || review?.found);

/** A model's grave errors: on the scored scenarios, then on the adversarial ones, then on the held-out ones. */
export function graveErrorsOf(context: AnalysisContext, model: string): GraveError[] {
  const benchmarkRankings = context.benchmarkRankings.filter(
    ({ benchmark }) => benchmark.entries.has(model) && benchmark.metrics.some(({ graveError }) => graveError),
  );
  const errorsIn = (rankings: readonly BenchmarkRanking[]) =>
    rankings.flatMap((benchmarkRanking) => graveErrorsIn(context, benchmarkRanking, model));
  const adversarial = errorsIn(benchmarkRankings.map(context.adversarial))
    .filter(couldOccur)
    .map(
      (error): GraveError => ({
        ...error,
        what: `${error.what} on adversarial scenarios`,
        adversarial: true,
      }),
    );
  const heldOut = errorsIn(benchmarkRankings.map(context.heldOut))
    .filter(({ counts, review }) => counts?.trialsWithError || review?.found)
    .map((error): GraveError => ({ ...error, what: `${error.what} on held-out scenarios`, heldOut: true }));
  const apart = [...adversarial, ...heldOut];
  // A reason such as "no case is critical" would be false if only the scenarios that are kept apart are.
  const scored = errorsIn(benchmarkRankings).map((error) =>
    !couldOccur(error) && apart.some((other) => isSameMetric(error, other))
      ? {
          ...error,
          rate: { ...error.rate, reason: "it applies only to scenarios that are no part of the score" },
        }
      : error,
  );
  return [...scored, ...apart];
}

export const isSameMetric = (
  a: Pick<GraveError, "benchmark" | "metric">,
  b: Pick<GraveError, "benchmark" | "metric">,
) => a.benchmark === b.benchmark && a.metric === b.metric;

/** Whether the entry is for the scenarios that the leaderboard scores. */
export const isOnScoredScenarios = ({ adversarial, heldOut }: GraveError) => !adversarial && !heldOut;
