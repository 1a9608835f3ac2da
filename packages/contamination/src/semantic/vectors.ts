import { type Embedder, EvalkitError } from "@evalkit/core";
import type { ContentCache } from "../cache.ts";

export function toUnitVector(vector: readonly number[]): Float32Array {
  const length = Math.sqrt(vector.reduce((total, value) => total + value * value, 0));
  return Float32Array.from(vector, (value) => value / length);
}

/** The cosine similarity of two vectors of length 1. */
export function cosine(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] ?? 0) * (b[at] ?? 0);
  return total;
}

/** A file that was cut short by a crash counts as a cache miss. */
function parseCachedVector(bytes: Buffer | undefined): Float32Array | undefined {
  if (!bytes || bytes.length % Float32Array.BYTES_PER_ELEMENT !== 0) return undefined;
  const vector = new Float32Array(Uint8Array.from(bytes).buffer);
  return Math.abs(cosine(vector, vector) - 1) < 1e-4 ? vector : undefined;
}

/**
 * Returns vectors of length 1, and embeds each text only once. An invalid vector is an error, because it would match
 * nothing and hide a leak.
 */
export function cachedVectors(embedder: Embedder, store: ContentCache, signal: AbortSignal) {
  const keyOf = (text: string) => ["vector", embedder.id, text];
  const fault = (what: string) =>
    new EvalkitError("setup", `${embedder.id} gave ${what}.`, { hint: "Check the embedding model." });
  let size: number | undefined;
  return async (texts: readonly string[]): Promise<Float32Array[]> => {
    const known = new Map(texts.map((text) => [text, parseCachedVector(store.get(keyOf(text)))]));
    const wanted = [...known].flatMap(([text, vector]) => (vector ? [] : text));
    const fresh = wanted.length > 0 ? await embedder.embed(wanted, signal) : [];
    if (fresh.length !== wanted.length) throw fault(`${fresh.length} vectors for ${wanted.length} texts`);
    for (const [at, text] of wanted.entries()) {
      const vector = toUnitVector(fresh[at] ?? []);
      if (vector.length === 0 || !vector.every(Number.isFinite))
        throw fault("a vector that is empty, zero or not numbers");
      known.set(text, vector);
      store.set(keyOf(text), vector);
    }
    const vectors = texts.flatMap((text) => known.get(text) ?? []);
    size ??= vectors[0]?.length;
    if (vectors.some(({ length }) => length !== size))
      throw fault("vectors of two sizes, now or when they were cached");
    return vectors;
  };
}
