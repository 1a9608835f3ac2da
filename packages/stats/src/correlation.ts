import { mean, sumOfSquares } from "./summary.ts";
import { NEGLIGIBLE_SD } from "./tolerance.ts";

/** Pearson's correlation. Null where either side is constant. */
export function pearson(x: readonly number[], y: readonly number[]): number | null {
  const [spreadX, spreadY] = [Math.sqrt(sumOfSquares(x)), Math.sqrt(sumOfSquares(y))];
  if (spreadX < NEGLIGIBLE_SD || spreadY < NEGLIGIBLE_SD) return null;
  const [centreX, centreY] = [mean(x) ?? 0, mean(y) ?? 0];
  const crossProducts = x.reduce((total, value, i) => total + (value - centreX) * ((y[i] ?? 0) - centreY), 0);
  return Math.max(-1, Math.min(1, crossProducts / (spreadX * spreadY)));
}

/** Kendall's tau-b, which allows for ties. Null where either side is constant. */
export function kendallTau(x: readonly number[], y: readonly number[]): number | null {
  let agreement = 0;
  let untiedX = 0;
  let untiedY = 0;
  for (let i = 0; i < x.length; i++) {
    for (let j = 0; j < i; j++) {
      const a = Math.sign((x[i] ?? 0) - (x[j] ?? 0));
      const b = Math.sign((y[i] ?? 0) - (y[j] ?? 0));
      agreement += a * b;
      untiedX += a * a;
      untiedY += b * b;
    }
  }
  return untiedX && untiedY ? agreement / Math.sqrt(untiedX * untiedY) : null;
}
