import { expect, it } from "vitest";
import { fixture } from "../../../tests/support/files.ts";
import { seededRandom } from "./random.ts";
import { stratifiedRateInterval } from "./stratified-rate.ts";

const intervalOf = (strata) => stratifiedRateInterval(strata, seededRandom(1));

it.each(fixture("golden/stats/review.json").rates)("agrees with SciPy's draws: %#", ({ input, expected }) => {
  const { low, high } = intervalOf(input);
  // The bounds come from 4,000 draws, so they carry some noise.
  expect(Math.abs(low / expected.low - 1)).toBeLessThan(0.15);
  expect(Math.abs(high / expected.high - 1)).toBeLessThan(0.05);
});

it("gives 0 of 15 the Jeffreys interval, from 0 to 0.152", () => {
  const { low, high } = intervalOf([{ size: 200, reviewed: 15, rate: 0, unknown: 0 }]);
  expect(low).toBe(0);
  expect(Math.abs(high - 0.152)).toBeLessThan(0.015);
});

it("counts a stratum that nobody reviewed as free of errors in the lower bound, and all errors in the upper", () => {
  const { low, high } = intervalOf([
    { size: 9e6, reviewed: 9e6, rate: 0.2, unknown: 0 },
    { size: 1e6, reviewed: 0, rate: 0.5, unknown: 1 },
  ]);
  expect(low).toBeCloseTo(0.18, 2);
  expect(high).toBeCloseTo(0.28, 2);
});
