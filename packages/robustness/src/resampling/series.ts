import type { BenchmarkScores } from "@evalkit/core";
import { sum } from "@evalkit/stats/internal";
import { type Correction, combineCorrections, mapCorrection } from "./correction.ts";
import { idsOf, type ResamplingScheme, type Stratum } from "./draws.ts";
import { memoizedBy } from "./memoized.ts";

/** One figure of one model: its value on all the data, and its value in every resampled draw. */
export interface Series {
  readonly value: number | null;
  /** Why the value is null. */
  readonly reason?: string;
  /** The number of cases that it is computed from. A case's variants and copies count once, in all benchmarks. */
  readonly n: number;
  /** The names of those cases. */
  cases(): readonly string[];
  /** For a single metric: each position of its tally, with the value in every case of the sample. */
  readonly tallyColumns?: readonly Float64Array[];
  /** The smallest number of clusters that any part of it is computed from. */
  readonly minClusters: number;
  /** Kish's effective sample size. It is below `n` if some clusters weigh more than others. */
  readonly effectiveN: number;
  readonly passFail: boolean;
  /** The judge whose verdicts any part of it depends on. */
  readonly judge?: BenchmarkScores["judge"];
  /** Set if people's review has corrected any part of it, or should have and could not. */
  readonly correction?: Correction;
  /**
   * The value in each draw. NaN marks a draw in which it is undefined, because a typed array cannot hold null.
   * With `strata`, only their cases are resampled, and every other case counts once.
   */
  draws(scheme: ResamplingScheme, strata?: readonly Stratum[]): Float64Array;
}

export interface Weighted {
  readonly weight: number;
  readonly series: Series;
}

export const memoizedDraws = <Value>(
  compute: (scheme: ResamplingScheme, strata?: readonly Stratum[]) => Value,
) => memoizedBy((scheme, strata) => `${scheme} ${strata && idsOf(strata)}`, compute);

/** The cases that a figure is computed from. */
export type CaseCount = Pick<Series, "n" | "cases">;

/** The figure with the most cases. Figures of one benchmark use the same cases, so those are counted once. */
export const mostCases = (figures: readonly CaseCount[]): CaseCount =>
  figures.reduce((a, b) => (b.n > a.n ? b : a), { n: 0, cases: () => [] });

export function notMeasured(reason: string): Series {
  return {
    value: null,
    reason,
    n: 0,
    cases: () => [],
    minClusters: 0,
    effectiveN: 0,
    passFail: false,
    draws: () => new Float64Array(),
  };
}

/** A figure that has no value because one of its parts has none. */
export function lackingPart(reason: string, parts: readonly Weighted[]): Series {
  const correction = combineCorrections(parts);
  return {
    ...notMeasured(reason),
    ...(correction && { correction: { ...correction, insufficient: correction.insufficient ?? reason } }),
  };
}

/**
 * Converts the value and every draw. A figure with no clusters stays unmeasured, whatever `convert` returns
 * for null.
 */
export function mapSeries(series: Series, convert: (value: number | null) => number | null): Series {
  if (series.n === 0) return series;
  const finite = (value: number | null) => {
    const converted = convert(value);
    return converted !== null && Number.isFinite(converted) ? converted : null;
  };
  const value = finite(series.value);
  return {
    ...series,
    value,
    reason: value === null ? (series.reason ?? "it has no score") : undefined,
    correction: series.correction && mapCorrection(series.correction, series.value ?? 0, finite),
    draws: memoizedDraws((scheme, strata) =>
      series.draws(scheme, strata).map((draw) => finite(Number.isNaN(draw) ? null : draw) ?? Number.NaN),
    ),
  };
}

/**
 * The weighted mean, which is undefined wherever one of its parts is. Parts from several benchmarks need
 * `jointStrata`, so that a case which they share is drawn for all of them at once.
 */
export function weightedMean(
  parts: readonly Weighted[],
  { n, cases }: CaseCount,
  jointStrata?: () => readonly Stratum[],
): Series {
  const missing = parts.find(({ series }) => series.value === null);
  if (missing) return lackingPart(missing.series.reason ?? "a part of it is undefined", parts);
  const [first] = parts;
  if (!first) return notMeasured("none of its parts was measured");
  if (parts.length === 1) return first.series;
  const total = sum(parts.map(({ weight }) => weight));
  return {
    value: sum(parts.map(({ weight, series }) => weight * (series.value ?? 0))) / total,
    n,
    cases,
    minClusters: Math.min(...parts.map(({ series }) => series.minClusters)),
    effectiveN: Math.min(
      n,
      total ** 2 / sum(parts.map(({ weight, series }) => weight ** 2 / series.effectiveN)),
    ),
    passFail: false,
    judge: parts.find(({ series }) => series.judge)?.series.judge,
    correction: combineCorrections(parts.map(({ weight, series }) => ({ series, weight: weight / total }))),
    draws: memoizedDraws((scheme, strata = jointStrata?.()) => {
      const columns = parts.map(({ weight, series }) => ({ weight, draws: series.draws(scheme, strata) }));
      const mean = (draw: number) =>
        columns.reduce((subtotal, { weight, draws }) => subtotal + weight * (draws[draw] ?? 0), 0);
      return first.series.draws(scheme, strata).map((_, draw) => mean(draw) / total);
    }),
  };
}

/** The variance of x − y over the draws in which both are defined. */
export function varianceOfDifference(x: Float64Array, y: Float64Array): number | null {
  let count = 0;
  let runningMean = 0;
  let squares = 0;
  for (let draw = 0; draw < x.length; draw++) {
    const gap = (x[draw] as number) - (y[draw] as number);
    if (Number.isNaN(gap)) continue;
    // This is Welford's online algorithm.
    const deviation = gap - runningMean;
    runningMean += deviation / ++count;
    squares += deviation * (gap - runningMean);
  }
  return count < x.length / 2 ? null : squares / (count - 1);
}
