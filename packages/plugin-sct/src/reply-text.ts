import { plainLines } from "@evalkit/core";
import { RATINGS } from "./scenario.ts";

const FLAT_OBJECT = /\{[^{}]*\}/g;
const field = (names: string) => new RegExp(`["'](?:${names})["']\\s*:\\s*["']?([^\\s"',}[]+)`, "i");
const RATING_FIELD = field("rating|score|value");
const PROBABILITY_FIELD = field("probability|prob|p");

/** Turns a list of `{"rating": 2, "probability": 0.1}` into one of `{"2": "0.1"}`, whose entries name no rating. */
function keyedByRating(reply: string): string {
  let entries = 0;
  const keyed = reply.replace(FLAT_OBJECT, (object) => {
    const [rating, probability] = [RATING_FIELD, PROBABILITY_FIELD].map((one) => one.exec(object)?.[1]);
    if (!rating || !probability) return object;
    entries++;
    return `{"${rating}": "${probability}"}`;
  });
  return entries > 1 ? keyed : reply;
}

/** Normalizes plus and minus signs that are invalid in JSON, or that `plainLines` would treat as punctuation. */
const withPlainSigns = (reply: string) =>
  reply
    .replace(/(?<=^|[\s:=*"])[\u2013\u2014\u2212](?=\d)/g, "-")
    .replace(/(?<="\s{0,3}:\s{0,3})\+(?=\d)/g, "")
    .replace(/(?<![\w+])\+ (?=[12]\b)/g, "+")
    .replace(/\b(?:minus|negative)[ _]?(?=[12]\b)/gi, "-")
    .replace(/\b(?:plus|positive)[ _]?(?=[12]\b)/gi, "+")
    .replace(/\\%/g, "%");

const AMOUNT_FIRST = /(?<![\d.])([\d.]{1,8}%?) ?\(([+-]?[012])\)/g;

/** Turns "10% (-1)" into "-1: 10%", where all five are written so. */
const ratingsFirst = (reply: string) =>
  reply.match(AMOUNT_FIRST)?.length === RATINGS.length ? reply.replace(AMOUNT_FIRST, "$2: $1") : reply;

const tidied = (reply: string) => keyedByRating(ratingsFirst(withPlainSigns(reply)));

/** A reply as plain lines. Of its JSON, only the fields that `isKey` accepts are left. */
export function answerText(reply: string, isKey: (key: string) => boolean): string {
  return plainLines(tidied(reply), isKey).join("\n");
}

/** A reply as plain lines, with all of its JSON as text. */
export function wholeText(reply: string): string {
  return plainLines(tidied(reply).replace(/[{}]/g, " "), () => false).join("\n");
}
