import type { BenchmarkScores } from "@evalkit/core";
import { caseOf } from "@evalkit/core/scores/internal";
import { byCodeUnit, groupBy } from "@evalkit/core/util/internal";
import type { SignOffCounts } from "@evalkit/robustness/internal";
import type { ScenarioOwner } from "./signed-text.ts";
import type { SignOffState, StateReader } from "./state.ts";

/** A reworded variant may have another right answer, so a case is approved only if all of its scenarios are. */
function stateOfCase(states: readonly SignOffState[]): SignOffState {
  return (["disputed", "stale", "unseen"] as const).find((state) => states.includes(state)) ?? "approved";
}

/** Counts the scenarios that any figure of the leaderboard rests on, adversarial ones included. */
export function countSignOffs(
  benchmark: ScenarioOwner,
  scores: Pick<BenchmarkScores, "name" | "scenarios" | "cases" | "heldOut">,
  read: StateReader,
): SignOffCounts {
  const all = scores.scenarios
    .filter(({ id }) => !scores.heldOut.has(id))
    .map((scenario) => ({ scenario, ...read(benchmark, scenario) }));
  const cases = [...groupBy(all, ({ scenario }) => caseOf(scores, scenario)).values()].map((variants) =>
    stateOfCase(variants.map(({ state }) => state)),
  );
  const count = (state: SignOffState) => cases.filter((one) => one === state).length;
  const ids = (state: SignOffState) => all.flatMap((one) => (one.state === state ? one.scenario.id : []));
  const reviewers = all.flatMap(({ verdicts }) => verdicts.map(({ reviewer }) => reviewer));
  return {
    cases: {
      total: cases.length,
      approved: count("approved"),
      disputed: count("disputed"),
      stale: count("stale"),
    },
    scenarios: {
      total: all.length,
      approved: ids("approved"),
      disputed: ids("disputed"),
      stale: ids("stale"),
    },
    reviewers: [...new Set(reviewers)].sort(byCodeUnit),
  };
}
