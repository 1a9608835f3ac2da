import { rm } from "node:fs/promises";
import type { Benchmark, ScoreTable } from "@evalkit/core";
import { replaceFile } from "@evalkit/core/io/internal";
import { runFolderPaths, type StoredRun } from "@evalkit/core/run-folder/internal";
import { describeError } from "@evalkit/core/util/internal";
import type { Results } from "../../results.ts";
import { pluginFor } from "../../run-results.ts";

export function pluginsByName(run: Omit<StoredRun, "dir">, candidates: readonly Benchmark[]) {
  const plugins = run.manifest.benchmarks.flatMap((stored) => {
    const plugin = pluginFor(stored, candidates);
    return plugin ? [[stored.name, plugin] as const] : [];
  });
  return new Map(plugins);
}

export function sourceOf(run: StoredRun, results: Results, candidates: readonly Benchmark[]) {
  return { run, results, plugins: pluginsByName(run, candidates) };
}
export type Source = ReturnType<typeof sourceOf>;

/** Writes a run folder's own report. It never throws: a fault here must not cost a run its results. */
export async function writeRunReport(
  run: StoredRun,
  { results, table }: { results: Results; table: ScoreTable },
  plugins: readonly Benchmark[],
  warn: (message: string) => void,
): Promise<void> {
  const path = runFolderPaths(run.dir).report;
  try {
    // An earlier one has other figures.
    await rm(path, { force: true });
    const { pageParts } = await import("@evalkit/report");
    replaceFile(path, await pageParts({ ...sourceOf(run, results, plugins), table }, {}));
  } catch (error) {
    warn(`The results are saved, but the report was not written: ${describeError(error)}`);
  }
}
