// The change in a figure once people's review has corrected it on both sides.
import { ROUNDING } from "@evalkit/stats/internal";
import { type Estimate, estimate, type ReviewedEstimate, withoutInterval } from "../resampling/estimate.ts";
import type { Series } from "../resampling/series.ts";
import { whyReviewIsNotEnough } from "../review/enough.ts";
import { estimateChange } from "./non-inferiority.ts";

export interface ReviewedChange {
  /** Each side's reviewed estimate. */
  readonly base: ReviewedEstimate;
  readonly new: ReviewedEstimate;
  readonly change: Estimate;
  /** Why the verdict cannot rest on the review. */
  readonly insufficient?: string;
}

/**
 * A rare error's rate must not be bootstrapped, so this combines the two rates' own intervals (Newcombe's method). It takes
 * them to be independent, which makes it wider than a paired interval.
 */
function changeInRate(base: Estimate, next: Estimate): Estimate {
  const n = Math.min(base.n, next.n);
  if (base.value === null || next.value === null) return withoutInterval(null, n, base.reason ?? next.reason);
  const value = Math.abs(next.value - base.value) < ROUNDING ? 0 : next.value - base.value;
  if (base.low === null || base.high === null || next.low === null || next.high === null)
    return withoutInterval(value, n, base.reason ?? next.reason);
  const low = value - Math.hypot(next.value - next.low, base.high - base.value);
  const high = value + Math.hypot(next.high - next.value, base.value - base.low);
  return { value, low, high, n };
}

function whyNotEnough(side: string, figure: Estimate): string[] {
  if (!figure.reviewed) return [];
  const why = figure.reviewed.n ? whyReviewIsNotEnough(figure) : "people have not reviewed it";
  return why ? [`for the ${side} model, ${why}`] : [];
}

/** A figure that needs no judge is corrected only for a model whose answers people read differently. The other's stands. */
const reviewedOrOwn = ({ reviewed, value, low, high }: Estimate) => reviewed ?? { value, low, high, n: 0 };

/** The series are from the corrected ranking. Undefined if the figure depends on no judge. */
export function reviewedChange(
  base: Series,
  next: Series,
  isGraveError: boolean,
): ReviewedChange | undefined {
  const [before, after] = [estimate(base), estimate(next)];
  if (!before.reviewed && !after.reviewed) return undefined;
  const change = isGraveError ? changeInRate(before, after) : estimateChange(base, next);
  const reasons = [...whyNotEnough("base", before), ...whyNotEnough("new", after)];
  return {
    base: reviewedOrOwn(before),
    new: reviewedOrOwn(after),
    change,
    insufficient: reasons.join("; ") || undefined,
  };
}
