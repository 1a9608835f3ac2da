import { EvalkitError, type Reply } from "@evalkit/core";
import { isRecord, messageOf } from "@evalkit/core/util/internal";
import { blockAsReply, SafetyBlockError } from "./safety-block.ts";
import { type Fixes, type HttpFailure, statusError } from "./status-error.ts";

const FIXES: Fixes = {
  key: "Check the key that this model uses.",
  model: "Check the name and the address that this model uses.",
  tooLong: "Use a model with a longer context, or shorter scenarios.",
};

/** The errors of OpenAI's and Anthropic's clients have `status`, and the AI SDK's have `statusCode`. */
function httpFailureOf(thrown: unknown): HttpFailure | undefined {
  if (!isRecord(thrown) || EvalkitError.is(thrown)) return undefined;
  const status = thrown.status ?? thrown.statusCode;
  if (typeof status !== "number" || status < 400) return undefined;
  const body = [thrown.responseBody, thrown.code].find((one) => typeof one === "string");
  const headers = thrown.responseHeaders ?? thrown.headers;
  const header = (name: string) => {
    const value = headers instanceof Headers ? headers.get(name) : isRecord(headers) && headers[name];
    return typeof value === "string" ? value : undefined;
  };
  return { status, detail: messageOf(thrown), body, header };
}

/**
 * Classes an HTTP error that a function or a third party's provider throws, as evalkit's own providers would. It gives
 * a refusal for a safety block, and throws for anything else.
 */
export function readThrownError(thrown: unknown): Reply {
  const failure = httpFailureOf(thrown);
  if (!failure) throw thrown;
  const error = statusError(failure, "The model's server", FIXES);
  if (error instanceof SafetyBlockError) return blockAsReply(error);
  // The error may come from any service that the function uses, so it is retried unless it is known to be lasting.
  const { code, hint, retryAfterMs, overload } = error;
  const isLasting = code === "setup" && failure.status !== 404;
  throw new EvalkitError(isLasting ? code : "transient", failure.detail, {
    hint: failure.status === 404 ? undefined : hint,
    retryAfterMs,
    overload,
    unconfirmed: isLasting,
  });
}
