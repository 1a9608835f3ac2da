import { existsSync, realpathSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import type { AnalysisConfig } from "@evalkit/core/config/internal";
import { displayPath } from "@evalkit/core/io/internal";
import type { StoredRun } from "@evalkit/core/run-folder/internal";
import { describeError } from "@evalkit/core/util/internal";
import { signatureOf, signConfig } from "./config-signature.ts";
import { findConfigHere, loadAnalysisConfig } from "./load-config.ts";

/** The fields of a manifest that say where a run's config and its ledger are. */
export function describeOrigin(place: { runDir: string; configPath: string | undefined; baseDir: string }) {
  const { runDir, configPath, baseDir } = place;
  const fromRun = (path: string) => relative(runDir, path).replaceAll("\\", "/");
  return {
    configPath: configPath && fromRun(configPath),
    configSignature: configPath && signConfig(configPath),
    baseDir: configPath && dirname(configPath) === baseDir ? undefined : fromRun(baseDir),
  };
}

interface OwnConfig {
  readonly path: string;
  /** Whether it may be loaded without being named by --config. */
  readonly isTrusted: boolean;
}

/**
 * The config file that a run names, if it exists. A config is a program, and a run folder may come from anyone. So it
 * is trusted only if this user made the run on this machine, or if the current folder has that config anyway.
 */
export function findOwnConfig({ dir, manifest }: StoredRun): OwnConfig | undefined {
  const path = manifest.configPath && resolve(dir, manifest.configPath);
  if (!path || !existsSync(path)) return undefined;
  const isSigned = manifest.configSignature !== undefined && manifest.configSignature === signatureOf(path);
  const here = findConfigHere();
  // A config inside the run folder came with it.
  const isInRunFolder = realpathSync(".") === realpathSync(dir);
  const isConfigHere = here !== undefined && !isInRunFolder && realpathSync(here) === realpathSync(path);
  return isConfigHere ? { path: here, isTrusted: true } : { path, isTrusted: isSigned };
}

export const untrustedConfigWarning = (path: string) =>
  `The run's config was not loaded, because a config is a program and nothing shows that you made this run on this machine. If you trust that file, add --config ${displayPath(path)}`;

/** Loads the configs that made these runs. One that is not trusted, or that no longer loads, is only a warning. */
export async function loadOwnConfigs(runs: readonly StoredRun[], warn: (message: string) => void) {
  const found = runs.flatMap((run) => findOwnConfig(run) ?? []);
  const configs: AnalysisConfig[] = [];
  for (const path of [...new Set(found.map((one) => one.path))].sort()) {
    try {
      if (found.some((one) => one.path === path && one.isTrusted))
        configs.push(await loadAnalysisConfig(path));
      else warn(untrustedConfigWarning(path));
    } catch (error) {
      warn(
        `The run's config no longer loads, so its plugins and analyzers were not used. ${describeError(error)}`,
      );
    }
  }
  return configs;
}
