import { groupBy } from "@evalkit/core/util/internal";
import type { CheckTarget } from "../check-target.ts";
import { normalise } from "../normalise.ts";

export const CANARY_PREFIX = "evalkit canary";
const MIN_SEARCH_LENGTH = 12;

/** The distinctive part of a canary. A model may leave out the words that all of evalkit's canaries begin with. */
function searchTextOf(canary: string): string {
  const whole = normalise(canary);
  const own = whole.startsWith(`${CANARY_PREFIX} `) ? whole.slice(CANARY_PREFIX.length + 1) : whole;
  return own.length >= MIN_SEARCH_LENGTH ? own : whole;
}

const longestWord = (searchText: string) =>
  searchText.split(" ").reduce((a, b) => (b.length >= a.length ? b : a));

/**
 * Returns a function that lists the scenarios whose canary is in a normalised text, or undefined if there are no
 * canaries.
 */
export function canaryFinder(
  targets: readonly CheckTarget[],
): ((normalised: string) => CheckTarget[]) | undefined {
  const bySearchText = groupBy(targets, ({ scenario }) => searchTextOf(scenario.canary ?? ""));
  bySearchText.delete("");
  if (bySearchText.size === 0) return undefined;
  // One pattern finds one word of each canary in a single pass. A normalised word needs no escaping.
  const anyWord = new RegExp([...new Set([...bySearchText.keys()].map(longestWord))].sort().join("|"));
  const all = [...bySearchText];
  return (text) =>
    anyWord.test(text) ? all.flatMap(([searchText, own]) => (text.includes(searchText) ? own : [])) : [];
}
