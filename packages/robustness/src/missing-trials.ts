import type { Entry, ScenarioMeta } from "@evalkit/core";
import { median } from "@evalkit/stats/internal";

/**
 * By scenario, how many of a model's trials have no grade. A scenario that its answers leave out altogether lacks as
 * many trials as its other scenarios usually have. An arm of people leaves out scenarios by design, so those do not count.
 */
export function missingTrials(
  { trials, ungraded }: Entry,
  scenarios: readonly ScenarioMeta[],
): Map<string, number> {
  const planned = new Map(ungraded);
  for (const { scenario } of trials) planned.set(scenario, (planned.get(scenario) ?? 0) + 1);
  const isHumanArm = trials[0]?.participant !== undefined;
  const usualRepeats = isHumanArm ? 0 : Math.round(median([...planned.values()]) ?? 1);
  const missing = scenarios.map(
    ({ id }) => [id, planned.has(id) ? (ungraded?.get(id) ?? 0) : usualRepeats] as const,
  );
  return new Map(missing.filter(([, count]) => count > 0));
}
