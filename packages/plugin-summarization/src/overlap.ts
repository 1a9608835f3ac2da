import { isNotEnglish } from "@evalkit/core";

/** Splits a text as Google's rouge-score does without its stemmer, so that published figures can be reproduced. */
const asciiTokensOf = (text: string) => text.toLowerCase().match(/[a-z0-9]+/g) ?? [];

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]\p{M}*|(?:(?![${UNSPACED}])[\p{L}\p{N}]\p{M}*)+`, "gu");

/** The words of any script. In a script that is written without spaces, each character counts as a word. */
const wordsOf = (text: string) => text.normalize("NFC").toLowerCase().match(WORD) ?? [];

function gramsOf(words: readonly string[], n: number): string[] {
  return words.slice(n - 1).map((_word, at) => words.slice(at, at + n).join(" "));
}

/** The F1 of ROUGE-N (Lin 2004). */
export function rouge(note: string, reference: string, n: number): number {
  // rouge-score drops every letter outside a to z, so two unrelated Chinese notes with English headings would score 1.
  const tokensOf = isNotEnglish(note) || isNotEnglish(reference) ? wordsOf : asciiTokensOf;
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
  const [given, wanted] = [wordsOf(note), wordsOf(reference)];
  if (given.length === 0) return 0;
  const length = Math.min(1, (FREE_LENGTH * wanted.length) / given.length);
  return length * Math.min(1, unrepeatedShare(given) / unrepeatedShare(wanted));
}
