import { loadConfig, plural, runWorker } from "@evalkit/api/internal";
import { EXIT } from "../exit-codes.ts";
import { printStatus } from "../terminal/output.ts";
import { createProgress, printHosts } from "../terminal/progress.ts";
import { stopOnSignal } from "./run-with-progress.ts";

export async function workerCommand({ config }: { config?: string }): Promise<number> {
  const signal = stopOnSignal();
  signal.addEventListener("abort", () =>
    printStatus("Stopping once the current calls have finished. Press Ctrl-C again to stop at once."),
  );
  const { onEvent: onProgress } = createProgress(false);
  try {
    const calls = await runWorker(await loadConfig(config), { signal, onProgress, onHosts: printHosts });
    printStatus(`This worker made ${plural(calls, "call")}.`);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return EXIT.success;
}
