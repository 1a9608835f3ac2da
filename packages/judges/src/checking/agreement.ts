import { type BenchmarkScores, type Choice, type Metric, meanMetric, type ScoredTrial } from "@evalkit/core";
import { byCodeUnit, canonicalJson } from "@evalkit/core/util/internal";
import { kappa } from "@evalkit/stats";
import { macroF1, mean, pairedIcc } from "@evalkit/stats/internal";

export interface LabelledItem {
  readonly id: string;
  /** Identifies the item's question. The items of one question are resampled together. */
  readonly cluster: string;
  readonly people: readonly Choice[];
  /** Absent where the judge declined or failed. */
  readonly judge: Choice | undefined;
}

type Pair = readonly [Choice, Choice];

const isScale = (choices: readonly Choice[]) =>
  choices.length > 2 && choices.every((one) => typeof one === "number");

const whenMissing = "every label is the same";
const exactAgreement = meanMetric<Pair>("agreement", ([a, b]) => a === b);

const iccMetric: Metric<Pair> = {
  name: "icc",
  whenMissing,
  tally(cluster) {
    let sums = [0, 0, 0, 0];
    for (const { observation, weight } of cluster) {
      const [a = 0, b = 0] = observation.map(Number);
      const terms = [1, (a + b) / 2, ((a + b) / 2) ** 2, (a - b) ** 2];
      sums = terms.map((term, at) => (sums[at] ?? 0) + weight * term);
    }
    return sums;
  },
  value: (sums) => pairedIcc(sums[0] ?? 0, sums[1] ?? 0, sums[2] ?? 0, sums[3] ?? 0),
};

function metricsFor(choices: readonly Choice[]): Metric<Pair>[] {
  if (isScale(choices)) return [iccMetric, exactAgreement];
  const tally: Metric<Pair>["tally"] = (cluster) => {
    const confusion = new Array<number>(choices.length ** 2).fill(0);
    for (const { observation, weight } of cluster) {
      const [a, b] = observation;
      const cell = choices.indexOf(a) * choices.length + choices.indexOf(b);
      confusion[cell] = (confusion[cell] ?? 0) + weight;
    }
    return confusion;
  };
  return [
    { name: "macro_f1", tally, value: macroF1 },
    { name: "kappa", whenMissing, tally, value: (confusion) => kappa(confusion, "unweighted") },
    exactAgreement,
  ];
}

const LABEL_PAIRS = {
  judge: ({ judge, people }: LabelledItem): Pair[] =>
    judge === undefined ? [] : people.map((person) => [person, judge]),
  people: ({ people }: LabelledItem): Pair[] =>
    people.flatMap((a, at) => people.toSpliced(at, 1).map((b): Pair => [a, b])),
};

/**
 * Builds a benchmark whose trials are pairs of labels: the judge's with each person's, or each person's with
 * every other person's. Both compare with one person at a time, so their figures are comparable.
 */
export function agreementScores(
  side: keyof typeof LABEL_PAIRS,
  items: readonly LabelledItem[],
  choices: readonly Choice[],
): BenchmarkScores {
  const paired = items
    .filter((item) => LABEL_PAIRS[side](item).length > 0)
    .sort((a, b) => byCodeUnit(a.id, b.id));
  const trials = paired.flatMap((item) =>
    LABEL_PAIRS[side](item)
      .sort((a, b) => byCodeUnit(canonicalJson(a), canonicalJson(b)))
      .map(
        (observation, repeat): ScoredTrial => ({
          scenario: item.id,
          repeat,
          outcome: "scored",
          observation,
          score: 0,
        }),
      ),
  );
  return {
    name: "agreement",
    weight: 1,
    metrics: metricsFor(choices),
    weights: { agreement: 1 },
    scenarios: paired.map(({ id, cluster }) => ({ id, cluster, tags: [], tier: "A" })),
    heldOut: new Set(),
    entries: new Map([[side, { trials, outcomes: {} }]]),
  };
}

/**
 * The judge's mean distance from the people's labels, from 0 to 1. Choices count as ordered, so "full" is
 * farther from "none" than "partial" is.
 */
export function disagreement({ judge, people }: LabelledItem, choices: readonly Choice[]): number {
  if (judge === undefined) return 0;
  const distances = people.map((person) => Math.abs(choices.indexOf(person) - choices.indexOf(judge)));
  return (mean(distances) ?? 0) / Math.max(1, choices.length - 1);
}
