import { EvalkitError, type JsonObject, type ProviderSource, validate } from "@evalkit/core";
import { declaring } from "@evalkit/core/calls/internal";
import type { SdkModel } from "@evalkit/core/contracts/internal";
import { text } from "@evalkit/core/io/internal";
import { hashOf } from "@evalkit/core/util/internal";
import { z } from "zod";
import { httpClient, secretsIn } from "../http.ts";
import { headersField, identity, urlField } from "../options.ts";
import { sdkFields, sdkProvider } from "./provider.ts";
import { CLAUDE_MAX_TOKENS } from "./vendor-settings.ts";

const hostedSchema = z.strictObject({
  ...sdkFields,
  /** Defaults to the vendor's usual environment variable. */
  apiKey: z.string().optional(),
  baseURL: urlField.optional(),
  headers: headersField,
});
const compatibleSchema = hostedSchema.extend({
  baseURL: urlField,
  /** The name under which `maxTokens` is sent. Defaults to `max_tokens`, which some reasoning models refuse. */
  maxTokensField: z.enum(["max_tokens", "max_completion_tokens"]).optional(),
});
const azureSchema = hostedSchema.extend({ resourceName: text.optional(), apiVersion: text.optional() });
const bedrockSchema = hostedSchema.extend({ region: text.optional() });

export type HostedOptions = z.input<typeof hostedSchema>;
export type OpenAICompatibleOptions = z.input<typeof compatibleSchema>;
export type AzureOptions = z.input<typeof azureSchema>;
export type BedrockOptions = z.input<typeof bedrockSchema>;

interface Connection {
  readonly baseURL: string;
  readonly apiKey: string | undefined;
  readonly headers: Record<string, string> | undefined;
  readonly fetch: typeof fetch;
}

interface Vendor<Options> {
  readonly name: string;
  readonly schema: z.ZodType<Options>;
  readonly keyVariable?: string;
  /** Whether the vendor can be called without an API key. */
  keyless?(): boolean;
  defaultURL(options: Options): string;
  create(model: string, connection: Connection, options: Options): Promise<SdkModel>;
}

const env = (name = "") => process.env[name]?.trim() || undefined;

function required(value: string | undefined, what: string, option: string, variable = ""): string {
  if (value) return value;
  throw new EvalkitError("setup", `There is no ${what}.`, {
    hint: `Set the environment variable ${variable}, or the option \`${option}\`.`,
  });
}

function hosted<Options extends z.output<typeof hostedSchema>>(
  vendor: Vendor<Options>,
  model: string,
  options: unknown,
): ProviderSource {
  validate(text, model, `${vendor.name}(): the model's name`);
  const chosen = validate(vendor.schema, options ?? {}, `${vendor.name}("${model}")`);
  const { concurrency: _, stream: _stream, ...settings } = z.object(sdkFields).parse(chosen);
  return {
    ...declaring(identity(`${vendor.name}:${model}`, settings as JsonObject)),
    async open() {
      const apiKey = chosen.apiKey?.trim() || env(vendor.keyVariable);
      if (!vendor.keyless?.()) required(apiKey, `API key for ${vendor.name}`, "apiKey", vendor.keyVariable);
      const baseURL = validate(
        urlField,
        chosen.baseURL ?? vendor.defaultURL(chosen),
        `${vendor.name}: address`,
      );
      const { hostname: host } = new URL(baseURL);
      const { headers } = chosen;
      const { fetch, close } = await httpClient(host);
      return sdkProvider(await vendor.create(model, { baseURL, apiKey, headers, fetch }, chosen), chosen, {
        host,
        close,
        // Two servers may give different models one name, and a gateway may choose the model by a header.
        cacheKey: hashOf([baseURL, headers]),
        secrets: [
          apiKey,
          env("AWS_ACCESS_KEY_ID"),
          env("AWS_SESSION_TOKEN"),
          ...secretsIn(new URL(baseURL)),
          ...Object.values(headers ?? {}),
        ],
        keyFix: `Check the key in ${vendor.keyVariable ? `${vendor.keyVariable} or ` : ""}the option \`apiKey\`.`,
      });
    },
  };
}

