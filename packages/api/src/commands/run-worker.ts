import { dirname } from "node:path";
import { costKeyText, createModelClient } from "@evalkit/core/calls/internal";
import { resolveConfig } from "@evalkit/core/config/internal";
import { displayPath } from "@evalkit/core/io/internal";
import { inputError } from "@evalkit/core/util/internal";
import { work } from "@evalkit/distributed";
import type { CallingOptions } from "../calling-options.ts";
import type { ConfigFile } from "../config/load-config.ts";
import { planParts } from "../container.ts";
import { withContainer } from "../with-container.ts";

export interface WorkerOptions extends Required<Pick<CallingOptions, "signal" | "onProgress">> {
  onHosts(remoteHosts: readonly string[]): void;
}

/** Makes calls for a run of this config. An abort lets the calls in progress finish. Gives how many were answered. */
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
  return withContainer(planParts(config, dirname(path), { cache: false, onProgress }), async (get) => {
    const stopOpening = () => get("abort").abort();
    signal.throwIfAborted();
    signal.addEventListener("abort", stopOpening);
    const remoteHosts = await get("remoteHosts");
    signal.removeEventListener("abort", stopOpening);
    onHosts(remoteHosts);
    const router = get("router");
    const callers = (session: AbortSignal) =>
      new Map(
        router.targets.map((target) => [
          costKeyText(target),
          createModelClient(target.provider, { ...router.clientOptions(target), signal: session }).call,
        ]),
      );
    const notify = (message: string) => onProgress({ type: "notice", message });
    return work(url, { setup: await get("workerSetup"), callers, signal, notify });
  });
}
