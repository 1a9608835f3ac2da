import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Benchmark } from "@evalkit/core";
import {
  type MergedRun,
  readManifest,
  readStoredJson,
  runFolderPaths,
} from "@evalkit/core/run-folder/internal";
import { z } from "zod";
import { scanReplies } from "../canary/scan-replies.ts";
import { type CheckTarget, toCheckTarget } from "../check-target.ts";
import { screen } from "../scoring/screen.ts";
import type { Contamination } from "../scoring/summary.ts";
import { ledgerOf } from "./ledgers.ts";

type RunScenarios = Pick<MergedRun, "manifest" | "scenarios">;
type Plugins = ReadonlyMap<string, Benchmark>;

export function targetsOfRun({ manifest, scenarios }: RunScenarios, plugins: Plugins): CheckTarget[] {
  return manifest.benchmarks.flatMap((stored) => {
    const { name, plugin, sensitive } = stored;
    const owner = { name, plugin: plugin.name, sensitive, task: plugins.get(name)?.task };
    return (scenarios.get(name) ?? []).map((scenario) => toCheckTarget(scenario, owner));
  });
}

/** Where a run's ledger may be: beside its config; or, with none, beside its `runs/` folder or in the current one. */
async function projectDirs(dir: string): Promise<string[]> {
  const { configPath } = await readManifest(dir);
  const config = configPath && resolve(dir, configPath);
  if (config && existsSync(config)) return [dirname(config)];
  const parent = dirname(resolve(dir));
  return [...(config ? [dirname(config)] : []), basename(parent) === "runs" ? dirname(parent) : resolve(".")];
}

const usedLedgerSchema = z.object({ contamination: z.object({ ledger: z.literal(true) }) });

/** Warns if a run was scored with a ledger that is now missing, as when its folder was copied out of the project. */
async function missingLedgerWarnings(dirs: readonly string[]): Promise<string[]> {
  const stored = await Promise.all(
    dirs.map((dir) => readStoredJson(runFolderPaths(dir).results).catch(() => undefined)),
  );
  return stored.some((results) => usedLedgerSchema.safeParse(results).success)
    ? [
        "This run was scored with a ledger that is not found now, so scenarios that it flagged count again. Name the config beside it with --config.",
      ]
    : [];
}

/** What today's ledger, and the canaries in the journals, mean for a run. `baseDir` is one more place for a ledger. */
export async function screenRun(
  run: RunScenarios,
  dirs: readonly string[],
  plugins: Plugins,
  baseDir?: string,
): Promise<Contamination> {
  const places = (await Promise.all(dirs.map(projectDirs))).flat();
  const ledger = await ledgerOf(baseDir ? [...places, baseDir] : places, [...plugins.values()]);
  const targets = targetsOfRun(run, plugins);
  const found = screen(targets, ledger, await scanReplies(dirs, targets));
  return ledger ? found : { ...found, notes: [...(await missingLedgerWarnings(dirs)), ...found.notes] };
}
