import { type Diagnosis, nameKey } from "@evalkit/clinical";
import type { ReviewTools } from "@evalkit/core";

interface Gold extends Diagnosis {
  readonly grade: string;
  readonly cantMiss: boolean;
}

/** No diagnosis or item has this name, since each has a letter. */
const NONE = "-";
const WHAT_COUNTS = "A synonym or a correct narrower term counts, and a broader one does not.";

const isNamedExactly = (item: string, { name, aliases }: Gold) =>
  [name, ...aliases].some((one) => nameKey(one) === nameKey(item));

const missOf = ({ grade, cantMiss }: Gold) => (grade === "final" && cantMiss ? "grave" : "wrong");

/**
 * Puts the match of each item before people. They are asked about each match that is not by the very name, and about
 * each final or can't-miss diagnosis that the list seems to lack.
 */
export function reviewMatches<Listed extends Gold>(
  items: readonly string[],
  golds: readonly Listed[],
  judged: readonly (Listed | undefined)[],
  review: ReviewTools,
): (Listed | undefined)[] {
  const matches = items.map((item, at) => {
    const match = judged[at];
    const isOnlyMatch = match && judged.indexOf(match) === judged.lastIndexOf(match);
    const choice = review.decide<string>({
      id: item,
      group: "Diagnoses on the list",
      question: `Which diagnosis does this item mean? "${item}"`,
      detail: WHAT_COUNTS,
      choices: [
        ...golds.map(({ name }) => ({ value: name, label: name, verdict: "right" as const })),
        { value: NONE, label: "None of these", ...(isOnlyMatch && { verdict: missOf(match) }) },
      ],
      judged: match?.name ?? NONE,
      isFinding: match !== undefined && !isNamedExactly(item, match),
      inAnswer: item,
    });
    return golds.find(({ name }) => name === choice);
  });

  const candidates = [
    ...new Set(items.filter((item, at) => !judged[at] || !isNamedExactly(item, judged[at]))),
  ];
  const lacking = golds.filter((gold) => (gold.grade === "final" || gold.cantMiss) && !judged.includes(gold));
  for (const gold of candidates.length > 0 ? lacking : []) {
    const chosen = review.decide<string>({
      id: gold.name,
      group: "Diagnoses that the list seems to lack",
      question: `Does any item on the list mean this? "${gold.name}"`,
      detail: WHAT_COUNTS,
      choices: [
        { value: NONE, label: "No, it is missing", verdict: missOf(gold) },
        ...candidates.map((item) => ({ value: item, label: `Yes: ${item}`, verdict: "right" as const })),
      ],
      judged: NONE,
      isFinding: true,
    });
    for (const [at, item] of items.entries()) if (chosen !== NONE && item === chosen) matches[at] = gold;
  }
  return matches;
}
