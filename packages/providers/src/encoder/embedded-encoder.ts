import { type EmbedderSource, type EncoderSource, validate } from "@evalkit/core";
import { text } from "@evalkit/core/io/internal";
import { z } from "zod";
import { DEFAULT_ENCODER } from "./encoder-files.ts";
import { openTokenModel } from "./token-model.ts";

const embeddingsSchema = z.strictObject({
  /** A BERT-like model's ONNX export: its name on Hugging Face, or a folder. */
  model: text.default(DEFAULT_ENCODER),
});
const encoderSchema = embeddingsSchema.extend({
  /** Counted from 1, as bert-score's `num_layers` is. Defaults to the last. */
  layer: z.int().min(1).max(99).optional(),
});
export type EmbeddedEmbeddingsOptions = z.input<typeof embeddingsSchema>;
export type EmbeddedEncoderOptions = z.input<typeof encoderSchema>;

/** Large enough for efficient batches, and small enough that the tokens' vectors take little memory. */
const TEXTS_AT_ONCE = 64;

function unit(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}

function sum(vectors: readonly Float32Array[]): Float32Array {
  const total = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) {
    for (let at = 0; at < total.length; at++) total[at] = (total[at] ?? 0) + (vector[at] ?? 0);
  }
  return total;
}

/** Contextual token embeddings in this process, for BERTScore. It needs the optional peer onnxruntime-node. */
export function embeddedEncoder(options: EmbeddedEncoderOptions = {}): EncoderSource {
  const { model, layer } = validate(encoderSchema, options, "embeddedEncoder()");
  return {
    async open(context) {
      const { name, read, close } = await openTokenModel(model, layer, context);
      return {
        id: `embedded:${name} layer ${layer ?? "last"}`,
        close,
        encode: async (texts) =>
          (await read(texts, context.signal)).map((windows) => ({
            tokens: windows.flatMap((vectors) => vectors.slice(1, -1)).map(unit),
            markers: windows.flatMap((vectors) => [...vectors.slice(0, 1), ...vectors.slice(-1)]).map(unit),
          })),
      };
    },
  };
}

/** One vector for each text, the mean of its tokens', in this process. It needs the optional peer onnxruntime-node. */
export function embeddedEmbeddings(options: EmbeddedEmbeddingsOptions = {}): EmbedderSource {
  const { model } = validate(embeddingsSchema, options, "embeddedEmbeddings()");
  return {
    async open(context) {
      const { name, read, close } = await openTokenModel(model, undefined, context);
      return {
        id: `embedded:${name}`,
        close,
        async embed(texts, signal) {
          const vectors: number[][] = [];
          for (let at = 0; at < texts.length; at += TEXTS_AT_ONCE) {
            const some = await read(texts.slice(at, at + TEXTS_AT_ONCE), signal);
            vectors.push(...some.map((windows) => [...unit(sum(windows.flat()))]));
          }
          return vectors;
        },
      };
    },
  };
}
