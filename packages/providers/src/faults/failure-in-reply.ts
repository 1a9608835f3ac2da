import { isRecord } from "@evalkit/core/util/internal";
import { errorMessage, errorWords } from "./error-text.ts";
import { isFailedFinishReason, meaningOfFinishReason } from "./finish-reason.ts";
import type { HttpFailure } from "./status-error.ts";

/** The status that an error stands for when it has a name and no number. Any other is taken as a server's fault. */
const STATUS_BY_WORDING: readonly (readonly [RegExp, number])[] = [
  [/rate[_ ]?limit|throttl|too many (?:requests|tokens)|RESOURCE_EXHAUSTED/i, 429],
  [/overloaded/i, 529],
  [/authentication_error|invalid_api_key/i, 401],
];

/** Describes an error that came inside a successful response or a stream. Its `detail` may still hold secrets. */
export function failureOf(error: unknown): HttpFailure {
  const fields = isRecord(error) ? error : {};
  const detail = errorMessage(error) ?? "";
  // An `Error` of the AI SDK may carry the request, so only these fields are read.
  const body = JSON.stringify(error instanceof Error ? [detail, fields.code, fields.type] : [error]);
  const numbered = [fields.code, fields.status, fields.statusCode]
    .map(Number)
    .find((code) => code >= 400 && code < 600);
  const words = errorWords(body);
  const status = numbered ?? STATUS_BY_WORDING.find(([wording]) => wording.test(words))?.[1] ?? 502;
  return { status, inReply: true, detail, body };
}

/** Some services send a field `error` with every answer, and fill it with such a value when all went well. */
const NO_ERROR = /^(?:|none|null|false|0|200|ok|success|no error)$/i;

function isError(value: unknown): boolean {
  if (typeof value === "string") return !NO_ERROR.test(value.trim());
  if (typeof value !== "object" || value === null) return false;
  return Object.values(value).some((field) => Boolean(field) && !NO_ERROR.test(String(field)));
}

export function firstChoice(body: unknown): Record<string, unknown> | undefined {
  const choice: unknown = isRecord(body) && Array.isArray(body.choices) ? body.choices[0] : undefined;
  return isRecord(choice) ? choice : undefined;
}

function failureInChoice(choice: Record<string, unknown>, usage: unknown): HttpFailure | undefined {
  const { message, delta, finish_reason: reason } = choice;
  // A gateway may report "stop" for a failure, and keep the model's own reason here.
  const { native_finish_reason: native } = { ...Object(choice.provider_specific_fields), ...choice };
  if (isFailedFinishReason(native)) return failureOf(`the model's own finish reason is "${native}"`);
  const hasText = isRecord(message) && Boolean(message.content);
  if (message && !hasText && meaningOfFinishReason(String(native)) === "filter")
    return failureOf("content_filter");
  // Gemini's OpenAI endpoint leaves the message out of a blocked reply, which then cannot be read as a chat completion.
  if (!message && !delta && meaningOfFinishReason(String(reason)) === "filter")
    return failureOf("content_filter");
  const isEmpty =
    reason === "stop" &&
    isRecord(message) &&
    !Object.entries(message).some(([name, value]) => name !== "role" && value);
  const usedNoTokens = isRecord(usage) && usage.prompt_tokens === 0 && usage.completion_tokens === 0;
  return isEmpty && usedNoTokens ? failureOf("it is empty, and the model read no tokens") : undefined;
}

function failureInStatus(body: Record<string, unknown>): HttpFailure | undefined {
  const { status, output, incomplete_details: details } = body;
  // OpenAI's Responses API has a status in place of a finish reason. An incomplete one is an answer if it says why.
  if (isRecord(details) && details.reason) return undefined;
  const isUnfinished =
    Array.isArray(output) && /^(?:cancelled|queued|in_progress|incomplete)$/.test(String(status));
  if (isUnfinished || /^(?:error|fail(?:ed|ure)?)$/i.test(String(status)))
    return failureOf(errorMessage(body.message) ?? `its status is "${status}"`);
  return body.success === false || body.error === true
    ? failureOf(errorMessage(body.message) ?? "it gives no reason")
    : undefined;
}

/** The failure that the body of a successful response, or one chunk of a stream, reports. */
export function failureInReply(body: unknown): HttpFailure | undefined {
  if (!isRecord(body)) return undefined;
  const choice = firstChoice(body);
  // vLLM's older form has the error's fields at the top.
  const error = [body.error, body.errors, choice?.error, body.object === "error" && body]
    .flat()
    .find(isError);
  if (error) return failureOf(error);
  return (choice && failureInChoice(choice, body.usage)) ?? failureInStatus(body);
}
