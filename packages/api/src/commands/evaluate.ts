import { dirname, relative, resolve } from "node:path";
import { readLedger } from "@evalkit/contamination/internal";
import { type Config, type ExtendingConfig, validate } from "@evalkit/core";
import { resolveConfig } from "@evalkit/core/config/internal";
import { describePlan } from "@evalkit/core/engine/internal";
import { displayPath, text } from "@evalkit/core/io/internal";
import { openJournal, readRun } from "@evalkit/core/run-folder/internal";
import { z } from "zod";
import { gatesWithAbsent } from "../absent-gates.ts";
import { type ConfigFile, extended } from "../config/load-config.ts";
import { VERSION } from "../own-package.ts";
import { prepareRun } from "../prepare-run.ts";
import type { Results } from "../results.ts";
import { chooseRunDir } from "../run-dir.ts";
import { runResults } from "../run-results.ts";
import { type CallingOptions, callingFields, withSetup } from "../setup.ts";
import { writeRunReport } from "./report/run-report.ts";

export interface EvaluateOptions extends CallingOptions {
  /** The run folder, from the current folder. Defaults to a new one under `runs/` in `baseDir`. */
  readonly out?: string;
  /** Continue the run in `out`, or else the latest under `runs/`. */
  readonly resume?: boolean;
  /** Where the config's paths start, and where the cache lives. Defaults to the current folder. */
  readonly baseDir?: string;
}

export interface RunResults extends Results {
  readonly runDir: string;
}

const optionsSchema = z.strictObject({
  ...callingFields,
  out: text.optional(),
  resume: z.boolean().optional(),
  baseDir: text.optional(),
});

/** Runs a config, which came from `path` if there is one. */
export async function evaluateFile(
  { config: given, path }: Partial<ConfigFile>,
  options: EvaluateOptions,
): Promise<RunResults> {
  const { out, resume = false } = validate(optionsSchema, options, "evaluate(): options");
  const baseDir = resolve(options.baseDir ?? (path ? dirname(path) : "."));
  const config = resolveConfig(await extended(given, baseDir), path ? displayPath(path) : "config");
  return withSetup(baseDir, options, async (setup) => {
    const { container, context, warnings, onProgress } = setup;
    container.set("analyzers", config.analyzers);
    const now = new Date(container.get("clock").now());
    const runDir = await chooseRunDir(baseDir, out, resume, now);
    // A damaged ledger is found now, and not once every call is paid for.
    await readLedger(baseDir);
    const { plan, graders, remoteHosts } = await prepareRun(config, setup);
    const configPath = path && relative(runDir, path).replaceAll("\\", "/");
    const about = { evalkit: VERSION, createdAt: now.toISOString(), configPath, warnings: [...warnings] };
    const journal = await openJournal(runDir, describePlan(plan, graders, about), resume);
    try {
      container.set("journal", journal);
      const stopped = await setup.openAccounts(runDir, config, resume);
      await container.engine().run(plan, {
        ...context,
        onStart: (entrants) => onProgress({ type: "start", runDir, remoteHosts, models: entrants }),
        onTrial: onProgress,
      });
      const analysis = {
        seed: config.seed,
        resamples: config.resamples,
        analyzers: container.get("analyzers"),
        gates: gatesWithAbsent(config, plan.entrants),
      };
      const run = await readRun(runDir);
      const { results, table } = await runResults(
        run,
        [runDir],
        config.benchmarks,
        analysis,
        stopped(),
        baseDir,
      );
      journal.writeResults(results);
      await writeRunReport(run, { results, table }, config.benchmarks, context.warn);
      return { runDir, ...results };
    } finally {
      journal.close();
    }
  });
}

/** Does from code what `evalkit run` does. It prints nothing. */
export function evaluate(
  config: Config | ExtendingConfig,
  options: EvaluateOptions = {},
): Promise<RunResults> {
  return evaluateFile({ config }, options);
}
