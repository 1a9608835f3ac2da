import {
  type BenchmarkScores,
  type Metric,
  meanMetric,
  type ScoredTrial,
  type ScoreTable,
  type Weights,
} from "evalkit";
import type { Random } from "evalkit/stats";

export const normal = (random: Random) =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

export interface Design {
  readonly models: number;
  readonly scenarios: number;
  readonly repeats: number;
  readonly metrics?: readonly Metric<unknown>[];
  readonly weights?: Weights;
  /** Spreads the scenarios over the three tiers. */
  readonly tiers?: boolean;
  /** Treats each model as a group of human participants. */
  participant?(model: number, scenario: number, repeat: number): number;
}

type Trial = (model: number, scenario: number, repeat: number) => Pick<ScoredTrial, "observation" | "score">;

export const plain = (score: number) => ({ observation: score, score });

/** One benchmark's grades. By default its one metric is the mean score. */
export function madeUpTable(design: Design, trial: Trial): ScoreTable {
  const ids = times(design.scenarios, (index) => `s${String(index).padStart(5, "0")}`);
  const names = times(design.models, (index) => `m${index}`);
  const trialsOf = (model: number) =>
    ids.flatMap((scenario, index) =>
      times(
        design.repeats,
        (repeat): ScoredTrial => ({
          scenario,
          repeat,
          participant: design.participant?.(model, index, repeat).toString(),
          outcome: "scored",
          ...trial(model, index, repeat),
        }),
      ),
    );
  const benchmark: BenchmarkScores = {
    name: "made-up",
    weight: 1,
    metrics: design.metrics ?? [meanMetric("score", Number)],
    weights: design.weights ?? { score: 1 },
    scenarios: ids.map((id, index) => ({
      id,
      tags: [],
      tier: (design.tiers && (["A", "B", "C"] as const)[index % 3]) || "A",
    })),
    heldOut: new Set(),
    entries: new Map(names.map((name, model) => [name, { trials: trialsOf(model), outcomes: {} }])),
  };
  return { models: names.map((name) => ({ name, baseline: false })), benchmarks: [benchmark] };
}

export const report = (line: string) => process.stdout.write(`${line}\n`);

/** Gives a share as a percentage. If it is outside its target, the process will exit 1. */
export function describeShare(share: number, target?: readonly [number, number]): string {
  const met = !target || (share >= target[0] && share <= target[1]);
  if (!met) process.exitCode = 1;
  return `${(100 * share).toFixed(1)}%${target ? ` (target ${Math.round(100 * target[0])}% to ${Math.round(100 * target[1])}%: ${met ? "met" : "MISSED"})` : ""}`;
}
