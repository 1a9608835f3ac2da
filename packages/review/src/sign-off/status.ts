import type { Decision } from "./file.ts";
import type { ConfiguredScenario } from "./scenarios.ts";
import type { SignOffState, StateReader } from "./state.ts";

export interface ScenarioSignOff {
  readonly benchmark: string;
  readonly id: string;
  readonly state: SignOffState;
  /** Why it cannot be put on a page. Its comments are left out, because they may quote it. */
  readonly withheld?: string;
  readonly decisions: readonly (Pick<Decision, "reviewer" | "status" | "at"> & {
    readonly comment?: string;
  })[];
}

export function listSignOffs(scenarios: readonly ConfiguredScenario[], read: StateReader): ScenarioSignOff[] {
  return scenarios.map(({ benchmark, scenario, withheld }) => {
    const { state, shown } = read(benchmark, scenario);
    const decisions = shown.map(({ reviewer, status, at, comment }) => ({
      reviewer,
      status,
      at,
      ...(comment && !withheld && { comment }),
    }));
    return { benchmark: benchmark.name, id: scenario.id, state, ...(withheld && { withheld }), decisions };
  });
}
