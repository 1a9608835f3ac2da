import { clopperPearson, ROUNDING, tCritical } from "@evalkit/stats/internal";
import { varianceOfGap } from "../analyzers/paired-difference.ts";
import { type Estimate, judgedBy, withoutInterval } from "../resampling/estimate.ts";
import type { Series } from "../resampling/series.ts";

export type UpgradeVerdict = "no worse" | "worse" | "inconclusive";

/**
 * `next` minus `base`, with a paired 95% interval. A bootstrap sees only the differences that occurred, so the
 * Clopper–Pearson bound on the share of cases that could differ unseen is added to its t interval in quadrature.
 * With no difference seen, that bound is the whole interval.
 */
export function changeIn(base: Series, next: Series): Estimate {
  const n = Math.min(base.n, next.n);
  if (base.value === null || next.value === null)
    return withoutInterval(null, n, base.value === null ? base.reason : next.reason);
  const value = Math.abs(next.value - base.value) < ROUNDING ? 0 : next.value - base.value;
  if (Math.min(base.fewest, next.fewest) < 2)
    return withoutInterval(value, n, "it rests, in whole or in part, on one case");
  const variance = varianceOfGap(next.draws("bootstrap"), base.draws("bootstrap"));
  if (variance === null) return withoutInterval(value, n, "it is undefined in most resamples");
  const seen = tCritical(0.025, n - 1) * Math.sqrt((variance * n) / (n - 1));
  const unseen = clopperPearson(0, Math.min(base.effective, next.effective)).high;
  const reach = Math.hypot(seen, unseen);
  const method = seen < 100 * ROUNDING ? "clopper-pearson" : "t";
  return { value, low: value - reach, high: value + reach, n, method, ...judgedBy(next) };
}

export function verdictOf({ low, high }: Estimate, margin: number, higherIsBetter: boolean): UpgradeVerdict {
  if (low === null || high === null) return "inconclusive";
  const [worst, best] = higherIsBetter ? [low, high] : [-high, -low];
  return worst >= -margin ? "no worse" : best < -margin ? "worse" : "inconclusive";
}

/** One that is worse settles it. Otherwise every one must be no worse, and there must be one. */
export function combineVerdicts(verdicts: readonly UpgradeVerdict[]): UpgradeVerdict {
  if (verdicts.includes("worse")) return "worse";
  return verdicts.length > 0 && verdicts.every((one) => one === "no worse") ? "no worse" : "inconclusive";
}
