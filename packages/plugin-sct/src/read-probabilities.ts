import { readNumber } from "@evalkit/core";
import { wholeText } from "./reply-text.ts";
import { RATINGS } from "./scenario.ts";

interface RatingProbability {
  readonly rating: number;
  /** As written, with any per cent sign. */
  readonly amount: string;
}

/** A passage in which a reply gives probabilities for the ratings. They may be invalid. */
interface ProbabilityPassage {
  readonly start: number;
  readonly end: number;
  readonly entries: readonly RatingProbability[];
}

/** Five figures that were each rounded to two places can be this far from summing to 1. */
const ROUNDING = 0.025 + 1e-9;

const FRACTION = String.raw`-?(?:\d*\.\d+|\d+,\d+(?= ?%)|0,\d+)`;
const AMOUNT = String.raw`(?:${FRACTION}|\d+)(?: ?%)?(?![\d%]|\.\d|\)? ?[:=])`;
/** The text between a rating and its probability, such as "(much less likely): ". */
const LINK = String.raw`(?:, probability)?(?:(?!probabilities)[^\d\n.,;]){0,50}?(?:[:=|(≈]| - |probability )[ ~]*`;
/** "-1: 0.2", "P(-1) = 20%", "| -1 | less likely | 20% |" or "-1 20%". */
const PAIR = new RegExp(
  String.raw`(?:(?<![\w.+/-])|(?<=rating))([+-]?[012])(?:${LINK}| (?=\d*\.\d|\d+ ?%))(${AMOUNT})`,
  "g",
);

const NUMBER = String.raw`[+-]?(?:\d*\.\d+|\d+)(?: ?%)?`;
const ROW = new RegExp(String.raw`(?<![\w.+-])${NUMBER}(?:(?: ?[,;|/][ \n]?| )${NUMBER}){4,}`, "g");
const ANNOUNCED = /(?:probabilit|probs|distribution)(?:[^\d]|-2 (?:to|\.\.+) \+?2){0,60}$/;

/** "Rating: -1 (70%)" is the answer with its probability, unless it is one line of a list in that form. */
function pairsIn(text: string): RegExpExecArray[] {
  const pairs = [...text.matchAll(PAIR)];
  const before = ({ index }: RegExpExecArray) => text.slice(Math.max(0, index - 20), index);
  const answers = pairs.filter((pair) => before(pair).endsWith("rating: ") && /^\S+ \(\d/.test(pair[0]));
  const isList = answers.length > 1 && !answers.some((pair) => /final|revised/.test(before(pair)));
  const leftOut = new Set(isList ? [] : answers);
  return pairs.filter((pair) => !leftOut.has(pair));
}

/**
 * Finds lists of rating and probability pairs on the same or adjacent lines. A list needs a signed rating or a
 * heading, or "day 2: 50%" would count.
 */
function paired(text: string): ProbabilityPassage[] {
  const runs: (RatingProbability & Omit<ProbabilityPassage, "entries">)[][] = [];
  for (const { 0: whole, 1: rating, 2: amount = "", index } of pairsIn(text)) {
    const pair = { rating: Number(rating), amount, start: index, end: index + whole.length };
    const run = runs.at(-1) ?? [];
    const last = run.at(-1);
    if (!last || run.length === RATINGS.length || /\n.*\n/.test(text.slice(last.end, index))) {
      runs.push([pair]);
    } else {
      // If a rating appears twice, the list starts after its first appearance.
      const earlier = run.splice(0, run.findIndex((one) => one.rating === pair.rating) + 1);
      runs.splice(-1, 0, earlier);
      run.push(pair);
    }
  }
  return runs
    .filter((run) => run.length > 1)
    .map((entries) => ({ start: entries[0]?.start ?? 0, end: entries.at(-1)?.end ?? 0, entries }))
    .filter(({ start, end }) =>
      /probabilit|probs|distribution|[+-][12]\b/.test(text.slice(Math.max(0, start - 30), end)),
    );
}

/**
 * Finds rows of numbers without ratings. A row must be under a row of the ratings, or be introduced as probabilities,
 * which are read from −2 to +2.
 */
function listed(text: string): ProbabilityPassage[] {
  const spreads: ProbabilityPassage[] = [];
  let header: ProbabilityPassage | undefined;
  for (const { 0: row, index } of text.matchAll(ROW)) {
    const amounts = row.match(new RegExp(NUMBER, "g")) ?? [];
    const end = index + row.length;
    const ratings = amounts.map(Number);
    if (amounts.length === RATINGS.length && RATINGS.every((rating) => ratings.includes(rating))) {
      header = { start: index, end, entries: ratings.map((rating) => ({ rating, amount: "" })) };
      continue;
    }
    const above = header && /^\D{0,60}$/.test(text.slice(header.end, index)) ? header : undefined;
    if (!above && !ANNOUNCED.test(text.slice(Math.max(0, index - 100), index))) continue;
    const order = above?.entries.map(({ rating }) => rating) ?? RATINGS;
    const entries = amounts.map((amount, at) => ({ rating: order[at] ?? Number.NaN, amount }));
    spreads.push({ start: above?.start ?? index, end, entries });
  }
  return spreads;
}

/** Every passage that gives probabilities, ordered by where it ends. */
export function findProbabilityPassages(text: string): ProbabilityPassage[] {
  const rows = listed(text);
  const isInRow = new Uint8Array(text.length);
  for (const { start, end } of rows) isInRow.fill(1, start, end);
  const apart = ({ start, end }: ProbabilityPassage) => !isInRow.subarray(start, end).includes(1);
  return [...rows, ...paired(text).filter(apart)].sort((a, b) => a.end - b.end);
}

/**
 * A rating that is left out has probability 0. Returns null if a probability is negative, or if they add up to neither
 * 1 nor 100.
 */
function distributionOf({ entries }: ProbabilityPassage): number[] | null {
  const amounts = RATINGS.map((rating) => {
    const written = entries.find((entry) => entry.rating === rating)?.amount ?? "0";
    return readNumber(written.replace("%", "")) ?? Number.NaN;
  });
  const total = amounts.reduce((a, b) => a + b, 0);
  const wholes = entries.some(({ amount }) => amount.endsWith("%")) ? [100] : [1, 100];
  const valid =
    entries.length <= RATINGS.length &&
    amounts.every((amount) => amount >= 0) &&
    wholes.some((whole) => Math.abs(total / whole - 1) <= ROUNDING);
  return valid ? amounts.map((amount) => amount / total) : null;
}

/** The last probabilities that a reply gives, from −2 to +2 and scaled to sum to 1. Null unless they are valid. */
export function readProbabilities(reply: string): number[] | null {
  // An explanation that quotes two of them does not replace the five.
  const last = findProbabilityPassages(wholeText(reply)).findLast(
    (spread) => spread.entries.length >= RATINGS.length || distributionOf(spread),
  );
  return last ? distributionOf(last) : null;
}
