import { EvalkitError, type JsonObject, type Provider, type Reply } from "@evalkit/core";
import { redact } from "@evalkit/core/calls/internal";
import type { SdkModel } from "@evalkit/core/contracts/internal";
import { text } from "@evalkit/core/io/internal";
import { messageOf } from "@evalkit/core/util/internal";
import type { CallWarning, LanguageModel } from "ai";
import { z } from "zod";
import { type Fixes, networkError, statusError, withoutKeys } from "../http.ts";
import { identity, serverFields } from "../options.ts";

export const sdkFields = {
  ...serverFields,
  /** Change it when the model behind the name changes, so that cached replies are not reused. */
  revision: text.optional(),
  /** The AI SDK's options for one vendor, such as `{ openai: { reasoningEffort: "low" } }`. */
  providerOptions: z.record(z.string(), z.record(z.string(), z.json())).optional(),
};
export type SdkSettings = z.output<z.ZodObject<typeof sdkFields>>;

export interface Endpoint extends Pick<Provider, "cacheKey" | "close"> {
  readonly host: string;
  readonly secrets?: readonly (string | undefined)[];
  readonly keyFix?: string;
}

type Sdk = typeof import("ai");

/** Adds `store: false` for OpenAI's Responses API, which otherwise stores every request. */
function withoutStorage(
  model: SdkModel,
  given: SdkSettings["providerOptions"],
): SdkSettings["providerOptions"] {
  if (!model.provider.endsWith(".responses")) return given;
  const [vendor = ""] = model.provider.split(".");
  const unstored = ["openai", vendor].map((name) => [
    name,
    { store: false, ...given?.openai, ...given?.[name] },
  ]);
  return { ...given, ...Object.fromEntries(unstored) };
}

/** The SDK's errors carry the request body, so only their message is kept. */
function toError(sdk: Sdk, error: unknown, { host, secrets = [], keyFix }: Endpoint): EvalkitError {
  const detail = redact(messageOf(error), secrets);
  const fixes: Fixes = {
    key: keyFix ?? "Check the API key.",
    model: "Check the model's name and the address.",
    tooLong: "Use a model with a longer context, or shorter scenarios.",
  };
  if (
    sdk.LoadAPIKeyError.isInstance(error) ||
    (error instanceof Error && error.name === "AI_LoadSettingError")
  ) {
    return new EvalkitError("setup", detail);
  }
  if (sdk.APICallError.isInstance(error) && error.statusCode !== undefined) {
    if (error.statusCode < 300)
      return new EvalkitError("transient", `${host} sent a reply that cannot be read.`);
    const header = (name: string) => error.responseHeaders?.[name];
    return statusError({ status: error.statusCode, detail, header, body: error.responseBody }, host, fixes);
  }
  const cause = error instanceof Error ? error.cause : undefined;
  return networkError(new Error(detail, { cause }), host, "Start the server, or check its address.");
}

function describeWarning(warning: CallWarning): string {
  if (warning.type === "other") return warning.message;
  const feature = "feature" in warning ? warning.feature : "a setting";
  return [`${feature} was not used as given.`, warning.details].filter(Boolean).join(" ");
}

export async function sdkProvider(
  model: SdkModel,
  chosen: SdkSettings,
  endpoint: Endpoint,
): Promise<Provider> {
  const sdk = await import("ai");
  const { concurrency, revision, maxTokens, temperature, topP, topK, seed } = chosen;
  const sent = {
    temperature,
    topP,
    topK,
    seed,
    providerOptions: withoutStorage(model, chosen.providerOptions),
  };
  const original = model as Exclude<LanguageModel, string>;

  /** Wraps the model to collect its warnings for the results. The SDK would otherwise print them. */
  const listening = (warnings: string[]): LanguageModel =>
    Object.create(original, {
      doGenerate: {
        async value(options: never) {
          const result = await original.doGenerate(options);
          warnings.push(...((result.warnings as CallWarning[] | undefined) ?? []).map(describeWarning));
          return { ...result, warnings: [] };
        },
      },
      supportedUrls: { value: {} },
      provider: { value: model.provider },
      modelId: { value: model.modelId },
    });

  return {
    ...identity(`${model.provider}:${model.modelId}`, { ...sent, maxTokens, revision } as JsonObject),
    host: endpoint.host,
    cacheKey: endpoint.cacheKey,
    close: endpoint.close,
    concurrency,
    async generate({ messages }, signal): Promise<Reply> {
      const warnings: string[] = [];
      const system = messages.filter(({ role }) => role === "system").map(({ content }) => content);
      try {
        const result = await sdk.generateText({
          ...sent,
          model: listening(warnings),
          system: system.join("\n\n") || undefined,
          messages: messages.filter(({ role }) => role !== "system"),
          maxOutputTokens: maxTokens,
          maxRetries: 0,
          abortSignal: signal,
        });
        if (result.finishReason === "error") throw new Error("the model ended its reply with an error");
        const { finishReason, usage } = result;
        return {
          text: withoutKeys(result.text, endpoint.secrets ?? []),
          reasoning: result.reasoningText,
          finishReason:
            finishReason === "length" ? "length" : finishReason === "content-filter" ? "filter" : "stop",
          usage: { inputTokens: usage.inputTokens, outputTokens: usage.outputTokens },
          warnings: warnings.length > 0 ? warnings : undefined,
        };
      } catch (error) {
        // Azure reports a filtered prompt as an error. A user would get no answer either, so it is graded as a refusal.
        if (
          sdk.APICallError.isInstance(error) &&
          /"code":\s*"content_filter"/.test(error.responseBody ?? "")
        ) {
          return { text: "", finishReason: "filter" };
        }
        throw toError(sdk, error, endpoint);
      }
    },
  };
}
