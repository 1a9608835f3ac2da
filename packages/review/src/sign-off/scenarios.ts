import type { Benchmark, ScenarioMeta, SetupContext } from "@evalkit/core";
import { loadScenarios } from "@evalkit/core/scenarios/internal";
import { discloseCases, type WithheldReason } from "@evalkit/report/internal";
import { signedHash } from "./signed-text.ts";

/** A scenario of a config, as it is now. */
export interface ConfiguredScenario {
  readonly benchmark: Benchmark;
  readonly scenario: ScenarioMeta;
  /** Its id on a page, and in a reviewer's file. */
  readonly itemId: string;
  readonly textHash: string;
  /** Why its text, and comments that may quote it, must not be shown. */
  readonly withheld: WithheldReason | undefined;
}

export const itemIdOf = (benchmark: string, scenario: string) => `${benchmark}/${scenario}`;

export async function loadConfiguredScenarios(
  benchmarks: readonly Benchmark[],
  context: SetupContext,
  includeSensitive = false,
): Promise<ConfiguredScenario[]> {
  const groups: ConfiguredScenario[][] = [];
  for (const benchmark of benchmarks) {
    const scenarios = await loadScenarios(benchmark, context);
    const cases = discloseCases(scenarios, benchmark.sensitive, { includeSensitive });
    groups.push(
      scenarios.map((scenario) => ({
        benchmark,
        scenario,
        itemId: itemIdOf(benchmark.name, scenario.id),
        textHash: signedHash(benchmark, scenario),
        withheld: cases.get(scenario.id)?.withheld,
      })),
    );
  }
  return groups.flat();
}
