import { join } from "node:path";
import type { Config, SetupContext } from "@evalkit/core";
import {
  type CallLimits,
  createModelRegistry,
  fileCache,
  startCostTracking,
} from "@evalkit/core/calls/internal";
import type { ProgressEvent } from "@evalkit/core/engine/internal";
import { type Graders, openJudge } from "@evalkit/core/grading/internal";
import { callable } from "@evalkit/core/io/internal";
import { offlineJudge } from "@evalkit/judges";
import { aiSdk } from "@evalkit/providers";
import { z } from "zod";
import { createRunContainer } from "./container.ts";

export interface CallingOptions {
  /** False neither reads nor writes cached replies. */
  readonly cache?: boolean;
  /** Once the work has started, an abort gives the results so far. Before that, it rejects. */
  readonly signal?: AbortSignal;
  onProgress?(event: ProgressEvent): void;
}

export const callingFields = {
  cache: z.boolean().optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: callable.optional(),
};

interface Grading extends CallLimits, Pick<Config, "judge" | "encoder"> {
  readonly seed: number;
}

function createSetup(baseDir: string, options: CallingOptions) {
  const { cache, signal: given, onProgress = () => {} } = options;
  given?.throwIfAborted();
  const warnings = new Set<string>();
  const warn = (message: string) => {
    if (!warnings.has(message)) onProgress({ type: "warning", message });
    warnings.add(message);
  };
  const container = createRunContainer(given, warn);
  const { switchboard } = container;
  if (cache !== false) container.set("cache", fileCache(join(baseDir, ".evalkit", "cache")));
  const context: SetupContext = {
    baseDir,
    signal: switchboard.signal,
    warn,
    progress: (activity, fraction) => onProgress({ type: "setup", activity, fraction }),
  };
  const models = createModelRegistry(aiSdk, context);
  return {
    container,
    context,
    models,
    switchboard,
    warnings,
    onProgress,
    notify: (message: string) => onProgress({ type: "notice", message }),
    /** Starts to count calls in a locked run folder. What it gives says why the budget stopped the work, if it did. */
    async openAccounts(dir: string, terms: Parameters<typeof startCostTracking>[2], resume: boolean) {
      const accounts = await startCostTracking(dir, switchboard, terms, { recall: resume, warn });
      models.onClose(async () => accounts.close());
      return accounts.warnings;
    },
    /** Opens the config's encoder and its judge, or else the default one, and makes them the container's. */
    async openGraders(
      config: Grading,
      entrants: Parameters<typeof openJudge>[1]["entrants"],
    ): Promise<Graders> {
      const setup = {
        ...config,
        entrants,
        models,
        cache: container.get("cache"),
        switchboard,
      };
      const judge = await openJudge(config.judge ?? offlineJudge(), setup, context);
      const encoder = await config.encoder?.open(context);
      models.onClose(async () => encoder?.close?.());
      container.set("graders", { judge, encoder });
      return { judge, encoder };
    },
  };
}
export type Setup = ReturnType<typeof createSetup>;

/** What every command that calls a model needs. The models are closed however `work` ends. */
export async function withSetup<Result>(
  baseDir: string,
  options: CallingOptions,
  work: (setup: Setup) => Promise<Result>,
): Promise<Result> {
  const setup = createSetup(baseDir, options);
  try {
    return await work(setup);
  } finally {
    // Ends any wait that a server asked for, which would keep the process alive.
    setup.switchboard.stop();
    await setup.models.close();
  }
}
