import type { Reliability } from "@evalkit/stats/internal";
import { type Estimate, withoutInterval } from "../resampling/estimate.ts";

export interface ReliabilityEstimate extends Estimate {
  /** The value is under the threshold. */
  readonly flagged: boolean;
  /** True if the interval includes the threshold or is missing. `flagged` is then no evidence either way. */
  readonly inconclusive: boolean;
}

export function reliabilityEstimate(
  found: Reliability | null,
  n: number,
  threshold: number,
  reasons: { readonly noValue: string; readonly noInterval: string },
): ReliabilityEstimate {
  if (!found) return { ...withoutInterval(null, n, reasons.noValue), flagged: false, inconclusive: true };
  const { value, interval } = found;
  return {
    ...(interval ? { value, ...interval, n, method: "f" } : withoutInterval(value, n, reasons.noInterval)),
    flagged: value < threshold,
    inconclusive: !interval || (interval.low < threshold && interval.high >= threshold),
  };
}
