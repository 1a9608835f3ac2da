/** A few sentences. In a longer chunk a case's details are averaged away, and a shorter one matches common phrases. */
const CHUNK_LENGTH = 400;

/** Splits a text between words, into chunks of similar length. */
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
