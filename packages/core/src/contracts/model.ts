import { z } from "zod";
import { hasMethod, hasText } from "../util/hash.ts";
import type { ModelFunction, Provider, ProviderSource } from "./provider.ts";

/** A model object of the AI SDK. evalkit wraps it in a provider when the run starts. */
export interface SdkModel {
  readonly specificationVersion: string;
  readonly provider: string;
  readonly modelId: string;
}

export type Model = Provider | ProviderSource | ModelFunction | SdkModel;

/** Validates a plugin's option that takes a model. */
export const modelSchema = z.custom<Model>(
  (value) =>
    typeof value === "function" ||
    hasMethod(value, "open") ||
    (hasMethod(value, "generate") && hasText(value, "id")) ||
    (hasMethod(value, "doGenerate") && hasText(value, "specificationVersion")),
  'expected a provider such as ollama("name"), an AI SDK model object or a function; a name alone is not enough',
);
