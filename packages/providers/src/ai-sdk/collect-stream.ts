import { EvalkitError } from "@evalkit/core";
import type { LanguageModel } from "ai";
import { failureInReply, failureOf } from "../faults/failure-in-reply.ts";
import { NotAStreamError } from "../faults/idle-cut.ts";
import type { HttpFailure } from "../faults/status-error.ts";

/** A model of the earlier specification passes through too: its finish reason and usage are only handed on. */
export type ModelV3 = Extract<LanguageModel, { specificationVersion: "v3" }>;
export type CallOptions = Parameters<ModelV3["doGenerate"]>[0];
export type Generation = Awaited<ReturnType<ModelV3["doGenerate"]>>;

/** Asks for a stream, and gives what a call for the whole reply would. It throws unless the stream ran to its end. */
export async function collectStream(
  model: ModelV3,
  options: CallOptions,
  where: string,
  toError: (failure: HttpFailure) => EvalkitError,
): Promise<Generation> {
  const { stream, response } = await model.doStream({ ...options, includeRawChunks: true });
  const type = response?.headers?.["content-type"];
  if (type && !/stream|ndjson/.test(type)) {
    await stream.cancel().catch(() => {});
    throw new NotAStreamError(where);
  }
  const texts = { text: "", reasoning: "" };
  let warnings: Generation["warnings"] = [];
  let ending: Pick<Generation, "finishReason" | "usage"> | undefined;
  for await (const part of stream) {
    if (part.type === "text-delta") texts.text += part.delta;
    else if (part.type === "reasoning-delta") texts.reasoning += part.delta;
    else if (part.type === "stream-start") warnings = part.warnings;
    else if (part.type === "finish") ending = { finishReason: part.finishReason, usage: part.usage };
    else if (part.type === "error") throw toError(failureOf(withoutChunk(part.error)));
    const failure = part.type === "raw" && failureInReply(part.rawValue);
    if (failure) throw toError(failure);
  }
  // Some vendors' packages add a `finish` part to any stream that ends, with no reason from the server in it.
  const reason: Generation["finishReason"] | string | undefined = ending?.finishReason;
  const isWhole =
    typeof reason === "object" ? reason.unified !== "other" || reason.raw : reason !== "unknown";
  if (!ending || !isWhole) throw new EvalkitError("transient", `The stream from ${where} broke off.`);
  const content = (["reasoning", "text"] as const).flatMap((kind) =>
    texts[kind] ? { type: kind, text: texts[kind] } : [],
  );
  return { ...ending, content, warnings };
}

/** The message of a parsing error quotes the chunk, and the model's words in it must not pass for the server's. */
function withoutChunk(error: unknown): unknown {
  const isUnreadable = error instanceof Error && /^AI_(?:JSONParse|TypeValidation)Error$/.test(error.name);
  return isUnreadable ? "a part of the stream cannot be read" : error;
}
