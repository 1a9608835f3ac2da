import { groupBy } from "@evalkit/core/util/internal";
import type { CheckTarget } from "../check-target.ts";
import { normalise } from "../normalise.ts";

export const CANARY_PREFIX = "evalkit canary";
const MIN_SEARCH_LENGTH = 12;

/** The part of a canary that proves something: a model may drop the words that all of ours begin with. */
function searchTextOf(canary: string): string {
  const whole = normalise(canary);
  const own = whole.startsWith(`${CANARY_PREFIX} `) ? whole.slice(CANARY_PREFIX.length + 1) : whole;
  return own.length >= MIN_SEARCH_LENGTH ? own : whole;
}

const longestWord = (searchText: string) =>
  searchText.split(" ").reduce((a, b) => (b.length >= a.length ? b : a));

/** Gives the scenarios whose canary a normalised text holds. None can be found where this is undefined. */
export function canaryFinder(
  targets: readonly CheckTarget[],
): ((normalised: string) => CheckTarget[]) | undefined {
  const bySearchText = groupBy(targets, ({ scenario }) => searchTextOf(scenario.canary ?? ""));
  bySearchText.delete("");
  if (bySearchText.size === 0) return undefined;
  // One pass for one word of each. A normalised word needs no escaping.
  const anyWord = new RegExp([...new Set([...bySearchText.keys()].map(longestWord))].sort().join("|"));
  const all = [...bySearchText];
  return (text) =>
    anyWord.test(text) ? all.flatMap(([searchText, own]) => (text.includes(searchText) ? own : [])) : [];
}
