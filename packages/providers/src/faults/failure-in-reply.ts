import { isRecord } from "@evalkit/core/util/internal";
import { errorMessage, errorWords } from "./error-text.ts";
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

const isError = (value: unknown) =>
  isRecord(value) ? Object.values(value).some(Boolean) : typeof value === "string" && value.trim() !== "";

/** Gateways may report "stop" for these, and keep the model's own reason in `native_finish_reason`. */
const FAILED_NATIVE_REASON =
  /^(?:error|network_error|abort(?:ed)?|insufficient_system_resource|malformed_response)$/i;

export function firstChoice(body: unknown): Record<string, unknown> | undefined {
  const choice: unknown = isRecord(body) && Array.isArray(body.choices) ? body.choices[0] : undefined;
  return isRecord(choice) ? choice : undefined;
}

/** The failure that the body of a successful response, or one chunk of a stream, reports. */
export function failureInReply(body: unknown): HttpFailure | undefined {
  if (!isRecord(body)) return undefined;
  const choice = firstChoice(body) ?? {};
  // vLLM's older form has the error's fields at the top.
  const error = [body.error, choice.error, body.object === "error" && body].find(isError);
  if (error) return failureOf(error);
  const { native_finish_reason: native } = { ...Object(choice.provider_specific_fields), ...choice };
  if (FAILED_NATIVE_REASON.test(String(native)))
    return failureOf(`the model's own finish reason is "${native}"`);
  // OpenAI's Responses API has a status in place of a finish reason. An incomplete one is an answer if it says why.
  const hasReason = isRecord(body.incomplete_details) && Boolean(body.incomplete_details.reason);
  const isUnfinished =
    Array.isArray(body.output) &&
    /^(?:failed|cancelled|queued|in_progress|incomplete)$/.test(String(body.status));
  return isUnfinished && !hasReason ? failureOf(`its status is "${body.status}"`) : undefined;
}
