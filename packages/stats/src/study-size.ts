import { betaCdf } from "./beta.ts";

const POWER = 0.8;

/** The chance of `events` or fewer in `trials`. */
const binomialCdf = (events: number, trials: number, rate: number) =>
  events >= trials ? 1 : betaCdf(1 - rate, trials - events, events + 1);

/**
 * The fewest cases with which the 95% Clopper–Pearson upper bound is under `limit` in 80% of studies, if the true rate
 * is `rate`. Null if that takes more than `maxCases`.
 */
export function casesToBoundRate(rate: number, limit: number, maxCases: number): number | null {
  if (rate >= limit) return null;
  // The most events with which the bound is still under the limit. It never falls as cases are added.
  let allowed = -1;
  for (let cases = 1; cases <= maxCases; cases++) {
    if (binomialCdf(allowed + 1, cases, limit) > 0.025) continue;
    allowed++;
    if (binomialCdf(allowed, cases, rate) >= POWER) return cases;
  }
  return null;
}
