import {
  NEGLIGIBLE_SD,
  pooledDf,
  ROUNDING,
  signTest,
  sum,
  tCritical,
  tUpperTail,
} from "@evalkit/stats/internal";
import { type BenchmarkRanking, rankBenchmark } from "../ranking/benchmark-ranking.ts";
import type { Criterion } from "../ranking/criterion.ts";
import { meanScore } from "../ranking/scenario-scores.ts";
import type { Draws, ResamplingScheme } from "../resampling/draws.ts";
import { type Estimate, isSmallSample, withoutInterval } from "../resampling/estimate.ts";
import { participantsOf } from "../resampling/sample.ts";
import { type Series, varianceOfDifference } from "../resampling/series.ts";

export interface PairedDifference {
  readonly difference: Estimate;
  readonly p: number | null;
  readonly test: "t" | "sign" | null;
  /** The standard error of the t test. */
  readonly error?: number;
  /** The number of participants in the comparison, if one side is a human arm with more than one. */
  readonly participants?: number;
}

/**
 * A human arm answered only some cases, so a pair that includes one is measured on the cases that both
 * answered.
 */
function rankOnCommonCases(
  benchmarkRanking: BenchmarkRanking,
  models: readonly string[],
  draws: Draws,
): BenchmarkRanking {
  const sides = [...benchmarkRanking.figuresByModel].filter(([name]) => models.includes(name));
  if (!sides.some(([, { isHumanArm }]) => isHumanArm)) return benchmarkRanking;
  const both = benchmarkRanking.shared.filter(({ id }) => sides.every(([, { answers }]) => answers.has(id)));
  const answersByModel = sides.map(([name, { answers }]) => {
    const kept = new Map(both.map(({ id }) => [id, answers.get(id) ?? []]));
    return [name, { answers: kept, baseline: false }] as const;
  });
  return rankBenchmark(benchmarkRanking.benchmark, both, new Map(answersByModel), {
    draws,
    weights: benchmarkRanking.weights,
  });
}

/**
 * The bootstrap variance of x − y. Resampling participants and cases together (the pigeonhole bootstrap, Owen
 * 2007) counts the noise of single answers three times, and resampling only one of them counts it once. This
 * combination of the three variances counts it once, and is never below either one-way variance.
 */
function bootstrapVariance(x: Series, y: Series, hasParticipants: boolean): number | null {
  const varianceUnder = (scheme: ResamplingScheme) => varianceOfDifference(x.draws(scheme), y.draws(scheme));
  const both = varianceUnder("bootstrap");
  if (!hasParticipants || both === null) return both;
  const [cases, people] = [varianceUnder("cases"), varianceUnder("people")];
  if (cases === null || people === null) return both;
  return Math.max(cases, people, Math.min(both, 2 * (cases + people) - both));
}

const hasNoVariance = ({ variance }: { variance: number }) => Math.sqrt(variance) < NEGLIGIBLE_SD;

const untested = (value: number | null, n: number, reason: string): PairedDifference => ({
  difference: withoutInterval(value, n, reason),
  p: null,
  test: null,
});

/** The two models' scores in each benchmark of a criterion, with weights that sum to 1. */
function pairedParts(criterion: Criterion, a: string, b: string, draws: Draws) {
  const totalWeight = sum(criterion.parts.map(({ weight }) => weight));
  return criterion.parts.flatMap((part) => {
    const { figuresByModel, sample, benchmark } = rankOnCommonCases(part.benchmarkRanking, [a, b], draws);
    const [x, y] = [figuresByModel.get(a), figuresByModel.get(b)];
    if (!x || !y) return [];
    const armSizes = [x, y]
      .map((side) => (side.isHumanArm ? participantsOf(side.answers).size : 0))
      .filter((size) => size > 1);
    const weight = part.weight / totalWeight;
    const weightedGap = weight * ((x.score.value ?? 0) - (y.score.value ?? 0));
    const n = Math.min(x.score.n, y.score.n);
    return { x, y, clusters: sample.clusters, name: benchmark.name, weight, weightedGap, n, armSizes };
  });
}
type PairedPart = ReturnType<typeof pairedParts>[number];

