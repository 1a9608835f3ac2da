import { dirname, resolve } from "node:path";
import * as workflows from "@evalkit/contamination/internal";
import { createCaller, modelTarget } from "@evalkit/core/calls/internal";
import { resolveAnalysisConfig } from "@evalkit/core/config/internal";
import { readRun } from "@evalkit/core/run-folder/internal";
import { describeError } from "@evalkit/core/util/internal";
import { embeddedEmbeddings } from "@evalkit/providers";
import { hasConfigHere } from "../config/load-config.ts";
import { loadAnalysisConfig, originalConfigs } from "../find-plugins.ts";
import { ENTRY_POINTS } from "../own-package.ts";
import { type CallingOptions, withSetup } from "../setup.ts";
import { analyze } from "./analyze.ts";
import { pluginsByName } from "./report/run-report.ts";

interface ProjectOptions extends CallingOptions {
  /** Defaults to the config of the current folder, if it has one. */
  readonly config?: string;
}

const projectDir = ({ config }: ProjectOptions) => resolve(config === undefined ? "." : dirname(config));

async function crossTierGaps(model: string, dir: string) {
  const { crossTier } = (await analyze(dir)).analyses;
  if (!crossTier?.flagged.includes(model)) return [];
  const gaps = crossTier.tests.flatMap(({ against, raw, relative, ...test }) => {
    const p = (relative ?? raw).adjustedP;
    return test.model === model && p !== null && raw.gap !== null && raw.gap > 0
      ? { against, gap: raw.gap, p }
      : [];
  });
  // The smallest p is the one that raised the flag.
  return gaps.sort((a, b) => a.p - b.p).slice(0, 1);
}

/** Where the work can do without a config, one that was not named and does not load is only a warning. */
function withProject<Result>(
  { needsConfig, ...options }: ProjectOptions & { readonly needsConfig: boolean },
  work: (project: workflows.Project) => Promise<Result>,
): Promise<Result> {
  const dir = projectDir(options);
  return withSetup(dir, options, async ({ context, models, warnings, switchboard }) => {
    let config = resolveAnalysisConfig({}, "config");
    try {
      if (options.config !== undefined || hasConfigHere()) config = await loadAnalysisConfig(options.config);
    } catch (error) {
      if (needsConfig || options.config !== undefined) throw error;
      context.warn(`The config does not load, and was not used. ${describeError(error)}`);
    }
    const knownBenchmarks = async () => {
      const known = [...(config.benchmarks ?? [])];
      for (const [name, load] of ENTRY_POINTS) {
        const plugin = /^evalkit\/plugin-(.+)/.exec(name)?.[1];
        const factory = plugin && (await load())[plugin];
        if (typeof factory === "function") known.push(factory());
      }
      return known;
    };
    return work({
      dir,
      config,
      context,
      commandLineContext: { ...context, baseDir: resolve(".") },
      warnings,
      models,
      defaultEmbedder: embeddedEmbeddings(),
      connect: (name, provider) =>
        createCaller(provider, switchboard.optionsFor(modelTarget(name, provider), config)),
      knownBenchmarks,
      async openRun(runDir) {
        const run = await readRun(resolve(runDir));
        const own = (await originalConfigs([run], context.warn)).flatMap(({ benchmarks = [] }) => benchmarks);
        return { run, plugins: pluginsByName(run, [...own, ...(await knownBenchmarks())]) };
      },
      crossTierGaps,
    });
  });
}

export function checkContamination(
  paths: readonly string[],
  options: workflows.CheckOptions & ProjectOptions = {},
) {
  const needsConfig = options.probe || (paths.length === 0 && !options.run);
  return withProject({ ...options, needsConfig }, (project) =>
    workflows.checkContamination(paths, options, project),
  );
}

export const addCanaries = (paths: readonly string[], options: ProjectOptions = {}) =>
  withProject({ ...options, needsConfig: false }, (project) => workflows.addCanaries(paths, project));

export const listReview = (options: ProjectOptions = {}) => workflows.listReview(projectDir(options));

export const decide = (
  action: "cleared" | "retired",
  ids: readonly string[],
  options: workflows.DecisionOptions & ProjectOptions,
) =>
  withProject({ ...options, needsConfig: false }, (project) =>
    workflows.decide(action, ids, options, project),
  );

export const tiers = (paths: readonly string[], options: workflows.TierOptions & ProjectOptions = {}) =>
  withProject({ ...options, needsConfig: paths.length === 0 }, (project) =>
    workflows.tiers(paths, options, project),
  );

export const writeNotice = (model: string, options: workflows.NoticeOptions & ProjectOptions) =>
  withProject({ ...options, needsConfig: true }, (project) => workflows.writeNotice(model, options, project));
