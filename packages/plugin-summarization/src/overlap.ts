/** Splits a text as Google's rouge-score does without its stemmer, so that published figures can be reproduced. */
const tokensOf = (text: string) => text.toLowerCase().match(/[a-z0-9]+/g) ?? [];

function gramsOf(words: readonly string[], n: number): string[] {
  return words.slice(n - 1).map((_word, at) => words.slice(at, at + n).join(" "));
}

/** The F1 of ROUGE-N (Lin 2004). */
export function rouge(note: string, reference: string, n: number): number {
  const [given, wanted] = [gramsOf(tokensOf(note), n), gramsOf(tokensOf(reference), n)];
  const left = new Map<string, number>();
  for (const gram of wanted) left.set(gram, (left.get(gram) ?? 0) + 1);
  let shared = 0;
  for (const gram of given) {
    const count = left.get(gram) ?? 0;
    if (count > 0) shared++;
    left.set(gram, count - 1);
  }
  return shared === 0 ? 0 : (2 * shared) / (given.length + wanted.length);
}

const FREE_LENGTH = 1.25;
const PHRASE = 4;

/** The share of a text's 4-word phrases that are not repeats. */
function unrepeatedShare(words: readonly string[]): number {
  const phrases = gramsOf(words, PHRASE);
  return phrases.length === 0 ? 1 : new Set(phrases).size / phrases.length;
}

/** 1 for a note at most a quarter longer than the reference and no more repetitive. Brevity earns nothing more. */
export function conciseness(note: string, reference: string): number {
  const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const [given, wanted] = [wordsOf(note), wordsOf(reference)];
  if (given.length === 0) return 0;
  const length = Math.min(1, (FREE_LENGTH * wanted.length) / given.length);
  return length * Math.min(1, unrepeatedShare(given) / unrepeatedShare(wanted));
}
