import type { SetupContext } from "@evalkit/core";
import { hashOf } from "@evalkit/core/util/internal";
import { z } from "zod";
import type { Store } from "../cache.ts";
import { canaryFinder } from "../canary/finder.ts";
import { normalise } from "../normalise.ts";
import type { Reference } from "../references/reference.ts";
import type { Subject } from "../subject.ts";
import { gramIndex } from "./gram-index.ts";
import { sharedSpan } from "./passage.ts";

/** Change it with any change to how a document is read or scored. */
const METHOD = "ngram 1";
/** No passage is worked out for a score that is far from a hit. */
const LOWEST_WITH_PASSAGE = 0.5;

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

const keyOf = ({ hash, scenario }: Subject) => hashOf([hash, scenario.canary]).slice(0, 32);

function readIndex(content: Buffer | undefined): MatchIndex | undefined {
  try {
    return indexSchema.parse(JSON.parse(String(content)));
  } catch {
    return undefined;
  }
}

async function scan(
  subjects: readonly Subject[],
  reference: Reference,
  context: SetupContext,
): Promise<MatchIndex> {
  const scoresOf = gramIndex(subjects.map(({ text }) => normalise(text)));
  const findCanaries = canaryFinder(subjects);
  const best = subjects.map(() => ({ score: 0, match: undefined as string | undefined, text: "" }));
  const canaries = new Map<Subject, string>();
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
  const matches = subjects.map((subject, at): [string, Overlap] => {
    const { score = 0, match, text = "" } = best[at] ?? {};
    const span = score >= LOWEST_WITH_PASSAGE ? sharedSpan(subject.text, text) : undefined;
    return [keyOf(subject), { score, match, span, canaryIn: canaries.get(subject) }];
  });
  return { documents, matches: Object.fromEntries(matches) };
}

/**
 * Each scenario's best n-gram match in a reference, and its canary there, in one pass. The index of matches is kept
 * under the reference's content, so only new and edited scenarios are ever scanned for again.
 */
export async function overlapsWith(
  reference: Reference,
  subjects: readonly Subject[],
  store: Store,
  context: SetupContext,
): Promise<{ documents: number; of(subject: Subject): Overlap | undefined }> {
  const key = [METHOD, await reference.digest()];
  let index = readIndex(store.get(key));
  const unknown = subjects.filter((one) => !index?.matches[keyOf(one)]);
  if (!index || unknown.length > 0) {
    const fresh = await scan(unknown, reference, context);
    index = { ...fresh, matches: { ...index?.matches, ...fresh.matches } };
    store.set(key, JSON.stringify(index));
  }
  const { documents, matches } = index;
  return { documents, of: (subject) => matches[keyOf(subject)] };
}
