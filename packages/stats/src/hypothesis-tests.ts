import { betaCdf } from "./beta.ts";
import { tUpperTail } from "./distributions.ts";
import { mean, sum, variance } from "./summary.ts";
import { ROUNDING } from "./tolerance.ts";

/** The Welch–Satterthwaite degrees of freedom for a sum of independent variances. */
export function pooledDf(parts: readonly { variance: number; df: number }[]): number {
  return (
    sum(parts.map((part) => part.variance)) ** 2 / sum(parts.map((part) => part.variance ** 2 / part.df))
  );
}

/**
 * Welch's one-sided t test that x has the higher mean. Null if a side has fewer than two values, or nothing
 * varies.
 */
export function welchGreater(
  x: readonly number[],
  y: readonly number[],
): { t: number; df: number; p: number } | null {
  if (x.length < 2 || y.length < 2) return null;
  const sides = [x, y].map((side) => ({
    variance: (variance(side) ?? 0) / side.length,
    df: side.length - 1,
  }));
  const standardError = Math.sqrt(sum(sides.map((side) => side.variance)));
  if (standardError < ROUNDING) return null;
  const t = ((mean(x) ?? 0) - (mean(y) ?? 0)) / standardError;
  const df = pooledDf(sides);
  return { t, df, p: tUpperTail(t, df) };
}

/** The exact two-sided sign test. */
export function signTest(wins: number, losses: number): number {
  return wins === losses
    ? 1
    : Math.min(1, 2 * betaCdf(0.5, Math.max(wins, losses), Math.min(wins, losses) + 1));
}

/** The least two-sided p-value that an exact sign-flip test of this many pairs can give. */
export const smallestSignFlipP = (pairs: number) => 2 ** (1 - pairs);

/** Holm's adjusted p-values, in the order given. A null stays null, and is not counted as a test. */
export function holm(pValues: readonly (number | null)[]): (number | null)[] {
  const tests = pValues.flatMap((p, index) => (p === null ? [] : { p, index })).sort((a, b) => a.p - b.p);
  const adjusted = [...pValues];
  let largest = 0;
  for (const [step, { p, index }] of tests.entries()) {
    largest = Math.max(largest, Math.min(1, p * (tests.length - step)));
    adjusted[index] = largest;
  }
  return adjusted;
}
