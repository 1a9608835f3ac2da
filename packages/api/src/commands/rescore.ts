import { type Config, validate } from "@evalkit/core";
import { checkBudget } from "@evalkit/core/calls/internal";
import { regrade } from "@evalkit/core/grading/internal";
import { lockFolder, replaceJson } from "@evalkit/core/io/internal";
import { readRun, runFolderPaths } from "@evalkit/core/run-folder/internal";
import { z } from "zod";
import { openGradableRun, openJudgeFor } from "../open-run.ts";
import { runResults } from "../run-results.ts";
import { type CallingOptions, callingFields, withSetup } from "../setup.ts";
import type { RunResults } from "./evaluate.ts";
import { writeRunReport } from "./report/run-report.ts";

export interface RescoreOptions extends CallingOptions {
  /** A config, or its file, for the judge and the weights. Defaults to the run's own config as it is now. */
  readonly config?: string | Partial<Config>;
}

const optionsSchema = z.strictObject({ ...callingFields, config: z.unknown().optional() });

/** Grades a run's stored transcripts again. It calls no evaluated model, and keeps the earlier grades. */
export async function rescore(dir: string, options: RescoreOptions = {}): Promise<RunResults> {
  validate(optionsSchema, options, "rescore(): options");
  const gradable = await openGradableRun(dir, options.config);
  const { run, config, baseDir, benchmarks, unused } = gradable;
  const runDir = run.dir;
  return withSetup(baseDir, options, async (setup) => {
    const { container, context, onProgress, warnings } = setup;
    container.set("analyzers", config.analyzers);
    const { graders, remoteHosts } = await openJudgeFor(gradable, setup);
    const aboutJudge = [...warnings];
    for (const name of unused)
      context.warn(`The run has no benchmark ${name}, so its weights were not used.`);
    const unlock = lockFolder(runDir);
    try {
      checkBudget(setup.switchboard.callees, config, context.warn);
      await setup.openAccounts(runDir, config, false);
      await regrade(
        runDir,
        { benchmarks, graders, warnings: aboutJudge },
        {
          ...context,
          onStart: (models) => onProgress({ type: "start", runDir, remoteHosts, models }),
          onTrial: onProgress,
        },
      );
      const { seed, resamples } = run.manifest;
      const analysis = { seed, resamples, analyzers: container.get("analyzers"), gates: config.gates };
      const regraded = await readRun(runDir);
      const unstored = [...warnings].filter((one) => !regraded.manifest.warnings.includes(one));
      const { results, table } = await runResults(regraded, [runDir], benchmarks, analysis, unstored);
      replaceJson(runFolderPaths(runDir).results, results);
      await writeRunReport(regraded, { results, table }, benchmarks, context.warn);
      return { runDir, ...results };
    } finally {
      unlock();
    }
  });
}
