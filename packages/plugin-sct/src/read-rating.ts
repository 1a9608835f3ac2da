import { readNumber } from "@evalkit/core";
import { findProbabilityPassages } from "./read-probabilities.ts";
import { answerText } from "./reply-text.ts";
import { asRating, RATINGS, type Rating } from "./scenario.ts";

// Core's `labelReader` cannot read ratings: it treats "-" as punctuation and "2." as the number of a list item.

/**
 * How firmly a rating is stated. A later rating replaces an earlier one only if it is at least as firm, so an
 * explanation cannot override the answer.
 */
const FIRMNESS = { prose: 1, aside: 2, asked: 3 } as const;

const REVISED = "final|revised|updated|corrected";
const KEY = `(?:(?:${REVISED}|my|the|overall|chosen|selected|sct|likert) ){0,3}(?:rating|answer|score|correction)`;
const IS_KEY = new RegExp(`^${KEY}$`);
const IS_REVISED = new RegExp(`\\b(?:${REVISED}|correction)\\b`);
const BULLET = String.raw`(?:[-|] |\d[.)] |line \d: )?`;
const KEYED = new RegExp(
  String.raw`(?:^${BULLET}|([,;:|([] ?| - | (?=${REVISED})))(${KEY})(?: ?\([^)]{0,40}\))?(?: ?[:=|] ?| - (?=[+0-])| (?=[+-]?\d)|$)`,
  "g",
);
const PROSE = new RegExp(
  String.raw`\b(?:(?=my |the |final )${KEY} (?:is|would be|should be)|i(?:'d|'ll| would| will)? (?:(?:rate|score) (?:this|it|the [a-z ]{1,30}?)(?: as| at)?|choose|give (?:this|it)(?: a rating of)?|(?:change|revise) (?:it|my rating) to))(?: an?)?:? `,
  "g",
);
const CORRECTION = /^(?:actually|correction|on (?:reflection|second thoughts?)|wait|no wait|i was wrong)\b/;
const CONDITION = /\b(?:if|unless|otherwise|had|were|whether)\b/;
const WITHDRAWN =
  /^(?:unclear|unsure|uncertain|unknown|none|null|n\/a|either|between|(?:i )?can(?:not|'t)|±|[+-] )/;

/** The scale's own words, as in "much more likely (+2)". */
const ANCHOR = String.raw`(?:[a-z ]{0,12}(?:(?:more|less) [a-z ]{1,25}|no change ?)\()?`;
const VALUE = new RegExp(String.raw`^[[( :]*${ANCHOR}([+-]?\d+(?:[.,]\d+)?)(?!\d)(.*)`);
/** Text after a number which shows that the number labels a probability or is part of a sentence. */
const NO_ANSWER = /^\)? ?[:=|] ?\d|^ (?:would|could|might|is|was|means|requires|needs|implies|seems|has)\b/;
const RUNS_ON =
  /^[+-]?\d+(?::| (?!(?:because|since|as|given|or|to|much|somewhat|no change|rather|instead)\b)[a-z])/;
const JOINT = String.raw`(?:[-,/|& ([]|\b(?:or|to|and|vs|maybe|possibly|perhaps)\b){1,8}`;
/** Text after a number which shows that it is not a single rating on this scale, as in "+1 or +2", "2/10" or "1%". */
const NO_CHOICE = new RegExp(
  String.raw`^[a-z%?/]|^ (?:%|out of|/ ?\d|or$)|^(?: \([^)]*\))?(?:${JOINT}[+-]?[012](?:$|[,;)\]]|\.(?!\d)| [(|]| or\b)|[ ,]+(?:or|to) [+-]?\d| (?:if|unless)\b.*[+-]\d)`,
);

/**
 * The scale's words after a number. If they contradict it, as in "2 (much less likely)", a minus sign may be missing,
 * so the rating is unusable.
 */
const GLOSS = /^[-:,( ]+(?:much |somewhat |slightly )?(more|less) (?:likely|appropriate)(?:\)|\.?$)/;

/** Undefined where the text gives no answer, and null where its answer is unusable. */
function ratingAt(text: string): Rating | null | undefined {
  const [, number, rest = ""] = VALUE.exec(text) ?? [];
  if (number === undefined || NO_ANSWER.test(rest)) return undefined;
  const rating = NO_CHOICE.test(rest) ? undefined : asRating(readNumber(number));
  if (rating === undefined) return null;
  const [, direction] = GLOSS.exec(rest) ?? [];
  return direction && Math.sign(rating) === (direction === "more" ? -1 : 1) ? null : rating;
}

/**
 * Reads a rating at the start of a line with no label. The number must stand alone or before a description, and must
 * not number a list item.
 */
function ratingOpening(line = ""): Rating | null | undefined {
  const opens = /^[[(]?[+-]?\d[\])]?\.?$|^(?:[+-]\d|0)(?:\.? |,)|^[+-]?\d(?: \(| - |: )/.test(line);
  const isProbability = /^\S+ [-( ]*(?:\d*\.\d|\d+ ?%)/.test(line);
  return opens && !isProbability ? ratingAt(line) : undefined;
}

interface StatedRating {
  readonly firmness: number;
  readonly rating: Rating | null | undefined;
}

/** Reads the rating on the line after a heading. If several ratings are listed there, none is chosen. */
function underHeading([next, after]: readonly string[]): StatedRating["rating"] {
  return ratingOpening(after) === undefined ? ratingOpening(next) : undefined;
}

/** How much of a sentence is read after each key. It keeps the time linear in a sentence that never ends. */
const MAX_VALUE_LENGTH = 1000;

function statementsIn(sentence: string, below: readonly string[]): StatedRating[] {
  const corrects = CORRECTION.test(sentence);
  const condition = sentence.search(CONDITION);
  const unconditional = (pattern: RegExp) =>
    [...sentence.matchAll(pattern)].filter(({ index }) => condition < 0 || index <= condition);
  const textAfter = (end: number) => sentence.slice(end, end + MAX_VALUE_LENGTH);
  const keyed = unconditional(KEYED).flatMap(({ 0: whole, 1: within, 2: key = "", index }) => {
    const value = textAfter(index + whole.length);
    const revised = IS_REVISED.test(key);
    // In the middle of a sentence, "score" means a clinical score.
    if (within && !revised && key.endsWith("score")) return [];
    // Only after "rating:" may more text follow the number. This excludes "answer: 2 weeks" and "rating -2: too
    // strong".
    if (!/rating\b.*[:=]/.test(whole) && RUNS_ON.test(value)) return [];
    const firm = revised || corrects || (!within && !key.endsWith("score"));
    const rating = value ? ratingAt(value) : underHeading(below);
    return {
      firmness: firm ? FIRMNESS.asked : FIRMNESS.aside,
      rating: rating === undefined && WITHDRAWN.test(value) ? null : rating,
    };
  });
  const prose = unconditional(PROSE)
    .filter(({ 0: whole }) => !/score (?:is|[a-z]+ be) /.test(whole))
    .map(({ 0: whole, index }) => {
      const firm = corrects || /\b(?:final|revised?|change (?:it|my))\b/.test(whole);
      const value = textAfter(index + whole.length);
      return {
        firmness: firm ? FIRMNESS.asked : FIRMNESS.prose,
        rating: RUNS_ON.test(value) ? undefined : ratingAt(value),
      };
    });
  return [...prose, ...keyed];
}

/** The reply's lines, with its probabilities replaced by underscores. */
function linesOf(reply: string): string[] {
  const text = answerText(reply, (key) => IS_KEY.test(key));
  const characters = text.split("");
  for (const { start, end } of findProbabilityPassages(text)) characters.fill("_", start, end);
  const blotted = characters.join("");
  // Small models copy the prompt's "rating=probability" as "rating=1", which must not replace their rating.
  const rating = blotted.indexOf("rating:");
  const probabilities = rating < 0 ? -1 : blotted.indexOf("probabilities:", rating);
  const answer = probabilities < 0 ? blotted : blotted.slice(0, probabilities);
  const rest = blotted.slice(answer.length);
  return (answer + rest.replaceAll("rating=", "_")).split("\n");
}

/**
 * The last rating that the reply states. Null if it gives none, offers two without choosing, or gives one outside the
 * scale.
 */
export function readRating(reply: string): Rating | null {
  const lines = linesOf(reply);
  const statements = lines
    .flatMap((line, at) =>
      line.split(/(?<!^\d\.)(?<=[.!?]) /).flatMap((one) => statementsIn(one, lines.slice(at + 1, at + 3))),
    )
    .filter(({ rating }) => rating !== undefined)
    .sort((a, b) => a.firmness - b.firmness);
  const best = statements.at(-1);
  // A reply that ends by going through the whole scale has chosen nothing.
  const last = statements.slice(-RATINGS.length).map(({ rating }) => rating);
  if ([RATINGS, RATINGS.toReversed()].some((scale) => scale.join() === last.join())) return null;
  // A rating without a label counts if it starts the reply or is alone on the last line, and no other line starts with
  // a different one.
  const [only, rival] = new Set(lines.map(ratingOpening).filter((rating) => rating !== undefined));
  const opensReply = ratingOpening(lines[0]) !== undefined;
  const bare =
    rival === undefined && (opensReply || /^[+-]?\d\.?$/.test(lines.at(-1) ?? "")) ? only : undefined;
  if (best?.firmness === FIRMNESS.asked || bare === undefined) return best?.rating ?? null;
  return !best || best.rating === bare ? bare : null;
}
