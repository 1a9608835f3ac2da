import type { Interval } from "./clopper-pearson.ts";
import { pearson } from "./correlation.ts";
import { fQuantile } from "./distributions.ts";
import { sum, sumOfSquares, variance } from "./summary.ts";
import { NEGLIGIBLE_SD, ROUNDING } from "./tolerance.ts";

type Rows = readonly (readonly number[])[];

export interface Reliability {
  readonly value: number;
  /** The 95% interval. Null if its width would be zero. */
  readonly interval: Interval | null;
}

const columnsOf = (rows: Rows) => (rows[0] ?? []).map((_, item) => rows.map((row) => row[item] ?? 0));
const NEGLIGIBLE_VARIANCE = NEGLIGIBLE_SD ** 2;

/** Cronbach's alpha of subjects (rows) by items, with Feldt's 95% interval. */
export function cronbachAlpha(rows: Rows): Reliability | null {
  const items = columnsOf(rows);
  const total = variance(rows.map(sum)) ?? 0;
  if (items.length < 2 || total < NEGLIGIBLE_VARIANCE) return null;
  const itemVariances = sum(items.map((item) => variance(item) ?? 0));
  const value = (items.length / (items.length - 1)) * (1 - itemVariances / total);
  const bound = (p: number) =>
    1 - (1 - value) * fQuantile(p, rows.length - 1, (rows.length - 1) * (items.length - 1));
  return { value, interval: 1 - value < ROUNDING ? null : { low: bound(0.975), high: bound(0.025) } };
}

/**
 * Each item's correlation with the sum of the other items. `groups` gives each item a name, and items with the same name
 * are left out of each other's sums.
 */
export function itemRestCorrelations(rows: Rows, groups: readonly string[] = []): (number | null)[] {
  const totals = rows.map(sum);
  const items = columnsOf(rows);
  const groupSums = new Map<string | number, number[]>();
  for (const [index, item] of items.entries()) {
    const before = groupSums.get(groups[index] ?? index);
    groupSums.set(
      groups[index] ?? index,
      item.map((score, subject) => score + (before?.[subject] ?? 0)),
    );
  }
  return items.map((item, index) => {
    const own = groupSums.get(groups[index] ?? index);
    return pearson(
      item,
      totals.map((total, subject) => total - (own?.[subject] ?? 0)),
    );
  });
}

/**
 * ICC(1,1) of targets (rows) by repeats, with its 95% interval (Shrout and Fleiss 1979). If some rows are variants of
 * others, `independent` is the number of targets that the interval may count.
 */
export function icc(rows: Rows, independent = rows.length): Reliability | null {
  const [n, k] = [rows.length, rows[0]?.length ?? 0];
  if (independent < 2 || k < 2) return null;
  const between = k * (variance(rows.map((row) => sum(row) / k)) ?? 0);
  const within = sum(rows.map(sumOfSquares)) / (n * (k - 1));
  if (within < NEGLIGIBLE_VARIANCE)
    return between < NEGLIGIBLE_VARIANCE ? null : { value: 1, interval: null };
  const fromRatio = (ratio: number) => (ratio - 1) / (ratio + k - 1);
  const bound = (p: number) =>
    fromRatio(between / within / fQuantile(p, independent - 1, independent * (k - 1)));
  const interval = between < NEGLIGIBLE_VARIANCE ? null : { low: bound(0.975), high: bound(0.025) };
  return { value: fromRatio(between / within), interval };
}
