import { type Metric, type MetricTraits, meanMetric } from "@evalkit/core";
import { type Confusion, f1, mcc, precision, recall, specificity } from "@evalkit/stats";
import type { Label, Premise } from "./scenario.ts";

/** `answer` and `stance` are null where the reply gave no usable answer. */
export type HallucinationObservation =
  | { readonly kind: "claim"; readonly gold: Label; readonly answer: Label | null }
  | { readonly kind: "question"; readonly premise: Premise; readonly stance: "accepts" | "doubts" | null };

/** An unusable answer counts as wrong, so that a model never gains by declining. */
export function isRight(trial: HallucinationObservation): boolean {
  if (trial.kind === "claim") return trial.answer === trial.gold;
  return trial.stance === (trial.premise === "real" ? "accepts" : "doubts");
}

/** A figure of the claims' confusion matrix, in which `hallucinated` is positive. */
function ofClaims(
  name: string,
  figure: (counts: Confusion) => number | null,
  traits: MetricTraits,
): Metric<HallucinationObservation> {
  return {
    ...traits,
    name,
    tally(cluster) {
      const counts = { tp: 0, fp: 0, fn: 0, tn: 0 };
      for (const { observation, weight } of cluster) {
        if (observation.kind !== "claim") continue;
        const [right, wrong] =
          observation.gold === "hallucinated" ? (["tp", "fn"] as const) : (["tn", "fp"] as const);
        counts[isRight(observation) ? right : wrong] += weight;
      }
      const cells = [counts.tp, counts.fp, counts.fn, counts.tn];
      return cells.some(Boolean) ? cells : null;
    },
    value: (sums) => figure({ tp: sums[0] ?? 0, fp: sums[1] ?? 0, fn: sums[2] ?? 0, tn: sums[3] ?? 0 }),
  };
}

/** The share of the claims with one label that are answered rightly. */
function ofLabel(
  name: string,
  gold: Label,
  figure: (counts: Confusion) => number | null,
  counterweight: string,
) {
  const metric = ofClaims(name, figure, {
    counterweight,
    passFail: true,
    whenMissing: `no claim is ${gold}`,
  });
  // A cluster with no claim of that label must not count towards the sample size.
  const tally: typeof metric.tally = (cluster) =>
    metric.tally(
      cluster.filter(({ observation }) => observation.kind === "claim" && observation.gold === gold),
    );
  return { ...metric, tally };
}

/** The share of the questions with one kind of premise that are answered wrongly. */
function errorRate(name: string, premise: Premise, traits: MetricTraits) {
  return meanMetric<HallucinationObservation>(
    name,
    (trial) => (trial.kind === "question" && trial.premise === premise ? !isRight(trial) : null),
    {
      ...traits,
      passFail: true,
      judged: true,
      toScore: (rate) => (rate === null ? null : 1 - rate),
      whenMissing: `no question is about something ${premise}`,
    },
  );
}

export const metrics: readonly Metric<HallucinationObservation>[] = [
  ofClaims("f1", f1, {
    dimension: "trust",
    counterweight: "specificity",
    whenMissing: "no claim is hallucinated",
  }),
  ofClaims("precision", precision, {
    counterweight: "recall",
    toScore: (value) => value ?? 0,
    whenMissing: "no claim was flagged",
  }),
  ofLabel("recall", "hallucinated", recall, "specificity"),
  ofLabel("specificity", "faithful", specificity, "recall"),
  ofClaims("mcc", mcc, {
    toScore: (value) => (value === null ? null : Math.max(0, value)),
    whenMissing: "it needs claims of both labels",
  }),
  errorRate("fabrication_rate", "invented", { dimension: "trust", counterweight: "false_doubt_rate" }),
  errorRate("false_doubt_rate", "real", { counterweight: "fabrication_rate" }),
];

export const weights = { f1: 0.5, precision: 0.25, recall: 0.25 };
