import type { SetupContext } from "@evalkit/core";
import { hashOf } from "@evalkit/core/util/internal";
import { z } from "zod";
import type { ContentCache } from "../cache.ts";
import { canaryFinder } from "../canary/finder.ts";
import type { CheckTarget } from "../check-target.ts";
import { normalise } from "../normalise.ts";
import type { Reference } from "../references/reference.ts";
import { gramIndex } from "./gram-index.ts";
import { sharedSpan } from "./passage.ts";

/** Change it with any change to how a document is read or scored. */
const METHOD_VERSION = "ngram 2";
/** No passage is worked out for a score that is far from a hit. */
const MIN_SCORE_FOR_PASSAGE = 0.5;

const overlapSchema = z.object({
  score: z.number(),
  /** The first document with that score. */
  match: z.string().optional(),
  span: z.tuple([z.number(), z.number()]).readonly().optional(),
  /** The first document that holds its canary. */
  canaryIn: z.string().optional(),
});
export type Overlap = z.output<typeof overlapSchema>;

const indexSchema = z.object({ documents: z.int(), matches: z.record(z.string(), overlapSchema) });
type MatchIndex = z.output<typeof indexSchema>;

const keyOf = ({ hash, scenario }: CheckTarget) => hashOf([hash, scenario.canary]).slice(0, 32);

function readIndex(content: Buffer | undefined): MatchIndex | undefined {
  try {
    return indexSchema.parse(JSON.parse(String(content)));
  } catch {
    return undefined;
  }
}

async function scan(
  targets: readonly CheckTarget[],
  reference: Reference,
  context: SetupContext,
): Promise<MatchIndex> {
  const scoresOf = gramIndex(targets.map(({ text }) => normalise(text)));
  const findCanaries = canaryFinder(targets);
  const best = targets.map(() => ({ score: 0, match: undefined as string | undefined, text: "" }));
  const canaries = new Map<CheckTarget, string>();
  let documents = 0;
  for await (const document of reference.documents(`Scanning ${reference.name}`, context)) {
    documents++;
    const text = normalise(document.text);
    const scores = scoresOf(text);
    for (let at = 0; at < scores.length; at++) {
      const score = scores[at] ?? 0;
      if (score > (best[at]?.score ?? 0)) best[at] = { score, match: document.name, text };
    }
    for (const one of findCanaries?.(text) ?? []) if (!canaries.has(one)) canaries.set(one, document.name);
  }
  const matches = targets.map((target, at): [string, Overlap] => {
    const { score = 0, match, text = "" } = best[at] ?? {};
    const span = score >= MIN_SCORE_FOR_PASSAGE ? sharedSpan(target.text, text) : undefined;
    return [keyOf(target), { score, match, span, canaryIn: canaries.get(target) }];
  });
  return { documents, matches: Object.fromEntries(matches) };
}

/**
 * Each scenario's best n-gram match in a reference, and its canary there, in one pass. The index of matches is kept
 * under the reference's content, so only new and edited scenarios are ever scanned for again.
 */
export async function findOverlaps(
  reference: Reference,
  targets: readonly CheckTarget[],
  store: ContentCache,
  context: SetupContext,
): Promise<{ documents: number; overlapOf(target: CheckTarget): Overlap | undefined }> {
  const key = [METHOD_VERSION, await reference.digest()];
  let index = readIndex(store.get(key));
  const unknown = targets.filter((one) => !index?.matches[keyOf(one)]);
  if (!index || unknown.length > 0) {
    const fresh = await scan(unknown, reference, context);
    index = { ...fresh, matches: { ...index?.matches, ...fresh.matches } };
    store.set(key, JSON.stringify(index));
  }
  const { documents, matches } = index;
  return { documents, overlapOf: (target) => matches[keyOf(target)] };
}
