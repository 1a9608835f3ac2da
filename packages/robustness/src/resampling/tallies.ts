import { EvalkitError, type Graded, type Metric, type ScoredTrial } from "@evalkit/core";
import { messageOf } from "@evalkit/core/util/internal";

/** How many times each participant was picked in one draw. */
export type ParticipantCounts = ReadonlyMap<string, number>;

/** A model's trials, by scenario. */
export type Answers = ReadonlyMap<string, readonly ScoredTrial[]>;

/** Scenario ids, by case. Here a cluster is all the scenarios of one case, including its copies. */
export type Clusters = readonly (readonly string[])[];

/** Runs a plugin's code, and names the metric if it fails. */
export function withMetricErrors<Result>(metric: Metric<unknown>, run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    throw new EvalkitError("input", `The metric ${metric.name} failed: ${messageOf(error)}`, {
      hint: "Fix the plugin, then resume the run. Its grades are kept, so no model is called again.",
    });
  }
}

/**
 * Lists a cluster's trials for a metric. With `participantCounts`, each trial is repeated as often as its
 * participant was drawn.
 */
function toGraded(
  ids: readonly string[],
  answers: Answers,
  participantCounts?: ParticipantCounts,
): Graded<unknown>[] {
  const graded: Graded<unknown>[] = [];
  for (const id of ids) {
    const all = answers.get(id) ?? [];
    const trials = participantCounts
      ? all.flatMap((trial) =>
          new Array<ScoredTrial>(participantCounts.get(trial.participant ?? "") ?? 1).fill(trial),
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
  /** There is one column for each position in the tally, holding its value in every cluster. */
  columns: readonly Float64Array[];
  /** The number of clusters that the metric applies to. */
  n: number;
  /** Holds 1 for each of those clusters, and 0 for the others. */
  readonly applies: Uint8Array;
  /**
   * The sum of those clusters' sizes in scenarios, and the sum of the squared sizes, for the effective sample
   * size.
   */
  scenarios: number;
  squares: number;
}

function addTally(tallies: Tallies, cluster: readonly Graded<unknown>[], index: number, size: number): void {
  const tally = tallies.metric.tally(cluster);
  if (tally === null) return;
  if (tallies.n++ === 0) tallies.columns = tally.map(() => new Float64Array(size));
  if (tally.length !== tallies.columns.length) throw new Error("its tallies differ in length.");
  const scenarios = Math.round(cluster.reduce((total, { weight }) => total + weight, 0));
  tallies.applies[index] = 1;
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
  participantCounts?: ParticipantCounts,
): Tallies[] {
  const all = metrics.map(
    (metric): Tallies => ({
      metric,
      columns: [],
      n: 0,
      applies: new Uint8Array(clusters.length),
      scenarios: 0,
      squares: 0,
    }),
  );
  for (let index = 0; index < clusters.length; index++) {
    const cluster = toGraded(clusters[index] ?? [], answers, participantCounts);
    if (cluster.length === 0) continue;
    for (const tallies of all)
      withMetricErrors(tallies.metric, () => addTally(tallies, cluster, index, clusters.length));
  }
  return all;
}

/** The number of draws that are summed in one pass over a column. */
export const DRAWS_PER_BLOCK = 4;

/** How many times each cluster is picked in each draw of a block. The draws' counts are interleaved. */
export interface Block {
  readonly counts: Float64Array;
  /** The sum of each draw's counts, which is enough to sum a constant column. */
  readonly totals: readonly number[];
}

/**
 * Computes a column's weighted sum for each draw of a block. This loop is nearly all the cost of a bootstrap.
 * The processor can work on four independent sums at once, while a single sum would wait for each addition.
 */
export function sumBlock(column: Float64Array, counts: Float64Array, sums: Float64Array): void {
  // Destructuring these would make V8 allocate them on the heap.
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let i = 0, at = 0; i < column.length; i++, at += DRAWS_PER_BLOCK) {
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
