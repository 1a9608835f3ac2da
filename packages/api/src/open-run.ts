import { dirname, resolve } from "node:path";
import type { Benchmark, Config } from "@evalkit/core";
import { resolveAnalysisConfig } from "@evalkit/core/config/internal";
import { checkRemoteHosts, judgeReceivers } from "@evalkit/core/engine/internal";
import {
  currentSet,
  type ManifestBenchmark,
  readRun,
  type StoredRun,
} from "@evalkit/core/run-folder/internal";
import { canonicalJson, inputError } from "@evalkit/core/util/internal";
import {
  type AnalysisConfig,
  builtInPlugins,
  givenConfig,
  loadAnalysisConfig,
  originalConfigPaths,
  originalConfigs,
} from "./find-plugins.ts";
import { pluginFor } from "./run-results.ts";
import type { Setup } from "./setup.ts";

/** A stored run, with all that is needed to grade its transcripts again. */
export interface GradableRun {
  readonly run: StoredRun;
  readonly config: AnalysisConfig;
  /** The given config asks for no change of judge. */
  readonly keepsJudge: boolean;
  /** The given config's benchmarks that the run does not have. */
  readonly unused: readonly string[];
  readonly baseDir: string;
  /** In the manifest's order, with the config's weights where it has a benchmark of that name. */
  readonly benchmarks: readonly Benchmark[];
}

function gradingPlugin(
  stored: ManifestBenchmark,
  configured: readonly Benchmark[],
  others: readonly Benchmark[],
): Benchmark {
  const { helpers: _helpers, ...settings } = stored.settings;
  const alike = (one: Benchmark) => canonicalJson(one.settings ?? {}) === canonicalJson(settings);
  const named = configured.find(({ name }) => name === stored.name);
  const plugin = pluginFor(stored, (named ? [named] : [...configured, ...others]).filter(alike));
  if (plugin)
    return {
      ...plugin,
      name: stored.name,
      ...(!named && { weights: stored.weights, weight: stored.weight }),
    };
  throw inputError(
    `${stored.name} was run with version ${stored.plugin.version} of the plugin ${stored.plugin.name}, and with options, that this config does not have.`,
    "Give a config with the same plugin and options. Its judge and weights may differ.",
  );
}

/**
 * Takes the given config, or else the run's own as it is now. A given one that has no models is only a part of a
 * config, so the run's own supplies the plugins, the judge and the encoder that it leaves out.
 */
export async function openGradableRun(
  dir: string,
  config: string | Partial<Config> | undefined,
): Promise<GradableRun> {
  const run = await readRun(resolve(dir));
  const stored = run.manifest.benchmarks;
  const [ownPath] = originalConfigPaths([run]);
  const given = await givenConfig(config);
  const chosen = given ?? (ownPath ? await loadAnalysisConfig(ownPath) : resolveAnalysisConfig({}, "config"));
  const keepsJudge = given !== undefined && !given.models && !given.judge;
  const lacksPlugins = stored.some(({ name }) => !chosen.benchmarks?.some((one) => one.name === name));
  // If it no longer loads, whatever is then missing has its own error.
  const keepsEncoder =
    given !== undefined && !given.models && !given.encoder && currentSet(run.manifest)?.encoder !== undefined;
  const [own] =
    given && (keepsJudge || keepsEncoder || lacksPlugins) ? await originalConfigs([run], () => {}) : [];
  const others = [...(own?.benchmarks ?? []), ...(await builtInPlugins(stored))];
  const inherited =
    keepsJudge && own
      ? { ...own, analyzers: chosen.analyzers ?? own.analyzers, gates: chosen.gates ?? own.gates }
      : undefined;
  const givenPath = typeof config === "string" ? config : undefined;
  const path = given && !inherited ? givenPath : ownPath;
  return {
    run,
    config: { ...(inherited ?? chosen), encoder: keepsEncoder ? own?.encoder : chosen.encoder },
    keepsJudge,
    baseDir: resolve(path ? dirname(path) : "."),
    benchmarks: stored.map((one) => gradingPlugin(one, chosen.benchmarks ?? [], others)),
    unused: (given?.benchmarks ?? []).flatMap(({ name }) =>
      stored.some((one) => one.name === name) ? [] : name,
    ),
  };
}

/** Opens the config's judge, and refuses one that may not see this run's text. */
export async function openJudgeFor(
  { run: { manifest, scenarios }, config, keepsJudge }: GradableRun,
  setup: Setup,
) {
  const entrants = manifest.models.filter(({ baseline }) => !baseline);
  const graders = await setup.openGraders({ ...config, seed: manifest.seed }, entrants);
  const { judge } = graders;
  const current = currentSet(manifest)?.judge;
  if (keepsJudge && judge.id !== current) {
    throw inputError(
      `The config names no judge, and the run's grades are by ${current}.`,
      "Add that `judge` to the config, or another one if you mean to change it.",
    );
  }
  const texts = manifest.benchmarks.map((benchmark) => ({
    benchmark,
    scenarios: scenarios.get(benchmark.name) ?? [],
  }));
  return { graders, remoteHosts: checkRemoteHosts(judgeReceivers(judge.hosts, texts), config.allowHosts) };
}
