import { looseKey } from "../io/loose-key.ts";
import { escapeRegExp } from "../util/escape.ts";

/** What may stand between a key and its label. */
const FILLER =
  "(?:[-:([ ]|\\d[.)]?(?= )|(?:this is|it is|it's|level|an?|most|likely|probably|clearly|definitely) ){0,12}";
/** Words that join two labels without choosing between them, as in "urgent or critical". */
const UNDECIDED =
  /\/|\||&|\b(?:or|to|vs|versus|possibly|maybe|perhaps|potentially|borderline|bordering|could|might)\b/;
const CONNECTOR =
  "((?:[-,/|&()[\\] ]|\\b(?:or|to|and|vs\\.?|versus|but|even|possibly|maybe|perhaps|potentially|borderline|bordering on|(?:could|might|may) be)\\b){1,12})";
/** What may follow a label that is an answer, and not an adjective as in "urgent transfer". */
const COMPLETE = /^(?:$|[.!,;:)\]]| [-(]| (?:because|since|as|given|due|based)\b)/;
const STARTS_WITH_CONDITION = /^[ ,(]*(?:only )?(?:if|unless|when|should)\b/;

export const keywordPattern = (word: string) => escapeRegExp(word.toLowerCase());

export interface LabelMatch<Label> {
  /** Null where it names two labels and chooses neither. */
  readonly label: Label | null;
  /** False if the label is only an adjective for the next word, as in "urgent transfer". */
  readonly complete: boolean;
}

/** Finds labels in the lines that `plainLines` returns. */
export function labelMatcher<Label extends string>(labels: readonly Label[]) {
  const byKey = new Map(labels.map((label) => [looseKey(label), label]));
  const spellings = [...labels].sort((a, b) => b.length - a.length).map(keywordPattern);
  const label = `(${spellings.map((word) => word.replace(/[- ]/g, " ?-? ?")).join("|")})(?![a-z])`;
  // The second form is a word of the model's own with the label after it, as in "emergency (critical)".
  const leading = new RegExp(`^${FILLER}${label}(.*)|^ ?[a-z]+ \\(${label}\\)(.*)`);
  const secondLabel = new RegExp(`^${CONNECTOR}${label}(.*)`);
  const anywhere = new RegExp(`(?<![a-z-])${label}`, "g");
  const named = (spelling = "") => byKey.get(looseKey(spelling));
  const mentioned = (text: string) => [...text.matchAll(anywhere)].map((match) => named(match[1]));

  const isUndecided = (own: Label, rest: string): boolean => {
    // A question, or a reply that was cut off at "urgent or crit".
    if (/^\?|^[ ,(]*or\b ?\w*$/.test(rest)) return true;
    // "urgent if she has a fever, otherwise self-care"
    if (STARTS_WITH_CONDITION.test(rest)) return mentioned(rest).some((other) => other !== own);
    const [, joint = "", spelling, after = ""] = secondLabel.exec(rest) ?? [];
    if (spelling === undefined || named(spelling) === own || STARTS_WITH_CONDITION.test(after)) return false;
    return UNDECIDED.test(joint) || COMPLETE.test(after) || /^ or\b/.test(after);
  };

  return {
    mentioned,
    /** The label that a text starts with, if it starts with one. */
    read(text: string): LabelMatch<Label> | undefined {
      const match = leading.exec(text);
      const own = named(match?.[1] ?? match?.[3]);
      const rest = match?.[2] ?? match?.[4] ?? "";
      if (own === undefined) return undefined;
      return isUndecided(own, rest)
        ? { label: null, complete: true }
        : { label: own, complete: COMPLETE.test(rest) };
    },
  };
}
