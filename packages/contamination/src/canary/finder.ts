import { groupBy } from "@evalkit/core/util/internal";
import { normalise } from "../normalise.ts";
import type { Subject } from "../subject.ts";

export const CANARY_PREFIX = "evalkit canary";
const SHORTEST_NEEDLE = 12;

/** The part of a canary that proves something: a model may drop the words that all of ours begin with. */
function needleOf(canary: string): string {
  const whole = normalise(canary);
  const own = whole.startsWith(`${CANARY_PREFIX} `) ? whole.slice(CANARY_PREFIX.length + 1) : whole;
  return own.length >= SHORTEST_NEEDLE ? own : whole;
}

const longestWord = (needle: string) => needle.split(" ").reduce((a, b) => (b.length >= a.length ? b : a));

/** Gives the scenarios whose canary a normalised text holds. None can be found where this is undefined. */
export function canaryFinder(subjects: readonly Subject[]): ((normalised: string) => Subject[]) | undefined {
  const byNeedle = groupBy(subjects, ({ scenario }) => needleOf(scenario.canary ?? ""));
  byNeedle.delete("");
  if (byNeedle.size === 0) return undefined;
  // One pass for one word of each. A normalised word needs no escaping.
  const anyWord = new RegExp([...new Set([...byNeedle.keys()].map(longestWord))].sort().join("|"));
  const all = [...byNeedle];
  return (text) =>
    anyWord.test(text) ? all.flatMap(([needle, own]) => (text.includes(needle) ? own : [])) : [];
}
