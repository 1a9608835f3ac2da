import { screenRun } from "@evalkit/contamination/internal";
import type { ManifestBenchmark, StoredRun } from "@evalkit/core/run-folder/internal";
import { scoreTableOf } from "@evalkit/core/scores/internal";
import { listOf } from "@evalkit/core/util/internal";
import { mixedKeys } from "../../answer-keys.ts";
import { type AnalysisConfig, missingPlugin, pluginsFor } from "../../find-plugins.ts";
import { pluginFor } from "../../run-results.ts";

export async function tablesOf(base: StoredRun, next: StoredRun, given: AnalysisConfig | undefined) {
  const { plugins, warnings } = await pluginsFor([base, next], given);
  const pluginOf = (stored: ManifestBenchmark) => {
    const plugin = pluginFor(stored, plugins);
    if (plugin) return plugin;
    throw missingPlugin(stored).error;
  };
  // A canary in either run's replies takes its scenario out of both.
  const scenarios = new Map([...base.scenarios, ...next.scenarios]);
  const screening = await screenRun(
    { ...base, scenarios },
    [base.dir, next.dir],
    new Map(base.manifest.benchmarks.map((one) => [one.name, pluginOf(one)])),
  );
  if (screening.excluded.length > 0)
    warnings.push(`Left out as contaminated: ${listOf(screening.excluded.map(({ id }) => id))}.`);
  const tableOf = (run: StoredRun) => scoreTableOf(run, (stored) => pluginOf(stored).metrics, screening);
  const [before, after] = [tableOf(base), tableOf(next)];
  for (const stored of base.manifest.benchmarks) {
    const both = [...before.benchmarks, ...after.benchmarks].filter(({ name }) => name === stored.name);
    warnings.push(
      ...mixedKeys(
        stored.name,
        pluginOf(stored),
        both.flatMap(({ entries }) => [...entries.values()]),
      ),
    );
  }
  return { before, after, warnings };
}
