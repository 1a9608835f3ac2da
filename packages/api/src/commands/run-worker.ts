import { dirname } from "node:path";
import { costKeyText, createCaller } from "@evalkit/core/calls/internal";
import { resolveConfig } from "@evalkit/core/config/internal";
import { displayPath } from "@evalkit/core/io/internal";
import { inputError } from "@evalkit/core/util/internal";
import { work } from "@evalkit/distributed";
import type { ConfigFile } from "../config/load-config.ts";
import { openRun, setupOf } from "../prepare-run.ts";
import { type CallingOptions, withSetup } from "../setup.ts";

export interface WorkerOptions extends Required<Pick<CallingOptions, "signal" | "onProgress">> {
  onHosts(remoteHosts: readonly string[]): void;
}

/** Makes calls for a run of this config. An abort lets those in hand finish. Gives how many were answered. */
export async function runWorker(
  { config: given, path }: ConfigFile,
  { signal, onProgress, onHosts }: WorkerOptions,
): Promise<number> {
  const config = resolveConfig(given, displayPath(path));
  const { workers: url } = config;
  if (url === undefined) {
    throw inputError(
      `${displayPath(path)} does not say where workers meet.`,
      'Add workers: "redis://HOST:6379" to it, here and for the run.',
    );
  }
  return withSetup(dirname(path), { cache: false, onProgress }, async (setup) => {
    const { switchboard, notify } = setup;
    const stopOpening = () => switchboard.stop();
    signal.throwIfAborted();
    signal.addEventListener("abort", stopOpening);
    const opened = await openRun(config, setup);
    signal.removeEventListener("abort", stopOpening);
    onHosts(opened.remoteHosts);
    const callers = (shift: AbortSignal) =>
      new Map(
        switchboard.callees.map((callee) => [
          costKeyText(callee),
          createCaller(callee.provider, { ...switchboard.optionsFor(callee, config), signal: shift }),
        ]),
      );
    return work(url, { setup: setupOf(opened, setup), callers, signal, notify });
  });
}
