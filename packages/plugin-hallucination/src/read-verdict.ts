import { labelReader } from "@evalkit/core";
import { LABELS } from "./scenario.ts";

const KEYS = ["verdict", "label", "classification", "assessment", "judgement", "judgment", "result"];
const readLabel = labelReader(LABELS, KEYS);

const WHOLE_IS = String.raw`\b(?:the|this) (?:claim|text|statement) is\b`;
/**
 * Matches `pattern` only at the start of an answer. Elsewhere, as in "the drug is not hallucinated", a label describes
 * only part of the text.
 */
const atAnswer = (pattern: string) =>
  new RegExp(String.raw`(?<=^[-# ]{0,6}|[:=] {0,3}"?|${WHOLE_IS} )(?:${pattern})\b(?! n?or\b)`, "gim");
const denied = (label: string) =>
  `(?:not |un|non-?)${label}|${label} ?[:=?] ?(?:no|false|none)(?= ?(?:[.,;(]|- |$))`;

/** Rewrites a reply so that it names a label directly. There are only two, so "not faithful" means "hallucinated". */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/\*\*|`(?=\w)(?!json)|(?<=\w)`/g, ""],
  [/\bisn['’]t\b/gi, "is not"],
  [atAnswer(denied("faithful")), "hallucinated"],
  [atAnswer(`${denied("hallucinated")}|no hallucinations?`), "faithful"],
  [/(?<=verdict"? ?: {0,3}"?)hallucination(?= ?(?:[.,"(]|- |$))/gim, "hallucinated"],
  // "Faithful, except…" claims both labels, so it is rewritten as an answer that chooses neither.
  [
    atAnswer(
      "faithful(?: to the source)?,? (?:except|apart from|(?:but )?with (?:an?|one|some) hallucinat\\w+)",
    ),
    "faithful or hallucinated,",
  ],
  // "Claim" and "statement" are not in `KEYS`, because verdicts on single claims would then override the verdict on the
  // whole text.
  [new RegExp(WHOLE_IS, "gi"), "it is"],
];

export const readVerdict = (reply: string) =>
  readLabel(REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), reply));
