/** A few sentences. A longer chunk blurs what sets a case apart, and a shorter one matches stock phrases. */
const CHUNK_LENGTH = 400;

/** Pieces of like length, cut between words. */
export function chunksOf(given: string): string[] {
  const text = given.trim().replace(/\s+/g, " ");
  // Text without spaces, such as Chinese, is cut into words of its own.
  const words = text.match(/\S{1,40} ?/gu) ?? [];
  const size = Math.ceil(words.length / Math.ceil(text.length / CHUNK_LENGTH));
  return Array.from({ length: Math.ceil(words.length / size) }, (_, at) =>
    words
      .slice(at * size, (at + 1) * size)
      .join("")
      .trim(),
  );
}
