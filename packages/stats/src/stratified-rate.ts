import type { Interval } from "./clopper-pearson.ts";
import type { Random } from "./random.ts";
import { quantile } from "./summary.ts";

export interface RateStratum {
  /** Its effective number of cases. A stratum's share of the rate is its share of these. */
  readonly size: number;
  /** The effective number of its cases that were reviewed, and the rate that was found in them. */
  readonly reviewed: number;
  readonly rate: number;
  /** The share of it of which the review says nothing. That is error-free in the lower bound, and all errors in the upper. */
  readonly unknown: number;
}

const DRAWS = 4000;

/** Marsaglia and Tsang (2000). */
function drawGamma(shape: number, random: Random): number {
  if (shape < 1) return drawGamma(shape + 1, random) * (1 - random()) ** (1 / shape);
  const d = shape - 1 / 3;
  for (;;) {
    const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    const v = (1 + normal / Math.sqrt(9 * d)) ** 3;
    if (v > 0 && Math.log(1 - random()) < normal ** 2 / 2 + d * (1 - v + Math.log(v))) return d * v;
  }
}

/**
 * The 95% interval of q·a + (1 − q)·b, and of the same sum over more strata. The strata's shares and their rates are each
 * drawn from their Jeffreys posterior. A bootstrap would not do, since it gives a rate of 0 no width.
 *
 * As in the Jeffreys interval of one rate, a stratum in which no error was found counts as 0 in the lower bound, and one
 * with only errors as 1 in the upper. Otherwise the prior alone would lift the lower bound above a rare error's rate.
 */
export function stratifiedRateInterval(strata: readonly RateStratum[], random: Random): Interval {
  const [lows, highs] = [new Float64Array(DRAWS), new Float64Array(DRAWS)];
  for (let draw = 0; draw < DRAWS; draw++) {
    let [total, least, most] = [0, 0, 0];
    for (const { size, reviewed, rate, unknown } of strata) {
      const share = drawGamma(size + 0.5, random);
      const events = drawGamma(reviewed * rate + 0.5, random);
      const drawn = events / (events + drawGamma(reviewed * (1 - rate) + 0.5, random));
      total += share;
      least += share * (1 - unknown) * (rate > 0 ? drawn : 0);
      most += share * ((1 - unknown) * (rate < 1 ? drawn : 1) + unknown);
    }
    lows[draw] = least / total;
    highs[draw] = most / total;
  }
  return { low: quantile(lows.sort(), 0.025) ?? 0, high: quantile(highs.sort(), 0.975) ?? 1 };
}
