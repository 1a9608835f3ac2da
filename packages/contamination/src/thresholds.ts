import type { CheckTarget } from "./check-target.ts";
import type { Status } from "./ledger/format.ts";
import { normalise } from "./normalise.ts";

export interface Thresholds {
  readonly flag: number;
  readonly review?: number;
  /** A lower cosine is also listed for review, if the n-gram score with the same document is high enough. */
  readonly withWording?: { readonly similarity: number; readonly ngram: number };
}

export const NGRAM_THRESHOLDS: Thresholds = { flag: 0.7, review: 0.5 };
const SEMANTIC_FLAG = 0.85;
/** What a cosine means depends on the encoder, so only one that was measured has thresholds for review. */
const CALIBRATED = [
  { encoder: /all-minilm-l6-v2/i, review: 0.81, withWording: { similarity: 0.7, ngram: 0.25 } },
];
const MIN_TEXT_LENGTH = 200;

export function semanticThresholds(encoder: string, chosen: Partial<Thresholds> = {}): Thresholds {
  const { review, withWording } =
    chosen.review === undefined ? (CALIBRATED.find((one) => one.encoder.test(encoder)) ?? chosen) : chosen;
  return { flag: chosen.flag ?? SEMANTIC_FLAG, review, withWording };
}

/** The cosine from which a match with this n-gram score is a hit. */
export function reviewThreshold({ flag, review = flag, withWording }: Thresholds, ngram: number): number {
  return Math.min(flag, withWording && ngram >= withWording.ngram ? withWording.similarity : review);
}

export const isShort = ({ text }: CheckTarget) => text.replace(/\s+/g, " ").length < MIN_TEXT_LENGTH;

/** Whether the reference's name, such as "MedQA (train.jsonl)", has the words of what the scenario derives from. */
function derivesFrom({ scenario }: CheckTarget, reference: string): boolean {
  const [lineage = "", name = ""] = [
    scenario.provenance?.derivedFrom ?? "",
    reference.replace(/\.\w+\)?$/, ""),
  ].map((one) => ` ${normalise(one)} `);
  const corpus = /^ (medqa|pubmedqa|healthbench) /.exec(name)?.[0] ?? name;
  return lineage.trim() !== "" && (name.includes(lineage) || lineage.includes(corpus));
}

/**
 * The status for a score against one reference. A match is expected, and not flagged, only with the source that the
 * scenario says it derives from.
 */
export function statusForScore(
  target: CheckTarget,
  layer: "ngram" | "semantic",
  reference: string,
  score: number,
  { flag, review = flag }: Thresholds,
): Status {
  if (derivesFrom(target, reference)) return "derived";
  // A short text may consist of a few common phrases, so its n-gram score is unreliable.
  if (score >= flag && (layer === "semantic" || !isShort(target))) return "flagged";
  if (isShort(target)) return "too_short";
  if (score >= review) return "review";
  return target.scenario.provenance?.derivedFrom ? "derived" : "clear";
}
