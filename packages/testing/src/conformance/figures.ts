import type { Benchmark, Graded, Metric } from "@evalkit/core";
import type { Trial } from "./trial.ts";

export const TOLERANCE = 1e-6;

/** Copies a trial `count` times, as repeats of a scenario that has `total` repeats. They are numbered from `first`. */
export function asRepeats({ scenario, outcome, observation }: Trial, count = 1, total = count, first = 1) {
  return Array.from(
    { length: count },
    (_, at): Graded<unknown> => ({
      scenario: scenario.id,
      repeat: first + at,
      outcome,
      observation,
      weight: 1 / total,
    }),
  );
}

export const sumTallies = (tallies: readonly (readonly number[])[]) =>
  tallies.reduce<number[]>((sums, tally) => tally.map((count, at) => count + (sums[at] ?? 0)), []);

/** A metric's figure for one trial alone. */
export function figureOf(metric: Metric<unknown>, trial: Trial): number | null {
  const tally = metric.tally(asRepeats(trial));
  return tally && metric.value(tally);
}

/** The metrics whose scores enter a ranking. */
export const rankedMetrics = ({ metrics, weights }: Benchmark) =>
  metrics.filter(({ name, dimension }) => weights[name] || dimension);

export const formatValue = (value: unknown): string =>
  Array.isArray(value)
    ? `[${value.map(formatValue).join(", ")}]`
    : String(typeof value === "number" ? Number(value.toPrecision(4)) : value);
