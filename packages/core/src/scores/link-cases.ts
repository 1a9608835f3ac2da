import type { BenchmarkScores } from "../contracts/analyzer.ts";
import type { ScenarioMeta } from "../contracts/scenario.ts";
import { caseTextOf, type TextReader } from "../scenarios/case-text.ts";
import { groupBy } from "../util/collections.ts";

/** A scenario, with the keys that make it one case with any scenario of any benchmark that has one of them. */
export interface LinkedScenario {
  readonly scenario: ScenarioMeta;
  readonly keys: readonly string[];
}

/** Links the scenarios of a run by their text. */
export function linkByText(
  scenarios: readonly ScenarioMeta[],
  task: TextReader | undefined,
): LinkedScenario[] {
  const texts = scenarios.map((one) => caseTextOf(one, task));
  // A field that different scenarios share, such as an instruction, does not identify a case.
  const identifying = new Set(
    [...groupBy(texts, ({ longestFieldHash }) => longestFieldHash)].flatMap(([field, group]) =>
      group.every(({ hash }) => hash === group[0]?.hash) ? [field] : [],
    ),
  );
  return texts.map(({ scenario, hash, longestFieldHash }) => ({
    scenario,
    keys: [hash, identifying.has(longestFieldHash) ? longestFieldHash : undefined].flatMap(
      (key) => key ?? [],
    ),
  }));
}

/**
 * Finds each benchmark's `cases`. Scenarios are one case if they share a cluster within a benchmark, or a key, or are
 * joined by a chain of these. This is a union-find over the clusters.
 */
export function linkCases(
  benchmarks: ReadonlyMap<string, readonly LinkedScenario[]>,
): Map<string, BenchmarkScores["cases"]> {
  const parents = new Map<string, string>();
  const rootOf = (cluster: string) => {
    const path: string[] = [];
    let root = cluster;
    for (let parent = parents.get(root); parent !== undefined; parent = parents.get(root)) {
      path.push(root);
      root = parent;
    }
    for (const step of path) parents.set(step, root);
    return root;
  };
  const clusterWithKey = new Map<string, string>();
  for (const [benchmark, scenarios] of benchmarks) {
    for (const { scenario, keys } of scenarios) {
      const cluster = clusterKey(benchmark, scenario);
      for (const key of keys) {
        const [a, b] = [rootOf(cluster), rootOf(clusterWithKey.get(key) ?? cluster)];
        clusterWithKey.set(key, cluster);
        // The lowest name is the root, so that a case's name does not depend on the order of the input.
        if (a < b) parents.set(b, a);
        if (b < a) parents.set(a, b);
      }
    }
  }
  return new Map(
    [...benchmarks].map(([benchmark, scenarios]) => [
      benchmark,
      new Map(scenarios.map(({ scenario }) => [scenario.id, rootOf(clusterKey(benchmark, scenario))])),
    ]),
  );
}

const clusterKey = (benchmark: string, { id, cluster = id }: ScenarioMeta) => `${cluster}\0${benchmark}`;

/** The name of the case that a scenario belongs to. */
export function caseOf(
  { name, cases }: Pick<BenchmarkScores, "name" | "cases">,
  scenario: ScenarioMeta,
): string {
  return cases?.get(scenario.id) ?? clusterKey(name, scenario);
}
