import type { EncodedText, GradingTools } from "@evalkit/core";

type GradingEncoder = NonNullable<GradingTools["encoder"]>;

export interface BertScore {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

/**
 * The cache holds about 200 MB of a small encoder's vectors, or some 250 reference notes. Further notes are encoded
 * every time.
 */
const MOST_KEPT_TOKENS = 130_000;
const caches = new WeakMap<GradingEncoder, { texts: Map<string, Promise<EncodedText>>; tokens: number }>();

/** Encodes a text in a batch of its own, so that its vectors do not depend on other texts. */
async function encodeOne(text: string, encoder: GradingEncoder): Promise<EncodedText> {
  const [encoded] = await encoder.encode([text]);
  if (!encoded) throw new Error(`The encoder ${encoder.id} gave nothing for a text.`);
  return encoded;
}

async function encodeReference(text: string, encoder: GradingEncoder): Promise<EncodedText> {
  const cache = caches.get(encoder) ?? { texts: new Map<string, Promise<EncodedText>>(), tokens: 0 };
  caches.set(encoder, cache);
  const kept = cache.texts.get(text);
  if (kept) return kept;
  const pending = encodeOne(text, encoder);
  if (cache.tokens >= MOST_KEPT_TOKENS) return pending;
  cache.texts.set(text, pending);
  try {
    const encoded = await pending;
    cache.tokens += encoded.tokens.length;
    return encoded;
  } catch (error) {
    cache.texts.delete(text);
    throw error;
  }
}

function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] ?? 0) * (b[at] ?? 0);
  return total;
}

/**
 * BERTScore (Zhang et al. 2020), without idf weights or rescaling. As in their code, a token may match a marker such
 * as [CLS] in the other text, but markers do not count in the mean.
 */
export async function bertScore(
  note: string,
  reference: string,
  encoder: GradingEncoder,
): Promise<BertScore> {
  const [ours, theirs] = await Promise.all([encodeOne(note, encoder), encodeReference(reference, encoder)]);
  if (ours.tokens.length === 0 || theirs.tokens.length === 0) return { precision: 0, recall: 0, f1: 0 };
  const columns = [...theirs.tokens, ...theirs.markers];
  const bestOfColumn = new Float64Array(columns.length).fill(-1);
  const bestOfRow = [...ours.tokens, ...ours.markers].map((row) =>
    columns.reduce((best, column, at) => {
      const cosine = dot(row, column);
      bestOfColumn[at] = Math.max(bestOfColumn[at] ?? -1, cosine);
      return Math.max(best, cosine);
    }, -1),
  );
  const mean = (best: readonly number[], { tokens: { length } }: EncodedText) =>
    Math.min(1, Math.max(0, best.slice(0, length).reduce((a, b) => a + b, 0) / length));
  const [precision, recall] = [mean(bestOfRow, ours), mean([...bestOfColumn], theirs)];
  return { precision, recall, f1: (2 * precision * recall) / (precision + recall) || 0 };
}
