import type { Embedder, SetupContext } from "@evalkit/core";
import type { ContentCache } from "../cache.ts";
import { gramIndex } from "../ngram/gram-index.ts";
import { normalise } from "../normalise.ts";
import type { Reference } from "../references/reference.ts";
import { chunksOf } from "./chunks.ts";
import { cachedVectors, cosine, toUnitVector } from "./vectors.ts";

export interface Nearest {
  readonly score: number;
  readonly document: EmbeddedText;
  /** The document's chunk that is nearest. */
  readonly passage: string;
}

export interface EmbeddedText {
  readonly name: string;
  readonly text: string;
  readonly chunks: readonly { readonly text: string; readonly vector: Float32Array }[];
  /** The mean of its chunks. */
  readonly mean: Float32Array | undefined;
}

type NamedTexts = AsyncIterable<{ name: string; text: string }> | Iterable<{ name: string; text: string }>;

const BATCH_SIZE = 64;
/** With more chunks than this, the mean vectors of any two medical texts are very similar. */
const MAX_CHUNKS_FOR_MEAN = 8;

function meanOf(vectors: readonly Float32Array[]): Float32Array | undefined {
  const [first] = vectors;
  if (!first || vectors.length > MAX_CHUNKS_FOR_MEAN) return undefined;
  return toUnitVector(
    Array.from(first, (_, at) => vectors.reduce((total, vector) => total + (vector[at] ?? 0), 0)),
  );
}

/** Gives a function that embeds a stream of texts, a batch at a time. */
export function textEmbedder(embedder: Embedder, store: ContentCache, signal: AbortSignal) {
  const embed = cachedVectors(embedder, store, signal);
  return async function* (texts: NamedTexts): AsyncGenerator<EmbeddedText> {
    const waiting: { name: string; text: string; chunks: string[] }[] = [];
    const flush = async function* () {
      const all = waiting.flatMap(({ chunks }) => chunks);
      const vectors: Float32Array[] = [];
      for (let at = 0; at < all.length; at += BATCH_SIZE)
        vectors.push(...(await embed(all.slice(at, at + BATCH_SIZE))));
      for (const { name, text, chunks } of waiting.splice(0)) {
        const own = vectors.splice(0, chunks.length);
        yield {
          name,
          text,
          chunks: own.map((vector, at) => ({ vector, text: chunks[at] ?? "" })),
          mean: meanOf(own),
        };
      }
    };
    for await (const { name, text } of texts) {
      waiting.push({ name, text, chunks: chunksOf(text) });
      if (waiting.reduce((total, { chunks }) => total + chunks.length, 0) >= BATCH_SIZE) yield* flush();
    }
    yield* flush();
  };
}

/** The highest cosine between a chunk of each, or between the two wholes: a rewrite may reorder the facts. */
export function similarity(ours: EmbeddedText, theirs: EmbeddedText): Nearest {
  let [score, passage] = [-1, ""];
  for (const { text, vector } of theirs.chunks) {
    for (const own of ours.chunks) {
      const found = cosine(own.vector, vector);
      if (found > score) [score, passage] = [found, text];
    }
  }
  const betweenMeans = ours.mean && theirs.mean ? cosine(ours.mean, theirs.mean) : -1;
  return { score: Math.max(score, betweenMeans), document: theirs, passage };
}

/** A text's n-gram score with one document. None with a long one, which shares some wording with any case. */
export function sharedWording(text: string, document: EmbeddedText): number {
  return document.mean ? (gramIndex([normalise(text)])(normalise(document.text))[0] ?? 0) : 0;
}

/** Embeds the texts. Gives a function that streams a reference past them, and finds each one's nearest document. */
export async function nearestFinder(
  texts: readonly string[],
  embedder: Embedder,
  store: ContentCache,
  context: SetupContext,
): Promise<(reference: Reference) => Promise<(Nearest | undefined)[]>> {
  const embedded = textEmbedder(embedder, store, context.signal);
  const own: EmbeddedText[] = [];
  context.progress("Embedding the scenarios", 0);
  for await (const one of embedded(texts.map((text) => ({ name: "", text })))) {
    context.progress("Embedding the scenarios", own.push(one) / texts.length);
  }
  return async (reference) => {
    let best: Nearest[] = [];
    for await (const document of embedded(reference.documents(`Embedding ${reference.name}`, context))) {
      best = own.map((one, at) => {
        const [found, earlier] = [similarity(one, document), best[at]];
        return earlier && earlier.score >= found.score ? earlier : found;
      });
    }
    return best;
  };
}
