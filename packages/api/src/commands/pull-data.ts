import { publishedReferences } from "@evalkit/contamination/internal";
import type { Benchmark, Dataset, SetupContext } from "@evalkit/core";
import { loadScenarios } from "@evalkit/core/scenarios/internal";
import { plural } from "@evalkit/core/util/internal";

/** Something that may need a download. `pull` fetches it, and says what it holds. */
export interface Pullable {
  readonly name: string;
  pull(context: SetupContext): Promise<string>;
}

export const scenariosOf = (benchmark: Benchmark): Pullable => ({
  name: benchmark.name,
  pull: async (context) => plural((await loadScenarios(benchmark, context)).length, "scenario"),
});

const dataset = ({ name, load }: Dataset): Pullable => ({
  name,
  pull: async (context) => plural((await load(context)).length, "scenario"),
});

/** The data sets of these benchmarks and the contamination references, by their names in lower case. */
export function publishedData(benchmarks: readonly Benchmark[]): Map<string, Pullable> {
  const all = benchmarks.flatMap(({ datasets = [] }) => datasets.map(dataset));
  all.push(...publishedReferences());
  return new Map(all.map((one) => [one.name.toLowerCase(), one]));
}
