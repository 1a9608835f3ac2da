import type { Entry, ScenarioMeta } from "@evalkit/core";
import { median } from "@evalkit/stats/internal";

const plannedByEntry = new WeakMap<Entry, ReadonlyMap<string, number>>();

/** By scenario, the number of trials that are on record, with or without a grade. */
function plannedTrials(entry: Entry): ReadonlyMap<string, number> {
  const known = plannedByEntry.get(entry);
  if (known) return known;
  const planned = new Map(entry.ungraded);
  for (const { scenario } of entry.trials) planned.set(scenario, (planned.get(scenario) ?? 0) + 1);
  plannedByEntry.set(entry, planned);
  return planned;
}

const isHumanArm = ({ trials }: Entry) => trials[0]?.participant !== undefined;

/**
 * By scenario, how many of a model's trials have no grade. A scenario that its answers leave out altogether lacks as
 * many trials as its other scenarios usually have. An arm of people leaves out scenarios by design, so those do not count.
 *
 * A file can also leave out single repeats. Those count as missing if the model has that many repeats of another
 * scenario, and one of its `peers` has that many of this one.
 */
export function missingTrials(
  entry: Entry,
  scenarios: readonly ScenarioMeta[],
  peers: Iterable<Entry>,
): Map<string, number> {
  const planned = plannedTrials(entry);
  const counts = isHumanArm(entry) ? [0] : [...planned.values()];
  const usualRepeats = Math.round(median(counts) ?? 1);
  const mostRepeats = counts.reduce((a, b) => Math.max(a, b), 0);
  const others = [...peers].filter((peer) => !isHumanArm(peer)).map(plannedTrials);
  const missing = scenarios.map(({ id }) => {
    const own = planned.get(id);
    if (own === undefined) return [id, usualRepeats] as const;
    const expected = own < mostRepeats ? Math.max(own, ...others.map((peer) => peer.get(id) ?? 0)) : own;
    const leftOut = Math.max(0, Math.min(expected, mostRepeats) - own);
    return [id, (entry.ungraded?.get(id) ?? 0) + leftOut] as const;
  });
  return new Map(missing.filter(([, count]) => count > 0));
}
