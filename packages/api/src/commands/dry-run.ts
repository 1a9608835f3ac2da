import { dirname } from "node:path";
import { resolveConfig } from "@evalkit/core/config/internal";
import { type Forecast, forecast } from "@evalkit/core/engine/internal";
import { displayPath } from "@evalkit/core/io/internal";
import { readRun, trialKey } from "@evalkit/core/run-folder/internal";
import { describeError } from "@evalkit/core/util/internal";
import type { ConfigFile } from "../config/load-config.ts";
import { checkCosts, openRun } from "../prepare-run.ts";
import { chooseRunDir } from "../run-dir.ts";
import { withSetup } from "../setup.ts";
import type { EvaluateOptions } from "./evaluate.ts";

export interface DryRun extends Forecast {
  readonly remoteHosts: readonly string[];
  readonly warnings: readonly string[];
}

/** Estimates what `evalkit run` would call and cost. It calls no model and writes no run folder. */
export async function dryRun(
  { config: given, path }: ConfigFile,
  { out, resume, onProgress }: Pick<EvaluateOptions, "out" | "resume" | "onProgress">,
): Promise<DryRun> {
  const config = { ...resolveConfig(given, displayPath(path)), encoder: undefined };
  const baseDir = dirname(path);
  const earlier = resume ? await readRun(await chooseRunDir(baseDir, out, true, new Date())) : undefined;
  return withSetup(baseDir, { cache: false, onProgress }, async (setup) => {
    // People want an estimate before they have a key or a server.
    setup.models.fallBackOn(async ({ name, declared }, error) => {
      if (!(config.workers && declared))
        setup.context.warn(`A real run could not use ${name}. ${describeError(error)}`);
      return declared ?? { id: `unopened:${name}` };
    });
    const { plan, remoteHosts } = await openRun(config, setup);
    try {
      checkCosts(config, setup);
    } catch (error) {
      setup.context.warn(`A real run would be refused. ${describeError(error)}`);
    }
    const estimate = await forecast(
      plan,
      setup.switchboard.callees,
      (trial) => "score" in (earlier?.grades.get(trialKey(trial)) ?? {}),
    );
    return { ...estimate, remoteHosts, warnings: [...setup.warnings] };
  });
}
