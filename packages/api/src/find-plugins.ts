import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Benchmark } from "@evalkit/core";
import { resolveAnalysisConfig } from "@evalkit/core/config/internal";
import { displayPath } from "@evalkit/core/io/internal";
import type { ManifestBenchmark, StoredRun } from "@evalkit/core/run-folder/internal";
import { describeError, inputError } from "@evalkit/core/util/internal";
import { extended, loadConfig } from "./config/load-config.ts";
import { ENTRY_POINTS } from "./own-package.ts";

export type AnalysisConfig = ReturnType<typeof resolveAnalysisConfig>;

export async function loadAnalysisConfig(path?: string): Promise<AnalysisConfig> {
  const file = await loadConfig(path);
  return resolveAnalysisConfig(file.config, displayPath(file.path));
}

export async function givenConfig(config: unknown): Promise<AnalysisConfig | undefined> {
  if (config === undefined) return undefined;
  return typeof config === "string"
    ? loadAnalysisConfig(config)
    : resolveAnalysisConfig(await extended(config, "."), "config");
}

export function originalConfigPaths(runs: readonly StoredRun[]): string[] {
  const paths = runs.flatMap(({ dir, manifest }) =>
    manifest.configPath ? resolve(dir, manifest.configPath) : [],
  );
  return [...new Set(paths)].filter(existsSync).sort();
}

/** The configs that made these runs, as far as they still load. */
export async function originalConfigs(
  runs: readonly StoredRun[],
  warn: (message: string) => void,
): Promise<AnalysisConfig[]> {
  const configs: AnalysisConfig[] = [];
  for (const path of originalConfigPaths(runs)) {
    try {
      configs.push(await loadAnalysisConfig(path));
    } catch (error) {
      warn(
        `The run's config no longer loads, so its plugins and analyzers were not used. ${describeError(error)}`,
      );
    }
  }
  return configs;
}

/** The configs and plugins with which stored runs are worked out again: those given, else their own, then the built-in. */
export async function pluginsFor(runs: readonly StoredRun[], given: AnalysisConfig | undefined) {
  const warnings: string[] = [];
  const configs = given ? [given] : await originalConfigs(runs, (message) => warnings.push(message));
  const configured = configs.flatMap((config) => config.benchmarks ?? []);
  const builtIn = await builtInPlugins(runs.flatMap(({ manifest }) => manifest.benchmarks));
  return { configs, configured, plugins: [...configured, ...builtIn], warnings };
}

export function missingPlugin({ plugin }: ManifestBenchmark) {
  const missing = `Version ${plugin.version} of the plugin ${plugin.name} was not found`;
  const hint = "Name a config that uses it with --config.";
  return { missing, hint, error: inputError(`${missing}, so its metrics cannot be computed.`, hint) };
}

/** Built-in plugins, found by name as a user would import them: `evalkit/plugin-NAME` exports `NAME`. */
export async function builtInPlugins(stored: readonly ManifestBenchmark[]): Promise<Benchmark[]> {
  const found: Benchmark[] = [];
  for (const { plugin } of stored) {
    const factory = (await ENTRY_POINTS.get(`evalkit/plugin-${plugin.name}`)?.())?.[plugin.name];
    if (typeof factory === "function") found.push(factory());
  }
  return found;
}