/** A server that speaks OpenAI's chat completions, such as vLLM, llama.cpp or LM Studio. */
export function openaiCompatible(model: string, options: OpenAICompatibleOptions): ProviderSource {
  const vendor: Vendor<z.output<typeof compatibleSchema>> = {
    name: "openaiCompatible",
    schema: compatibleSchema,
    keyless: () => true,
    defaultURL: ({ baseURL }) => baseURL,
    async create(id, connection, { maxTokensField = "max_tokens" }) {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      return createOpenAICompatible({
        name: "openaiCompatible",
        ...connection,
        includeUsage: true,
        supportsStructuredOutputs: true,
        transformRequestBody: ({ max_tokens, ...body }) => ({ [maxTokensField]: max_tokens, ...body }),
      })(id);
    },
  };
  return hosted(vendor, model, options);
}

export function openai(model: string, options?: HostedOptions): ProviderSource {
  const vendor: Vendor<z.output<typeof hostedSchema>> = {
    name: "openai",
    schema: hostedSchema,
    keyVariable: "OPENAI_API_KEY",
    defaultURL: () => env("OPENAI_BASE_URL") ?? "https://api.openai.com/v1",
    create: async (id, connection) => (await import("@ai-sdk/openai")).createOpenAI(connection)(id),
  };
  return hosted(vendor, model, options);
}

export function anthropic(model: string, options?: HostedOptions): ProviderSource {
  const vendor: Vendor<z.output<typeof hostedSchema>> = {
    name: "anthropic",
    // The API requires a limit. The SDK's own default would be sent without appearing in the manifest.
    schema: hostedSchema.extend({ maxTokens: z.int().min(1).default(CLAUDE_MAX_TOKENS) }),
    keyVariable: "ANTHROPIC_API_KEY",
    defaultURL: () => env("ANTHROPIC_BASE_URL") ?? "https://api.anthropic.com/v1",
    create: async (id, connection) => (await import("@ai-sdk/anthropic")).createAnthropic(connection)(id),
  };
  return hosted(vendor, model, options);
}

export function google(model: string, options?: HostedOptions): ProviderSource {
  const vendor: Vendor<z.output<typeof hostedSchema>> = {
    name: "google",
    schema: hostedSchema,
    keyVariable: "GOOGLE_GENERATIVE_AI_API_KEY",
    defaultURL: () => "https://generativelanguage.googleapis.com/v1beta",
    create: async (id, connection) =>
      (await import("@ai-sdk/google")).createGoogleGenerativeAI(connection)(id),
  };
  return hosted(vendor, model, options);
}

/** Azure OpenAI, by the name of a deployment. */
export function azure(deployment: string, options?: AzureOptions): ProviderSource {
  const vendor: Vendor<z.output<typeof azureSchema>> = {
    name: "azure",
    schema: azureSchema,
    keyVariable: "AZURE_API_KEY",
    defaultURL({ resourceName = env("AZURE_RESOURCE_NAME") }) {
      const resource = required(resourceName, "Azure resource", "resourceName", "AZURE_RESOURCE_NAME");
      return `https://${resource}.openai.azure.com/openai`;
    },
    create: async (id, connection, { apiVersion }) =>
      (await import("@ai-sdk/azure")).createAzure({ ...connection, apiVersion })(id),
  };
  return hosted(vendor, deployment, options);
}

/** Amazon Bedrock, with an API key or with `AWS_ACCESS_KEY_ID` and `AWS_SECRET_ACCESS_KEY`. */
export function bedrock(model: string, options?: BedrockOptions): ProviderSource {
  const regionOf = ({ region = env("AWS_REGION") }: BedrockOptions) =>
    required(region, "AWS region", "region", "AWS_REGION");
  const vendor: Vendor<z.output<typeof bedrockSchema>> = {
    name: "bedrock",
    schema: bedrockSchema,
    keyVariable: "AWS_BEARER_TOKEN_BEDROCK",
    keyless: () => Boolean(env("AWS_ACCESS_KEY_ID") && env("AWS_SECRET_ACCESS_KEY")),
    defaultURL: (chosen) => `https://bedrock-runtime.${regionOf(chosen)}.amazonaws.com`,
    create: async (id, connection, chosen) =>
      (await import("@ai-sdk/amazon-bedrock")).createAmazonBedrock({
        ...connection,
        region: regionOf(chosen),
      })(id),
  };
  return hosted(vendor, model, options);
}
