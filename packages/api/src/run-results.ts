import { screenRun } from "@evalkit/contamination/internal";
import type { Benchmark, ScoreTable } from "@evalkit/core";
import {
  currentSet,
  type ManifestBenchmark,
  type MergedRun,
  SpendingTally,
} from "@evalkit/core/run-folder/internal";
import { scoreTableOf } from "@evalkit/core/scores/internal";
import { byCodeUnit, groupBy } from "@evalkit/core/util/internal";
import { mixedKeys } from "./answer-keys.ts";
import { type Analysis, type ModelActivity, type Results, resultsOf } from "./results.ts";

const MOST_ERRORS = 5;

/** The plugin that can recompute a stored benchmark's metrics. */
export function pluginFor(
  stored: ManifestBenchmark,
  candidates: readonly Benchmark[],
): Benchmark | undefined {
  const same = candidates.filter(
    ({ plugin, version }) => plugin.name === stored.plugin.name && version === stored.plugin.version,
  );
  return same.find(({ name }) => name === stored.name) ?? same[0];
}

async function readActivity({ manifest, grades }: MergedRun, dirs: readonly string[]) {
  const totals = new Map(
    manifest.models.map(({ name }) => [
      name,
      { replies: 0, cachedReplies: 0, inputTokens: 0, outputTokens: 0 },
    ]),
  );
  const warnings = new Set<string>();
  const spending = new SpendingTally();
  for (const dir of dirs) {
    await spending.read(dir, (line) => {
      const own = totals.get(line.model);
      if (line.type === "end")
        for (const warning of line.warnings ?? []) warnings.add(`${line.model}: ${warning}`);
      if (line.type !== "call" || line.helper || !own) return;
      own.replies++;
      if (line.cached) own.cachedReplies++;
      else own.inputTokens += line.reply.usage?.inputTokens ?? 0;
      if (!line.cached) own.outputTokens += line.reply.usage?.outputTokens ?? 0;
    });
  }
  for (const { name } of manifest.models.filter(({ origins }) => origins.length > 1)) {
    warnings.add(
      `${name}: its address or its function changed during the run. If the model did too, its figures mix two.`,
    );
  }
  const ended = new Map(manifest.models.map(({ name }) => [name, { graded: 0, messages: [] as string[] }]));
  for (const grade of grades.values()) {
    const own = ended.get(grade.model);
    if ("error" in grade) own?.messages.push(grade.error);
    else if (own) own.graded++;
  }
  const activity = manifest.models.flatMap(({ name, trials }): ModelActivity[] => {
    const { graded = 0, messages = [] } = ended.get(name) ?? {};
    const errors = [...groupBy(messages, String)].map(([message, { length }]) => ({
      message,
      trials: length,
    }));
    const calls = totals.get(name);
    if (!calls) return [];
    return [
      {
        model: name,
        plannedTrials: trials.reduce((total, { count }) => total + count, 0),
        gradedTrials: graded,
        ...calls,
        errors: errors
          .sort((a, b) => b.trials - a.trials || byCodeUnit(a.message, b.message))
          .slice(0, MOST_ERRORS),
      },
    ];
  });
  return { activity, cost: spending.cost(), warnings: [...warnings].sort(byCodeUnit) };
}

/** Every figure, worked out afresh from the journals, with the table behind them. */
export async function runResults(
  run: MergedRun,
  dirs: readonly string[],
  plugins: readonly Benchmark[],
  analysis: Analysis,
  moreWarnings: readonly string[] = [],
  baseDir?: string,
): Promise<{ results: Results; table: ScoreTable }> {
  const { activity, cost, warnings } = await readActivity(run, dirs);
  const contamination = await screenRun(
    run,
    dirs,
    new Map(
      run.manifest.benchmarks.flatMap((stored) => {
        const plugin = pluginFor(stored, plugins);
        return plugin ? [[stored.name, plugin] as const] : [];
      }),
    ),
    baseDir,
  );
  const table = scoreTableOf(run, (stored) => pluginFor(stored, plugins)?.metrics ?? [], contamination);
  for (const stored of run.manifest.benchmarks) {
    const entries = table.benchmarks.find(({ name }) => name === stored.name)?.entries.values() ?? [];
    warnings.push(...mixedKeys(stored.name, pluginFor(stored, plugins), entries));
  }
  const results = resultsOf(table, analysis, {
    judge: currentSet(run.manifest)?.judge ?? null,
    grades: run.manifest.grades,
    activity,
    contamination,
    cost,
    warnings: [...run.manifest.warnings, ...warnings, ...moreWarnings],
  });
  return { results, table };
}
