import { betaQuantile } from "./beta.ts";
import { ROUNDING } from "./tolerance.ts";

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** The exact 95% interval of a proportion. `successes` may be fractional, as an average of repeats is. */
export function clopperPearson(successes: number, trials: number): Interval {
  const failures = trials - successes;
  return {
    low: successes < ROUNDING ? 0 : betaQuantile(0.025, successes, failures + 1),
    high: failures < ROUNDING ? 1 : betaQuantile(0.975, successes + 1, failures),
  };
}
