import {
  type Embedder,
  type EmbedderSource,
  EvalkitError,
  type Judge,
  type JudgeSource,
  type OfflineTools,
  validate,
} from "@evalkit/core";
import { hasMethod } from "@evalkit/core/util/internal";
import { z } from "zod";

const optionsSchema = z.strictObject({
  /** Lets rules match by meaning as well as by words. */
  embeddings: z
    .custom<Embedder | EmbedderSource>(
      (value) => hasMethod(value, "embed") || hasMethod(value, "open"),
      "expected an embedder",
    )
    .optional(),
});
export type OfflineJudgeOptions = z.input<typeof optionsSchema>;

function similarityBy(embedder: Embedder, signal: AbortSignal): OfflineTools["similarity"] {
  const known = new Map<string, readonly number[]>();
  const unit = (vector: readonly number[]) => {
    const length = Math.sqrt(vector.reduce((total, value) => total + value * value, 0)) || 1;
    return vector.map((value) => value / length);
  };
  return async (texts, others) => {
    const wanted = [...new Set([...texts, ...others])].filter((text) => !known.has(text));
    const vectors = wanted.length > 0 ? await embedder.embed(wanted, signal) : [];
    if (vectors.length !== wanted.length)
      throw new Error(`${embedder.id} gave ${vectors.length} vectors for ${wanted.length} texts.`);
    const fresh = new Map(wanted.map((text, at) => [text, unit(vectors[at] ?? [])]));
    const vectorOf = (text: string) => fresh.get(text) ?? known.get(text) ?? [];
    // `others` are the rubric's texts, which come again. Keeping the answers' too would grow without bound.
    for (const text of others) known.set(text, vectorOf(text));
    const cosine = (a: readonly number[], b: readonly number[]) =>
      a.reduce((total, value, at) => total + value * (b[at] ?? 0), 0);
    return texts.map((text) => others.map((other) => cosine(vectorOf(text), vectorOf(other))));
  };
}

function byRules(id: string, tools: OfflineTools, hosts?: readonly string[]): Judge {
  return {
    id,
    hosts,
    approximate: true,
    declines: (question) => !question.offline,
    async ask(question) {
      if (question.offline) return question.offline(tools);
      throw new EvalkitError("declined", "Only an LLM can answer this question.", {
        hint: "Set `judge: llmJudge(model)`.",
      });
    },
  };
}

/** The default judge. It needs no key and no server: it runs each question's own rule, and declines the rest. */
export function offlineJudge(options: OfflineJudgeOptions = {}): JudgeSource {
  const { embeddings } = validate(optionsSchema, options, "offlineJudge()");
  return {
    async open(context) {
      if (!embeddings) return byRules("offline", {});
      const embedder = "open" in embeddings ? await embeddings.open(context) : embeddings;
      context.onClose(async () => embedder.close?.());
      const hosts = embedder.host === undefined ? [] : [embedder.host];
      return byRules(`offline+${embedder.id}`, { similarity: similarityBy(embedder, context.signal) }, hosts);
    },
  };
}
