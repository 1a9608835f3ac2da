// @ai-sdk/google-vertex is not used, because it installs Google's library for finding credentials. This file builds the
// same two model classes as that package does.
import { randomUUID } from "node:crypto";
import { type ProviderSource, validate } from "@evalkit/core";
import { text } from "@evalkit/core/io/internal";
import { z } from "zod";
import { tokenProviderField } from "./sign-in.ts";
import { CLAUDE_MAX_TOKENS } from "./vendor-settings.ts";
import { env, hosted, hostedSchema, required, type Vendor } from "./vendors.ts";

/** It becomes a part of the host's name, and so decides where the token goes. */
const locationField = z
  .string()
  .regex(/^[a-z][a-z\d-]*$/, 'expected a location such as "europe-west4", "eu" or "global"');

const vertexSchema = hostedSchema.omit({ apiKey: true }).extend({
  /** Gives an OAuth access token. It is called before each request, so the token may change. */
  tokenProvider: tokenProviderField,
  /** Defaults to `GOOGLE_VERTEX_PROJECT`. */
  project: text.optional(),
  /** Defaults to `GOOGLE_VERTEX_LOCATION`. */
  location: locationField.optional(),
});
export type VertexOptions = z.input<typeof vertexSchema>;

const isClaude = (model: string) => model.startsWith("claude");

function hostOf(location: string): string {
  if (location === "global") return "aiplatform.googleapis.com";
  return ["eu", "us"].includes(location)
    ? `aiplatform.${location}.rep.googleapis.com`
    : `${location}-aiplatform.googleapis.com`;
}

/** The address under which the publisher's models are. No location is assumed, since it decides where the text goes. */
export function vertexAddress(model: string, options: Pick<VertexOptions, "project" | "location">): string {
  const project = required(
    options.project ?? env("GOOGLE_VERTEX_PROJECT"),
    "Google Cloud project",
    "project",
    "GOOGLE_VERTEX_PROJECT",
  );
  const named = required(
    options.location ?? env("GOOGLE_VERTEX_LOCATION"),
    "Vertex AI location",
    "location",
    "GOOGLE_VERTEX_LOCATION",
  );
  const location = validate(locationField, named, "GOOGLE_VERTEX_LOCATION");
  const [version, publisher] = isClaude(model) ? ["v1", "anthropic"] : ["v1beta1", "google"];
  return `https://${hostOf(location)}/${version}/projects/${project}/locations/${location}/publishers/${publisher}`;
}

/** Gemini or Claude on Google Cloud's Vertex AI. */
export function vertex(model: string, options: VertexOptions): ProviderSource {
  const vendor: Vendor<z.output<typeof vertexSchema>> = {
    name: "vertex",
    // Claude's API requires a limit, and the model gets the same one as through `anthropic`.
    schema: isClaude(String(model))
      ? vertexSchema.extend({ maxTokens: z.int().min(1).default(CLAUDE_MAX_TOKENS) })
      : vertexSchema,
    signInOption: "tokenProvider",
    defaultURL: (chosen) => vertexAddress(model, chosen),
    async create(id, { baseURL: given, headers = {}, fetch }) {
      const baseURL = given.replace(/\/+$/, "");
      if (!isClaude(id)) {
        const { GoogleGenerativeAILanguageModel } = await import("@ai-sdk/google/internal");
        return new GoogleGenerativeAILanguageModel(id, {
          provider: "google.vertex.chat",
          baseURL,
          headers,
          fetch,
          generateId: randomUUID,
        });
      }
      const { AnthropicMessagesLanguageModel } = await import("@ai-sdk/anthropic/internal");
      return new AnthropicMessagesLanguageModel(id, {
        provider: "vertex.anthropic.messages",
        baseURL,
        headers,
        fetch,
        // Vertex takes the model's name in the address, and the API's version in the body.
        buildRequestUrl: (_, isStreaming) =>
          `${baseURL}/models/${id}:${isStreaming ? "streamRawPredict" : "rawPredict"}`,
        transformRequestBody: ({ model: _, ...body }) => ({
          ...body,
          anthropic_version: "vertex-2023-10-16",
        }),
        supportsNativeStructuredOutput: false,
        supportsStrictTools: false,
      });
    },
  };
  return hosted(vendor, model, options);
}
