import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Contamination, screenRun } from "@evalkit/contamination/internal";
import { type Benchmark, type Config, validate } from "@evalkit/core";
import { DEFAULT_ANALYSIS, resolveAnalysisConfig } from "@evalkit/core/config/internal";
import { type ColumnNames, columnNamesSchema, splitSheet, text } from "@evalkit/core/io/internal";
import {
  type ManifestBenchmark,
  mergeRuns,
  readRun,
  readStoredJson,
  runFolderPaths,
  type StoredRun,
} from "@evalkit/core/run-folder/internal";
import { readScoreFile } from "@evalkit/core/scores/internal";
import { canonicalJson, inputError, listOf } from "@evalkit/core/util/internal";
import { defaultAnalyzers } from "@evalkit/robustness";
import { checkGates } from "@evalkit/robustness/internal";
import { z } from "zod";
import { type AnalysisConfig, givenConfig, missingPlugin, pluginsFor } from "../find-plugins.ts";
import { type Results, resultsOf, unfinishedModels } from "../results.ts";
import { pluginFor, runResults } from "../run-results.ts";
import { storedGates } from "../stored-gates.ts";
import { pluginsByName } from "./report/run-report.ts";

/** Stored figures that cannot be computed again must at least say which flagged scenarios they still count. */
function withLaterFlags(stored: Results, { excluded }: Contamination): Results {
  const before = stored.contamination?.excluded ?? [];
  const later = excluded.filter(
    ({ benchmark, id }) => !before.some((one) => one.benchmark === benchmark && one.id === id),
  );
  if (later.length === 0) return stored;
  const warning = `These figures still count scenarios that have since been flagged as contaminated: ${listOf(later.map(({ id }) => id))}.`;
  return { ...stored, warnings: [...stored.warnings, warning] };
}

export interface AnalyzeOptions {
  /** A config, or its file, for plugins and analyzers. Defaults to the config that made the run. */
  readonly config?: string | Partial<Config>;
  /** Default to those of `config`, else to the run's own. */
  readonly seed?: number;
  readonly resamples?: number;
  /** A run's set of grades from before it was rescored, counting from 1. Defaults to the current one. */
  readonly grades?: number;
  /** The worst and the best possible score of a table. Defaults to 0 and 1. */
  readonly range?: readonly [worst: number, best: number];
  /** A table's headings, by evalkit's name for each: `{ model: "System" }`. */
  readonly columns?: ColumnNames;
}

const optionsSchema = z.strictObject({
  config: z.unknown().optional(),
  columns: columnNamesSchema.optional(),
  grades: z.int().optional(),
  seed: z.unknown().optional(),
  resamples: z.unknown().optional(),
  range: z
    .tuple([z.number(), z.number()])
    .refine(([worst, best]) => worst !== best, "the worst and the best score must differ")
    .optional(),
});

const storedResultsSchema = z.looseObject({ models: z.array(z.unknown()), warnings: z.array(z.string()) });

async function storedResults(runs: readonly StoredRun[], unmatched: ManifestBenchmark): Promise<Results> {
  const { missing, hint, error } = missingPlugin(unmatched);
  const [path] = runs.map(({ dir }) => runFolderPaths(dir).results);
  if (!path || runs.length > 1 || !existsSync(path)) throw error;
  const stored = validate(storedResultsSchema, await readStoredJson(path), path);
  const warning = `${missing}, so these are the results that the run stored. ${hint}`;
  return { ...stored, warnings: [...stored.warnings, warning] } as unknown as Results;
}

/** With the first run and the plugins that were found, which a report needs too. */
export async function analyzeRuns(
  dirs: readonly string[],
  given: AnalysisConfig | undefined,
  chosen: Pick<AnalyzeOptions, "seed" | "resamples" | "grades">,
  baseDir: string | undefined,
): Promise<{ results: Results; run: StoredRun; plugins: readonly Benchmark[] }> {
  const runs: StoredRun[] = [];
  for (const dir of dirs) runs.push(await readRun(resolve(dir), chosen.grades));
  const [first, ...others] = runs;
  if (!first) throw inputError("There is nothing to analyse.", "Name a run folder or a table of scores.");
  const merged = mergeRuns(first, ...others);
  const { benchmarks, seed, resamples } = merged.manifest;
  const { configs, configured, plugins, warnings } = await pluginsFor(runs, given);
  const unmatched = benchmarks.find((stored) => !pluginFor(stored, plugins));
  const gates = configs.some((config) => config.gates)
    ? configs.flatMap((config) => config.gates ?? [])
    : await storedGates(runs);
  if (unmatched) {
    // The stored results are of the current grades alone.
    const kept = await storedResults(chosen.grades === undefined ? runs : [], unmatched);
    const stored = withLaterFlags(
      kept,
      await screenRun(merged, dirs, pluginsByName(merged, plugins), baseDir),
    );
    const results = gates
      ? { ...stored, gates: checkGates(gates, stored, unfinishedModels(stored)) }
      : stored;
    return { results, run: first, plugins };
  }
  for (const { name, weights, weight } of benchmarks) {
    const now = configured.find((one) => one.name === name);
    if (!now || canonicalJson([now.weights, now.weight]) === canonicalJson([weights, weight])) continue;
    warnings.push(
      `${name}: the config now has other weights. These figures use those that the run was graded with.`,
    );
  }
  const analysis = {
    seed: chosen.seed ?? given?.seed ?? seed,
    resamples: chosen.resamples ?? given?.resamples ?? resamples,
    analyzers: configs.find(({ analyzers }) => analyzers)?.analyzers ?? defaultAnalyzers(),
    gates,
  };
  return {
    results: (await runResults(merged, dirs, plugins, analysis, warnings, baseDir)).results,
    run: first,
    plugins,
  };
}

/** Does from code what `evalkit analyze` does: for run folders, or for one flat table of scores. It writes nothing. */
export async function analyze(
  inputs: string | readonly string[],
  options: AnalyzeOptions = {},
): Promise<Results> {
  const paths = validate(z.array(text), [inputs].flat(), "analyze(): inputs");
  const { config, range, columns, grades, ...overrides } = validate(
    optionsSchema,
    options,
    "analyze(): options",
  );
  const chosen = resolveAnalysisConfig(overrides, "analyze");
  const absent = paths.find((path) => !existsSync(splitSheet(path).file));
  if (absent)
    throw inputError(`There is no file or folder ${absent}.`, "Name a run folder or a table of scores.");
  const given = await givenConfig(config);

  const file = paths.find((path) => !statSync(splitSheet(path).file).isDirectory());
  if (file === undefined) {
    if (range) throw inputError("A range is for a table of scores, not for a run folder.", "Drop --range.");
    if (columns) throw inputError("A run folder has no columns to name.", "Drop --columns.");
    const baseDir = typeof config === "string" ? dirname(config) : undefined;
    return (await analyzeRuns(paths, given, { ...chosen, grades }, baseDir)).results;
  }
  if (paths.length > 1) {
    throw inputError(
      `${file}: a table of scores is analysed by itself.`,
      "Put all scores in one table, or name only run folders.",
    );
  }
  const { table, warnings } = await readScoreFile(resolve(file), range, columns);
  const analysis = {
    seed: chosen.seed ?? given?.seed ?? DEFAULT_ANALYSIS.seed,
    resamples: chosen.resamples ?? given?.resamples ?? DEFAULT_ANALYSIS.resamples,
    analyzers: given?.analyzers ?? defaultAnalyzers(),
    gates: given?.gates,
  };
  return resultsOf(table, analysis, { judge: null, activity: [], warnings });
}
