// Puts the reviewed figures beside the judge's.
import type { BenchmarkResult } from "../benchmark-result.ts";
import type { ModelResult } from "../leaderboard.ts";
import type { Estimate } from "../resampling/estimate.ts";

const beside = (judged: Estimate, corrected: Estimate | undefined): Estimate =>
  corrected?.reviewed && judged.n > 0 ? { ...judged, reviewed: corrected.reviewed } : judged;

function mapValues<Key extends string, Value>(
  record: Readonly<Record<Key, Value>>,
  convert: (value: Value, key: Key) => Value,
): Record<Key, Value> {
  const entries = Object.entries<Value>(record).map(([key, value]) => [key, convert(value, key as Key)]);
  return Object.fromEntries(entries);
}

function benchmarkWithReviewed(
  judged: BenchmarkResult,
  corrected: BenchmarkResult | undefined,
): BenchmarkResult {
  if (!corrected) return judged;
  return {
    ...judged,
    ...(corrected.score.reviewed && { reviewedRank: corrected.rank }),
    score: beside(judged.score, corrected.score),
    metrics: mapValues(judged.metrics, (estimate, name) => beside(estimate, corrected.metrics[name])),
  };
}

/** `corrected` is the same model's result on the corrected series, so it lists the same grave errors in the same order. */
export function modelWithReviewed(judged: ModelResult, corrected: ModelResult): ModelResult {
  return {
    ...judged,
    ...(corrected.composite.reviewed && { reviewedRank: corrected.rank }),
    composite: beside(judged.composite, corrected.composite),
    worstOfK: beside(judged.worstOfK, corrected.worstOfK),
    dimensions: mapValues(judged.dimensions, (estimate, name) =>
      beside(estimate, corrected.dimensions[name]),
    ),
    graveErrors: judged.graveErrors.map((error, index) => ({
      ...error,
      rate: beside(error.rate, corrected.graveErrors[index]?.rate),
    })),
    benchmarks: mapValues(judged.benchmarks, (result, name) =>
      benchmarkWithReviewed(result, corrected.benchmarks[name]),
    ),
  };
}
