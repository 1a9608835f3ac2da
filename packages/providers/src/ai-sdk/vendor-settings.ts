import type { SdkModel } from "@evalkit/core/contracts/internal";
import type { SdkSettings } from "./provider.ts";

type ProviderOptions = SdkSettings["providerOptions"];

/** The output limit of a Claude model that has no `maxTokens`. A thinking budget is added to it on each service. */
export const CLAUDE_MAX_TOKENS = 8192;

/** These models write at most 4,096 tokens, and Bedrock refuses a higher limit. */
const EARLY_CLAUDE = /claude-(?:instant|v2|3-(?:haiku|sonnet|opus)|3-5-sonnet-20240620)/;

const isBedrock = ({ provider }: SdkModel) => provider === "amazon-bedrock";

/** Without a limit, Bedrock stops Claude after 4,096 tokens, which is half of what it gets through its own API. */
export function defaultMaxTokens(model: SdkModel): number | undefined {
  const isClaude = model.modelId.includes("claude") && !EARLY_CLAUDE.test(model.modelId);
  return isBedrock(model) && isClaude ? CLAUDE_MAX_TOKENS : undefined;
}

/** Warnings for the settings that a vendor's package accepts without a warning and that have no effect. */
export function ignoredSettings(model: SdkModel, { topK }: SdkSettings): string[] {
  if (!isBedrock(model) || topK === undefined) return [];
  return [
    "topK was not used as given. Bedrock takes it by the model's own name for it, in providerOptions.bedrock.additionalModelRequestFields.",
  ];
}

/** Adds `store: false` for OpenAI's Responses API, which otherwise stores every request. */
export function withoutStorage(model: SdkModel, given: ProviderOptions): ProviderOptions {
  if (!model.provider.endsWith(".responses")) return given;
  const [vendor = ""] = model.provider.split(".");
  const unstored = ["openai", vendor].map((name) => [
    name,
    { store: false, ...given?.openai, ...given?.[name] },
  ]);
  return { ...given, ...Object.fromEntries(unstored) };
}

/** Turns off the strict mode that the packages for OpenAI's two protocols ask for by default. */
export function withoutStrictMode(model: SdkModel, given: ProviderOptions): ProviderOptions {
  if (!/\.(?:responses|chat)$/.test(model.provider)) return given;
  const [vendor = ""] = model.provider.split(".");
  const lenient = ["openai", vendor].map((name) => [name, { ...given?.[name], strictJsonSchema: false }]);
  return { ...given, ...Object.fromEntries(lenient) };
}
