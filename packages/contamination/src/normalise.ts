/**
 * Converts to lower case, removes invisible characters, and replaces each run of other non-alphanumeric characters with
 * one space.
 */
export function normalise(text: string): string {
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/\p{Cf}/gu, "")
      // A single space is not matched, which avoids most replacements.
      .replace(/[^\p{L}\p{N}\p{M}]{2,}|[^\p{L}\p{N}\p{M} ]/gu, " ")
      .trim()
  );
}

/** Every string in a value, however deep. */
export function stringsOf(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsOf) : [];
}
