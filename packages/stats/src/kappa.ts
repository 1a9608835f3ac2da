import { ROUNDING } from "./tolerance.ts";

const PENALTY = {
  quadratic: (distance: number) => distance * distance,
  linear: (distance: number) => distance,
  unweighted: (distance: number) => Math.sign(distance),
};

/**
 * Cohen's kappa from a square confusion matrix, flattened by rows. Counts may be fractional. Null where
 * chance alone would give no disagreement.
 */
export function kappa(confusion: ArrayLike<number>, weighting: keyof typeof PENALTY): number | null {
  const size = Math.sqrt(confusion.length);
  if (!Number.isInteger(size)) throw new RangeError("A confusion matrix must be square.");
  const penalty = PENALTY[weighting];
  let total = 0;
  let observed = 0;
  let expected = 0;
  const rows = new Array<number>(size).fill(0);
  const columns = new Array<number>(size).fill(0);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) {
      const count = confusion[i * size + j] ?? 0;
      rows[i] = (rows[i] ?? 0) + count;
      columns[j] = (columns[j] ?? 0) + count;
      total += count;
      observed += count * penalty(Math.abs(i - j));
    }
  }
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) expected += (rows[i] ?? 0) * (columns[j] ?? 0) * penalty(Math.abs(i - j));
  }
  return expected < ROUNDING ? null : 1 - (observed * total) / expected;
}
