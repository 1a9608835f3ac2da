import { EvalkitError, type Graded, type Metric, type ScoredTrial } from "@evalkit/core";
import { messageOf } from "@evalkit/core/util/internal";
import type { Attendance } from "./draws.ts";

/** A model's trials, by scenario. */
export type Answers = ReadonlyMap<string, readonly ScoredTrial[]>;

/** Scenario ids, by cluster. */
export type Clusters = readonly (readonly string[])[];

/** Runs a plugin's code, and names the metric if it fails. */
export function inMetric<Result>(metric: Metric<unknown>, run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    throw new EvalkitError("input", `The metric ${metric.name} failed: ${messageOf(error)}`, {
      hint: "Mend the plugin. The run's grades are kept, so resuming it calls no model again.",
    });
  }
}

/** A cluster as a metric sees it. With `attendance`, each answer stands as often as its participant was drawn. */
function toGraded(ids: readonly string[], answers: Answers, attendance?: Attendance): Graded<unknown>[] {
  const graded: Graded<unknown>[] = [];
  for (const id of ids) {
    const all = answers.get(id) ?? [];
    const trials = attendance
      ? all.flatMap((trial) =>
          new Array<ScoredTrial>(attendance.get(trial.participant ?? "") ?? 1).fill(trial),
        )
      : all;
    for (const { scenario, repeat, outcome, observation } of trials) {
      graded.push({ scenario, repeat, outcome, observation, weight: 1 / trials.length });
    }
  }
  return graded;
}

/** One metric's tallies of one model. */
export interface Tallies {
  readonly metric: Metric<unknown>;
  /** For each count in the tally, its value in every cluster. */
  columns: readonly Float64Array[];
  /** The clusters to which the metric applies. */
  n: number;
  /** The sum of those clusters' sizes in scenarios, and of the sizes' squares. */
  scenarios: number;
  squares: number;
}

function addTally(tallies: Tallies, cluster: readonly Graded<unknown>[], index: number, size: number): void {
  const tally = tallies.metric.tally(cluster);
  if (tally === null) return;
  if (tallies.n++ === 0) tallies.columns = tally.map(() => new Float64Array(size));
  if (tally.length !== tallies.columns.length) throw new Error("its tallies differ in length.");
  const scenarios = Math.round(cluster.reduce((total, { weight }) => total + weight, 0));
  tallies.scenarios += scenarios;
  tallies.squares += scenarios ** 2;
  for (let at = 0; at < tally.length; at++) {
    const count = tally[at] as number;
    if (!Number.isFinite(count)) throw new Error(`its tally holds ${count}.`);
    (tallies.columns[at] as Float64Array)[index] = count;
  }
}

export function tallyAll(
  metrics: readonly Metric<unknown>[],
  clusters: Clusters,
  answers: Answers,
  attendance?: Attendance,
): Tallies[] {
  const all = metrics.map((metric): Tallies => ({ metric, columns: [], n: 0, scenarios: 0, squares: 0 }));
  for (let index = 0; index < clusters.length; index++) {
    const cluster = toGraded(clusters[index] ?? [], answers, attendance);
    if (cluster.length === 0) continue;
    for (const tallies of all)
      inMetric(tallies.metric, () => addTally(tallies, cluster, index, clusters.length));
  }
  return all;
}

/** Draws that are summed in one pass over a column. */
export const BLOCK = 4;

/** How often each cluster counts in `BLOCK` draws, interleaved. */
export interface Block {
  readonly counts: Float64Array;
  /** Each draw's total, which is all that a column of equal values needs. */
  readonly totals: readonly number[];
}

/**
 * The sums of a column under `BLOCK` draws, whose counts are interleaved. This loop is nearly all the cost of a
 * bootstrap, and four independent sums keep the processor busy where one would wait for each addition.
 */
export function sumBlock(column: Float64Array, counts: Float64Array, sums: Float64Array): void {
  // Not destructured, or V8 would box them.
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let i = 0, at = 0; i < column.length; i++, at += BLOCK) {
    const value = column[i] as number;
    a += value * (counts[at] as number);
    b += value * (counts[at + 1] as number);
    c += value * (counts[at + 2] as number);
    d += value * (counts[at + 3] as number);
  }
  sums[0] = a;
  sums[1] = b;
  sums[2] = c;
  sums[3] = d;
}
