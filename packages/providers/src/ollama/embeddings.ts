import { type EmbedderSource, validate } from "@evalkit/core";
import { text } from "@evalkit/core/io/internal";
import { z } from "zod";
import { openModel, serverOptions } from "./server.ts";

const optionsSchema = z.strictObject(serverOptions);
export type OllamaEmbeddingsOptions = z.input<typeof optionsSchema>;

const vectorsSchema = z.object({ embeddings: z.array(z.array(z.number())) });
const LONGEST_WAIT_MS = 600_000;

/** An embedding model served by Ollama. A text beyond its context is an error, and is never cut. */
export function ollamaEmbeddings(model: string, options: OllamaEmbeddingsOptions = {}): EmbedderSource {
  validate(text, model, "ollamaEmbeddings(): the model's name");
  const chosen = validate(optionsSchema, options, `ollamaEmbeddings("${model}")`);
  return {
    async open(context) {
      const { ask, where, close, id, host } = await openModel(
        model,
        chosen,
        "Use an embedding model with a longer context.",
        context.signal,
      );
      return {
        id,
        host,
        close,
        async embed(texts, signal) {
          const limited = AbortSignal.any([signal, AbortSignal.timeout(LONGEST_WAIT_MS)]);
          const answer = await ask(limited, (client) =>
            client.embed({ model, input: [...texts], truncate: false }),
          );
          return validate(vectorsSchema, answer, `${where}: /api/embed`).embeddings;
        },
      };
    },
  };
}
