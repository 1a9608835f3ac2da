import { EvalkitError, type Reply } from "@evalkit/core";

/** The vendors' finish reasons that mean an answer, in lower case. Any other is a failed generation. */
const FINISH_REASONS: Readonly<Record<NonNullable<Reply["finishReason"]>, readonly string[]>> = {
  // No tool is ever offered, so a call of one is the model's own unusable answer.
  stop: [
    "stop",
    "end_turn",
    "stop_sequence",
    "eos",
    "eos_token",
    "complete",
    "completed",
    "normal",
    "tool_calls",
    "tool_use",
    "function_call",
  ],
  // vLLM ends a model that repeats itself with "repetition".
  length: [
    "length",
    "max_tokens",
    "max_output_tokens",
    "model_length",
    "model_context_window_exceeded",
    "repetition",
  ],
  filter: [
    ...["content_filter", "content_filtered", "guardrail_intervened", "refusal", "sensitive", "error_toxic"],
    ...["safety", "recitation", "language", "blocklist", "prohibited_content", "spii", "model_armor"],
  ],
};

const MEANINGS = new Map(
  (["stop", "length", "filter"] as const).flatMap((meaning) =>
    FINISH_REASONS[meaning].map((reason) => [reason, meaning] as const),
  ),
);

/** Undefined unless the reason is known to mean an answer. Gemini's OpenAI endpoint adds a detail after a colon. */
export const meaningOfFinishReason = (reason: string | null | undefined) =>
  MEANINGS.get(reason?.toLowerCase().replace(/^(content_filter):.*/, "$1") ?? "");

/** A reason that says that the generation failed, as opposed to one that is only unknown. */
export const isFailedFinishReason = (reason: unknown) =>
  /^(?:(?:\w+_)?error|failed|abort(?:ed)?|other|insufficient_system_resource|malformed_\w+)$/i.test(
    String(reason),
  );

/**
 * What a server's finish reason means. Throws unless it is known to mean an answer. A simple server may give none,
 * and is believed if it gave some text.
 */
export function readFinishReason(
  reason: string | null | undefined,
  text: string,
  where: string,
): Pick<Reply, "finishReason" | "warnings"> {
  const finishReason = meaningOfFinishReason(reason);
  if (finishReason) return { finishReason };
  if (!reason && text.trim()) {
    const warning =
      "the server gave no finish reason, so a reply that it cut off may be graded as a whole one.";
    return { finishReason: "stop", warnings: [warning] };
  }
  const ending = reason
    ? `with the finish reason "${reason.slice(0, 60)}"`
    : "with no text and no finish reason";
  throw new EvalkitError("transient", `${where} did not finish its reply: it ended ${ending}.`);
}
