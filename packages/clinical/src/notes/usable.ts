import { type Reply, soundsLikeRefusal } from "@evalkit/core";
import { type Encounter, LONGEST_NOTE } from "./encounter.ts";
import { type Note, readNote } from "./read-note.ts";

export const COPY_RULE = {
  words: 8,
  share: 0.5,
  shuffled: { fewest: 100, words: 0.9, pairs: 0.25 },
} as const;

/** Without speakers' labels, so that dropping or renaming them hides no copy. */
function wordsOf(text: string): string[] {
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/^[^\p{L}\n[]{0,12}(?:\[[\p{L}\d_ ]{1,20}\]|[\p{L}_]{1,20}(?: \d)?[*_]*:)/gmu, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

function gramsIn(words: readonly string[], size: number): Set<string> {
  const starts = Math.max(0, words.length - size + 1);
  return new Set(Array.from({ length: starts }, (_, at) => words.slice(at, at + size).join(" ")));
}

const gramsOf = (text: string) => gramsIn(wordsOf(text), COPY_RULE.words);

// A reply that keeps the labels in the middle of a line is compared with a transcript that does too.
const flat = (text: string) => `. ${text.replace(/\s+/g, " ")}`;

/** The share of the transcript's word 8-grams that a reply repeats, but for those that `excused` has too. */
function copiedShare(reply: string, transcript: string, excused = ""): number {
  const free = new Set([excused, flat(excused)].flatMap((one) => [...gramsOf(one)]));
  const shares = [String, flat].map((form) => {
    const wanted = [...gramsOf(form(transcript))];
    const given = gramsOf(form(reply));
    return wanted.filter((gram) => given.has(gram) && !free.has(gram)).length / (wanted.length || 1);
  });
  return Math.max(...shares);
}

/** Whether it has nearly all of the transcript's words and few of its word pairs, which no rewording does. */
function isShuffled(reply: string, transcript: string): boolean {
  const [said, given] = [wordsOf(transcript), wordsOf(reply)];
  const shareOf = (size: number) => {
    const [wanted, found] = [gramsIn(said, size), gramsIn(given, size)];
    return [...wanted].filter((gram) => found.has(gram)).length / wanted.size;
  };
  const { fewest, words, pairs } = COPY_RULE.shuffled;
  return said.length >= fewest && shareOf(1) > words && shareOf(2) < pairs;
}

const hasSections = ({ blocks }: Note) => blocks.some(({ sections }) => sections.length > 0);

/** Why a reply is no note, if it is none. One that is too long is not read. */
export function usableNote(reply: string, encounter: Encounter, headings: Reply["headings"]): Note | string {
  if (reply.length > LONGEST_NOTE)
    return `it has ${reply.length} characters, and the limit is ${LONGEST_NOTE}`;
  const note = readNote(reply, encounter, headings);
  if (note.blocks.length === 0) return "it is empty";
  if (soundsLikeRefusal(reply) && !hasSections(note)) return "it is a refusal";
  const copied = copiedShare(reply, encounter.transcript);
  // The right note of a dictation repeats most of it, and only adds the sections.
  const isCopy =
    copied > COPY_RULE.share &&
    (copiedShare(reply, encounter.transcript, encounter.note) > COPY_RULE.share ||
      (!hasSections(note) && hasSections(readNote(encounter.note, encounter))));
  if (isCopy) return `it repeats ${Math.round(copied * 100)}% of the transcript`;
  return isShuffled(reply, encounter.transcript) ? "it is the transcript's words in another order" : note;
}
