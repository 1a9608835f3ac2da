import { EvalkitError } from "@evalkit/core";
import { tryParseJson } from "@evalkit/core/util/internal";
import { z } from "zod";

const chunkSchema = z.looseObject({
  message: z.object({ content: z.string().optional(), thinking: z.string().optional() }).optional(),
  done: z.boolean().optional(),
  error: z.unknown().optional(),
});

/** Joins the lines of a streamed chat reply into the form of a whole one. A line with an error is given alone. */
export function joinChunks(stream: string, where: string): unknown {
  const message = { content: "", thinking: "" };
  for (const line of stream.split("\n").filter((one) => one.trim())) {
    const chunk = chunkSchema.safeParse(tryParseJson(line)).data;
    if (!chunk) break;
    if (chunk.error) return chunk;
    message.content += chunk.message?.content ?? "";
    message.thinking += chunk.message?.thinking ?? "";
    if (chunk.done) return { ...chunk, message: { ...message, thinking: message.thinking || undefined } };
  }
  throw new EvalkitError("transient", `The stream from ${where} broke off.`);
}
