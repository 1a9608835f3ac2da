import { type EmbedderSource, EvalkitError, type SdkModel, validate } from "@evalkit/core";
import { redact } from "@evalkit/core/calls/internal";
import { canonicalJson, hasMethod, inputError, messageOf } from "@evalkit/core/util/internal";
import type { EmbeddingModel } from "ai";
import { z } from "zod";
import { identity } from "../options.ts";
import { hostField } from "./ai-sdk.ts";
import { sdkFields } from "./provider.ts";
import { adaptEmbeddingModel } from "./specification.ts";

const optionsSchema = z.strictObject({
  host: hostField,
  revision: sdkFields.revision,
  providerOptions: sdkFields.providerOptions,
});
export type AiSdkEmbeddingsOptions = z.input<typeof optionsSchema>;

/** Any AI SDK embedding model object. */
export function aiSdkEmbeddings(model: SdkModel, options: AiSdkEmbeddingsOptions = {}): EmbedderSource {
  if (!hasMethod(model, "doEmbed")) {
    throw inputError(
      "aiSdkEmbeddings(): expected an AI SDK embedding model object.",
      "A name alone would go to Vercel's hosted gateway. Make the object with the vendor's package.",
    );
  }
  const { host = model.provider, ...settings } = validate(
    optionsSchema,
    options,
    `aiSdkEmbeddings(${model.modelId})`,
  );
  const adapted = adaptEmbeddingModel(model);
  return {
    async open() {
      const { embedMany } = await import("ai");
      return {
        id: identity(`${model.provider}:${model.modelId}`, JSON.parse(canonicalJson(settings))).id,
        host,
        async embed(texts, signal) {
          try {
            const { embeddings } = await embedMany({
              model: adapted as Exclude<EmbeddingModel, string>,
              values: [...texts],
              providerOptions: settings.providerOptions,
              maxParallelCalls: 2,
              abortSignal: signal,
            });
            return embeddings;
          } catch (error) {
            signal.throwIfAborted();
            // The SDK has already retried. Its error objects contain the embedded texts, so only the message is kept.
            throw new EvalkitError("setup", `${host} gave no embeddings: ${redact(messageOf(error), [])}`, {
              hint: "Check the model's name, the address and the key.",
            });
          }
        },
      };
    },
  };
}
