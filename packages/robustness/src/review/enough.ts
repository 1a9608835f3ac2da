import type { Estimate } from "../resampling/estimate.ts";

/**
 * Why no conclusion may rest on a figure's reviewed estimate. Undefined if one may. A figure that does not depend on the
 * judge has no reviewed estimate and needs none, so do not ask about it.
 */
export function whyReviewIsNotEnough({ reviewed }: Pick<Estimate, "reviewed">): string | undefined {
  if (!reviewed) return "people have not reviewed it";
  return (
    reviewed.insufficient ?? (reviewed.low === null ? (reviewed.reason ?? "it has no interval") : undefined)
  );
}
