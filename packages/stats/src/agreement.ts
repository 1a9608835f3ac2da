import { mean, sum } from "./summary.ts";
import { ROUNDING } from "./tolerance.ts";

/**
 * Krippendorff's alpha for nominal data, from each unit's ratings. Units with fewer than two ratings are left
 * out.
 */
export function nominalAlpha(units: readonly (readonly unknown[])[]): number | null {
  const unequalPairs = (values: readonly unknown[]) => {
    const counts = new Map<unknown, number>();
    for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
    return values.length ** 2 - sum([...counts.values()].map((count) => count ** 2));
  };
  const rated = units.filter((unit) => unit.length > 1);
  const all = rated.flat();
  const expected = unequalPairs(all);
  const observed = sum(rated.map((unit) => unequalPairs(unit) / (unit.length - 1)));
  return expected === 0 ? null : 1 - ((all.length - 1) * observed) / expected;
}

/** The mean F1 of the classes that occur, from a square confusion matrix flattened by rows. */
export function macroF1(confusion: ArrayLike<number>): number | null {
  const classes = Array.from({ length: Math.sqrt(confusion.length) }, (_, index) => index);
  const cell = (row: number, column: number) => confusion[row * classes.length + column] ?? 0;
  const scores = classes.flatMap((own) => {
    const uses = sum(classes.map((other) => cell(own, other) + cell(other, own)));
    return uses < ROUNDING ? [] : (2 * cell(own, own)) / uses;
  });
  return mean(scores);
}

/** ICC(1,1) of pairs of ratings, from the sums of 1, m, m² and (a − b)², where m is a pair's mean. */
export function pairedIcc(
  count: number,
  sumOfMeans: number,
  sumOfSquaredMeans: number,
  sumOfSquaredDifferences: number,
): number | null {
  if (count < 2) return null;
  const between = (2 * (sumOfSquaredMeans - sumOfMeans ** 2 / count)) / (count - 1);
  const within = sumOfSquaredDifferences / 2 / count;
  return between + within < 1e-9 ? null : (between - within) / (between + within);
}
