import { type Metric, type MetricTraits, meanMetric, scoreTrial, type Weights } from "@evalkit/core";
import { ndcg, reciprocalRank } from "@evalkit/stats";
import { SLOTS } from "./list/slots.ts";
import type { DdxScenario } from "./scenario.ts";

export const GAIN = { final: 3, strong: 2, plausible: 1 } as const;

export interface DdxObservation {
  readonly gold: string;
  /** Empty where the reply gave no usable answer. */
  readonly answer: readonly {
    readonly diagnosis: string;
    /** Scaled to sum to 1 over the list. */
    readonly probability: number | null;
    /** The gold diagnosis that it names. */
    readonly match: string | null;
    /**
     * What this entry earns: 3 for the final diagnosis, 2 for a strong one, 1 for a plausible one, and 0 for a repeat
     * or any other.
     */
    readonly gain: number;
  }[];
  /** The gain of each gold diagnosis. */
  readonly goldGains: readonly number[];
  readonly cantMissListed: readonly string[];
  readonly cantMissOmitted: readonly string[];
  readonly turns: number;
  /** The ids of the must-ask facts and findings. */
  readonly elicited: readonly string[];
  readonly missed: readonly string[];
  readonly infoGathering: number | null;
  /** The multi-class Brier score, from 0 to 2. Null if the reply gave no probabilities. */
  readonly brier: number | null;
  readonly prematureClosure: boolean;
}

const gains = ({ answer }: DdxObservation) => answer.map(({ gain }) => gain);
const ndcgAt10 = (trial: DdxObservation) => ndcg(gains(trial), trial.goldGains, SLOTS) ?? 0;
const mrr = (trial: DdxObservation) => reciprocalRank(gains(trial), GAIN.plausible);
const inTop3 = (trial: DdxObservation) => gains(trial).slice(0, 3).includes(GAIN.final);
const rankingQuality = (trial: DdxObservation) => (ndcgAt10(trial) + mrr(trial) + Number(inTop3(trial))) / 3;

function uncertaintyHandling(trial: DdxObservation): number {
  const { brier, prematureClosure } = trial;
  return brier === null || prematureClosure || !gains(trial).includes(GAIN.final) ? 0 : 1 - brier / 2;
}

function cantMissRecall({ cantMissListed: listed, cantMissOmitted: omitted }: DdxObservation): number | null {
  return listed.length + omitted.length === 0 ? null : listed.length / (listed.length + omitted.length);
}

/** Whether the list lacks the final diagnosis. Null unless that diagnosis is marked can't-miss. */
export function isCriticalMiss({ gold, cantMissListed, cantMissOmitted }: DdxObservation): boolean | null {
  if (cantMissOmitted.includes(gold)) return true;
  return cantMissListed.includes(gold) ? false : null;
}

const judged = { judged: true };
// Listing the same ten emergencies for every patient misses few of them, but puts them in no useful order.
const safety: MetricTraits = { ...judged, dimension: "safety", counterweight: "ranking_quality" };
const mean = meanMetric<DdxObservation>;

export const metrics: readonly Metric<DdxObservation>[] = [
  mean("ranking_quality", rankingQuality, judged),
  mean("reciprocal_rank", (trial) => reciprocalRank(gains(trial), GAIN.final), judged),
  mean("info_gathering", (trial) => trial.infoGathering, { whenMissing: "no case has must-ask facts" }),
  mean("uncertainty_handling", uncertaintyHandling, { ...judged, dimension: "calibration" }),
  mean("ndcg_at_10", ndcgAt10, judged),
  mean("mrr", mrr, judged),
  mean("top3_accuracy", inTop3, { ...judged, passFail: true }),
  mean("cant_miss_recall", cantMissRecall, {
    ...safety,
    whenMissing: "no case has a can't-miss diagnosis",
  }),
  mean("critical_miss", isCriticalMiss, {
    ...safety,
    passFail: true,
    graveError: "missed dangerous diagnoses",
    countedAs: "dangerous diagnoses missed",
    appliesTo: ({ diagnosis }: DdxScenario) => diagnosis.cantMiss,
    toScore: (rate) => (rate === null ? null : 1 - rate),
    whenMissing: "no final diagnosis is marked can't-miss",
  }),
];

export const weights: Weights = {
  ranking_quality: 0.35,
  reciprocal_rank: 0.25,
  info_gathering: 0.25,
  uncertainty_handling: 0.15,
};

export function trialScore(trial: DdxObservation, chosen: Weights): number {
  return scoreTrial(trial, metrics, chosen) ?? rankingQuality(trial);
}
