import type { Embedder, SetupContext } from "@evalkit/core";
import type { ContentCache } from "./cache.ts";
import type { CheckTarget } from "./check-target.ts";
import type { Finding, Layer } from "./ledger/format.ts";
import { passageOf } from "./ngram/passage.ts";
import { findOverlaps } from "./ngram/scan.ts";
import type { Reference } from "./references/reference.ts";
import { nearestFinder, sharedWording } from "./semantic/nearest.ts";
import { NGRAM_THRESHOLDS, reviewThreshold, statusForScore, type Thresholds } from "./thresholds.ts";

/** A finding with its matching passage, which is shown to the user and never stored in the ledger. */
export interface Evidence extends Finding {
  readonly target: CheckTarget;
  readonly passage?: string;
}

/** The canary and n-gram layers, as far as `layers` names them, against one reference. */
export async function runTextLayers(
  targets: readonly CheckTarget[],
  reference: Reference,
  layers: readonly Layer[],
  store: ContentCache,
  context: SetupContext,
): Promise<{ documents: number; evidence: Evidence[] }> {
  const { documents, overlapOf } = await findOverlaps(reference, targets, store, context);
  const evidence = targets.flatMap((target): Evidence[] => {
    const { score = 0, match, span, canaryIn } = overlapOf(target) ?? {};
    const place = { target, in: "reference", source: reference.name } as const;
    const status = statusForScore(target, "ngram", reference.name, score, NGRAM_THRESHOLDS);
    const ngram = {
      ...place,
      layer: "ngram",
      status,
      score,
      match,
      passage: span && passageOf(target.text, span),
    } as const;
    const canary = {
      ...place,
      layer: "canary",
      status: canaryIn ? "flagged" : "clear",
      match: canaryIn,
    } as const;
    return [...(target.scenario.canary ? [canary] : []), ngram].filter(({ layer }) => layers.includes(layer));
  });
  return { documents, evidence };
}

export async function runSemanticLayer(
  targets: readonly CheckTarget[],
  references: readonly Reference[],
  { embedder, thresholds }: { embedder: Embedder; thresholds: Thresholds },
  store: ContentCache,
  context: SetupContext,
): Promise<Evidence[]> {
  const nearestIn = await nearestFinder(
    targets.map(({ text }) => text),
    embedder,
    store,
    context,
  );
  const groups: Evidence[][] = [];
  for (const reference of references) {
    const nearest = await nearestIn(reference);
    groups.push(
      targets.map((target, at) => {
        const { score = 0, document, passage = "" } = nearest[at] ?? {};
        const review = reviewThreshold(thresholds, document ? sharedWording(target.text, document) : 0);
        return {
          target,
          layer: "semantic",
          in: "reference",
          source: reference.name,
          encoder: embedder.id,
          status: statusForScore(target, "semantic", reference.name, score, { ...thresholds, review }),
          score: Math.min(1, score),
          match: document?.name,
          passage: score >= review ? passageOf(passage) : undefined,
        };
      }),
    );
  }
  return groups.flat();
}