/**
 * What one benchmark adds to the variance of the difference. Benchmarks are resampled separately, so each gets
 * its own Bessel's correction. Null if the score is undefined in most resamples.
 */
function partVariance({ x, y, weight, weightedGap, n, armSizes }: PairedPart) {
  const uncorrected = bootstrapVariance(x.score, y.score, armSizes.length > 0);
  if (uncorrected === null) return null;
  const units = Math.min(n, ...armSizes);
  return {
    variance: weight ** 2 * uncorrected * (units / (units - 1)),
    // A few cases can all show the same gap by chance. This is the variance if one of them had shown no gap.
    fallbackVariance: (weightedGap / units) ** 2,
    df: units - 1,
  };
}

/** The p-value of a sign test over clusters. It is never lower than `units` wins and no losses would give. */
function signTestP(parts: readonly PairedPart[], direction: number, units: number): number {
  const gaps = parts.flatMap(({ x, y, clusters }) =>
    clusters.map((ids) => direction * ((meanScore(x.answers, ids) ?? 0) - (meanScore(y.answers, ids) ?? 0))),
  );
  const wins = gaps.filter((gap) => gap > ROUNDING).length;
  const losses = gaps.filter((gap) => gap < -ROUNDING).length;
  return wins > losses ? Math.max(signTest(wins, losses), signTest(units, 0)) : 1;
}

/**
 * Tests model `a` minus model `b` on a criterion that is made of benchmark scores. It uses a paired t test with a
 * bootstrap standard error, or a sign test if every resample gives the same difference.
 */
export function pairedDifference(criterion: Criterion, a: string, b: string, draws: Draws): PairedDifference {
  const parts = pairedParts(criterion, a, b, draws);
  const n = sum(parts.map((part) => part.n));
  const unmeasured = parts.find(({ x, y }) => x.score.value === null || y.score.value === null);
  if (unmeasured) return untested(null, n, `the two share too few cases in ${unmeasured.name}`);
  const gap = sum(parts.map(({ weightedGap }) => weightedGap));
  const value = Math.abs(gap) < ROUNDING ? 0 : gap;
  if (parts.some((part) => part.n < 2)) return untested(value, n, "a benchmark has only one case");

  const spreads = parts.flatMap((part) => partVariance(part) ?? []);
  if (spreads.length < parts.length) return untested(value, n, "the score is undefined in most resamples");
  const smallestArm = Math.min(...parts.flatMap(({ armSizes }) => armSizes));
  const participants = Number.isFinite(smallestArm) ? smallestArm : undefined;
  if (spreads.every(hasNoVariance)) {
    const p = signTestP(parts, Math.sign(value), participants ?? n);
    const difference = withoutInterval(value, n, "resampling these cases does not move it");
    return { difference, p, test: "sign", participants };
  }
  const nonZeroSpreads = spreads.map((spread) =>
    hasNoVariance(spread) ? { ...spread, variance: spread.fallbackVariance } : spread,
  );
  const variances = nonZeroSpreads.map(({ variance }) => variance);
  // The same participants answer in every benchmark, so their parts are not independent and the errors add up.
  const standardError = participants ? sum(variances.map(Math.sqrt)) : Math.sqrt(sum(variances));
  const df = Math.min(pooledDf(nonZeroSpreads), smallestArm - 1);
  const margin = tCritical(0.025, df) * standardError;
  const [low, high] = [Math.max(-1, value - margin), Math.min(1, value + margin)];
  return {
    difference: {
      value,
      low,
      high,
      n,
      method: "t",
      mayBeNarrow: n < 100 || isSmallSample(criterion.series(a)) || undefined,
    },
    p: Math.min(1, 2 * tUpperTail(Math.abs(value) / standardError, df)),
    test: "t",
    error: standardError,
    participants,
  };
}
