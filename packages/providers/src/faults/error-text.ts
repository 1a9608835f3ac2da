import { isRecord, tryParseJson } from "@evalkit/core/util/internal";

/** The fields in which a validation error or a moderation error repeats the request. */
const ECHOED_REQUEST = /^(?:input|flagged_input|messages|prompt|body|request|content)$/;
const MAX_DEPTH = 8;
const MAX_LENGTH = 8000;

function textsIn(value: unknown, depth: number): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    ECHOED_REQUEST.test(name) ? [] : textsIn(inner, depth + 1),
  );
}

/** The messages and codes in an error's body, one on each line. A scenario's own words must not pass for the server's. */
export function errorWords(body: string): string {
  const parsed = tryParseJson(body);
  return (parsed === undefined ? body : textsIn(parsed, 0).join("\n")).slice(0, MAX_LENGTH);
}

/** The message of an error that is text, or an object in one of the usual shapes. */
export function errorMessage(error: unknown, depth = 0): string | undefined {
  if (typeof error === "string") return error || undefined;
  if (!isRecord(error) || depth > MAX_DEPTH) return undefined;
  return errorMessage(error.message ?? error.error ?? error.detail ?? error.code, depth + 1);
}
