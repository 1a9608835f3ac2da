import { clopperPearson, NEGLIGIBLE_SD, ROUNDING, tCritical } from "@evalkit/stats/internal";
import { type Estimate, judgeFields, withoutInterval } from "../resampling/estimate.ts";
import { type Series, varianceOfDifference } from "../resampling/series.ts";

export type UpgradeVerdict = "no worse" | "worse" | "inconclusive";

/**
 * Estimates `next` minus `base`, with a paired 95% interval. A bootstrap only reflects the differences that
 * were observed. The Clopper–Pearson upper bound on the share of cases that could differ unobserved is
 * therefore added to the t interval, in quadrature. If no difference was observed, that bound is the whole
 * interval.
 */
export function estimateChange(base: Series, next: Series): Estimate {
  const n = Math.min(base.n, next.n);
  if (base.value === null || next.value === null)
    return withoutInterval(null, n, base.value === null ? base.reason : next.reason);
  const value = Math.abs(next.value - base.value) < ROUNDING ? 0 : next.value - base.value;
  if (Math.min(base.minClusters, next.minClusters) < 2)
    return withoutInterval(value, n, "it rests, in whole or in part, on one case");
  const variance = varianceOfDifference(next.draws("bootstrap"), base.draws("bootstrap"));
  if (variance === null) return withoutInterval(value, n, "it is undefined in most resamples");
  const observedMargin = tCritical(0.025, n - 1) * Math.sqrt((variance * n) / (n - 1));
  const unobservedMargin = clopperPearson(0, Math.min(base.effectiveN, next.effectiveN)).high;
  const halfWidth = Math.hypot(observedMargin, unobservedMargin);
  const method = observedMargin < NEGLIGIBLE_SD ? "clopper-pearson" : "t";
  return { value, low: value - halfWidth, high: value + halfWidth, n, method, ...judgeFields(next) };
}

export function verdictOf({ low, high }: Estimate, margin: number, higherIsBetter: boolean): UpgradeVerdict {
  if (low === null || high === null) return "inconclusive";
  const [worst, best] = higherIsBetter ? [low, high] : [-high, -low];
  return worst >= -margin ? "no worse" : best < -margin ? "worse" : "inconclusive";
}

/** The result is "worse" if any verdict is. It is "no worse" if there are verdicts and all of them are. */
export function combineVerdicts(verdicts: readonly UpgradeVerdict[]): UpgradeVerdict {
  if (verdicts.includes("worse")) return "worse";
  return verdicts.length > 0 && verdicts.every((one) => one === "no worse") ? "no worse" : "inconclusive";
}
