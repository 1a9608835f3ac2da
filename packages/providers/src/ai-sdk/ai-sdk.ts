import { type ProviderSource, validate } from "@evalkit/core";
import type { SdkModel } from "@evalkit/core/contracts/internal";
import { text } from "@evalkit/core/io/internal";
import { inputError, isRecord } from "@evalkit/core/util/internal";
import { z } from "zod";
import { sdkFields, sdkProvider } from "./provider.ts";

/**
 * The host that the model object sends text to, which evalkit cannot find out. Without it, the model counts as remote.
 */
export const hostField = text.optional();

const optionsSchema = z.strictObject({ ...sdkFields, host: hostField });
export type AiSdkOptions = z.input<typeof optionsSchema>;

/** The major version of each provider package that belongs to AI SDK 6. */
const MATCHING_PACKAGES =
  "@ai-sdk/openai@3, @ai-sdk/anthropic@3, @ai-sdk/openai-compatible@2, @ai-sdk/amazon-bedrock@4";

export function checkSpecification(model: SdkModel): void {
  if (!["v2", "v3"].includes(model.specificationVersion)) {
    throw inputError(
      `${model.provider} ${model.modelId} follows the AI SDK's model specification ${model.specificationVersion}, and evalkit uses AI SDK 6, which takes v3.`,
      `Install the version of its package that is made for AI SDK 6, such as ${MATCHING_PACKAGES}.`,
    );
  }
}

/**
 * Any AI SDK model object, with settings. Its replies are cached across runs only if it has a `revision`, since
 * its address and middleware are hidden and could change unnoticed.
 */
export function aiSdk(model: SdkModel, options: AiSdkOptions = {}): ProviderSource {
  if (!isRecord(model) || typeof model.doGenerate !== "function") {
    throw inputError(
      "aiSdk(): expected an AI SDK model object.",
      "A name alone would go to Vercel's hosted gateway. Make the object with the vendor's package.",
    );
  }
  const chosen = validate(optionsSchema, options, `aiSdk(${model.modelId})`);
  checkSpecification(model);
  return {
    open: () =>
      sdkProvider(model, chosen, { host: chosen.host ?? model.provider, cacheKey: chosen.revision }),
  };
}
