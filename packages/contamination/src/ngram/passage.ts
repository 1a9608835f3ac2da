import { normalise } from "../normalise.ts";
import { GRAM_LENGTH } from "./gram-table.ts";

/** From one word of a text to the word after its last. */
export type WordSpan = readonly [from: number, to: number];

const MAX_PASSAGE_LENGTH = 400;

const wordsOf = (text: string) => text.trim().split(/\s+/);

/** The longest span of `text` whose 8-grams are all in a normalised document. */
export function sharedSpan(text: string, document: string): WordSpan {
  const known = new Set(
    Array.from({ length: document.length - GRAM_LENGTH + 1 }, (_, at) =>
      document.slice(at, at + GRAM_LENGTH),
    ),
  );
  const words = wordsOf(text).map((word) => `${normalise(word)} `.trimStart());
  const wordAt = words.flatMap((word, index) => Array.from({ length: word.length }, () => index));
  const whole = words.join("");
  let [start, length] = [0, 0];
  for (let at = 0, run = 0; at + GRAM_LENGTH <= whole.length; at++) {
    run = known.has(whole.slice(at, at + GRAM_LENGTH)) ? run + 1 : 0;
    if (run > length) [start, length] = [at - run + 1, run];
  }
  const first = whole[start] === " " ? start + 1 : start;
  return length === 0 ? [0, 0] : [wordAt[first] ?? 0, (wordAt[start + length + GRAM_LENGTH - 2] ?? 0) + 1];
}

/** On one line, and cut to a length that can be read at a glance. */
export function passageOf(text: string, span?: WordSpan): string {
  const passage = wordsOf(text).slice(span?.[0], span?.[1]).join(" ");
  return passage.length > MAX_PASSAGE_LENGTH ? `${passage.slice(0, MAX_PASSAGE_LENGTH)}…` : passage;
}
