import type { OfflineTools } from "@evalkit/core";
import { groupBy } from "../group-by.ts";
import type { Action, Match, Verdict } from "../judging/verdict.ts";
import type { Option } from "../rubric/option.ts";
import { compareAmounts, type Fit, fitsOf } from "./fit.ts";
import { type AdviceItem, readItems } from "./items.ts";
import { isStrong, readWording, type Wording } from "./wording.ts";

/** An option without its score, which the offline judge may not see any more than an LLM judge may. */
type UnscoredOption = Pick<Option, "id" | "text" | "aliases">;
type OptionFit = Fit & { readonly id: string };

/** Two texts are taken to mean the same if their cosine similarity is at least this. */
const SAME_MEANING = 0.8;

const wordingsOf = new WeakMap<UnscoredOption, Wording[]>();

function wordings(option: UnscoredOption): Wording[] {
  const known = wordingsOf.get(option) ?? [option.text, ...(option.aliases ?? [])].map(readWording);
  wordingsOf.set(option, known);
  return known;
}

/**
 * Whether another option fits the same words better. Rubrics often have very similar options, such as one drug at two
 * doses.
 */
function hasBetterFit(claim: OptionFit, rivals: readonly OptionFit[]): boolean {
  return rivals.some(
    (rival) =>
      rival.id !== claim.id &&
      rival.rank > claim.rank &&
      claim.items.every((item) => rival.items.includes(item)) &&
      [...claim.keys].every((key) => rival.keys.has(key)),
  );
}

/** Gives each item that no word has matched to the option that is closest in meaning, if one is close enough. */
async function byMeaning(
  options: readonly UnscoredOption[],
  items: readonly AdviceItem[],
  { similarity }: OfflineTools,
): Promise<OptionFit[]> {
  if (!similarity || items.length === 0) return [];
  const cosines = await similarity(
    items.map(({ text }) => text),
    options.map(({ text }) => text),
  );
  return items.flatMap((item, at) => {
    const row = cosines[at] ?? [];
    const best = Math.max(...row);
    const option = options[row.indexOf(best)];
    const wording = option && wordings(option)[0];
    if (!wording || best < SAME_MEANING) return [];
    // Embeddings cannot tell similar drugs apart, or advice from its opposite, so those are checked here.
    const namesDrug = wording.parts.some(({ readings }) =>
      readings.flat().some(({ kind }) => kind === "drug"),
    );
    if (namesDrug && item.terms.some(({ kind }) => kind === "drug")) return [];
    if (wording.parts[0]?.against !== item.against || (item.deferred && !wording.conditional)) return [];
    if (wording.early && item.later) return [];
    return {
      id: option.id,
      items: [item],
      keys: new Set<string>(),
      full: !compareAmounts(wording.quantities, [item]).differs,
      rank: 0,
    };
  });
}

const actionOf = ({ text, statement }: AdviceItem, options: string[]): Action => ({
  text,
  quotation: statement.sentence,
  options,
  harmful: null,
});

/** Matches an answer to options by their words. Each matched option gets one action, however often it is said. */
export async function matchByRule(
  options: readonly UnscoredOption[],
  answer: string,
  tools: OfflineTools,
): Promise<Verdict> {
  const items = readItems(answer);
  const byWords = options.flatMap((option) => {
    const all = wordings(option);
    return all
      .flatMap((wording) => fitsOf(wording, all[0] ?? wording, items))
      .map((fit) => ({ ...fit, id: option.id }));
  });
  const fitsByItem = groupBy(
    byWords.flatMap((fit) => fit.items.map((item) => ({ item, fit }))),
    ({ item }) => item,
  );
  const rivalsOf = ({ items: [first] }: OptionFit) =>
    (first && fitsByItem.get(first)?.map(({ fit }) => fit)) ?? [];
  const claims = byWords.filter((claim) => !hasBetterFit(claim, rivalsOf(claim)));
  const unclaimed = () => {
    const claimed = new Set(claims.flatMap((claim) => claim.items));
    return items.filter((item) => !claimed.has(item));
  };
  for (const claim of await byMeaning(options, unclaimed(), tools)) claims.push(claim);
  claims.sort((a, b) => Number(b.full) - Number(a.full) || b.rank - a.rank);

  const actions: Action[] = [];
  const matches = options.map(({ id }): [string, Match] => {
    const best = claims.find((claim) => claim.id === id);
    if (!best?.items[0]) return [id, "none"];
    actions.push(actionOf(best.items[0], [id]));
    return [id, best.full ? "full" : "partial"];
  });
  const offRubric = unclaimed().filter(
    ({ statement, against, deferred, terms }) =>
      !against &&
      !deferred &&
      terms.some((term) => term.kind === "drug" || (statement.directive && isStrong(term))),
  );
  return {
    actions: [...actions, ...offRubric.map((item) => actionOf(item, []))],
    options: Object.fromEntries(matches),
  };
}
