import { statSync } from "node:fs";
import { EvalkitError, type ProgressEvent, type RunResults } from "@evalkit/api";
import { displayPath, runFolderPaths } from "@evalkit/api/internal";
import { EXIT } from "../exit-codes.ts";
import { exitByGates } from "../terminal/gates.ts";
import { guardingOutput, print, printJson, shellWord, tell } from "../terminal/output.ts";
import { createProgress } from "../terminal/progress.ts";
import { renderResults } from "../terminal/results.ts";
import { tellReport } from "./report.ts";

export interface WatchFlags {
  readonly config?: string;
  readonly cache: boolean;
  readonly json?: boolean;
}

/** The first signal stops the work cleanly, and the second ends the process. */
export function stopOnSignal(): AbortSignal {
  const controller = new AbortController();
  const stop = () => (controller.signal.aborted ? process.exit(EXIT.incomplete) : controller.abort());
  // The listener stays: without one, the live display would raise the signal again.
  for (const name of ["SIGINT", "SIGTERM"] as const) process.on(name, stop);
  return controller.signal;
}

/** Shows the progress and the results of work on a run folder. `again` gives the words of the command that continues it. */
export async function watch(
  { config, cache, json }: WatchFlags,
  work: (options: {
    cache: boolean;
    signal: AbortSignal;
    onProgress(event: ProgressEvent): void;
  }) => Promise<RunResults>,
  again: (runDir: string) => string[],
): Promise<number> {
  const signal = stopOnSignal();
  const progress = createProgress();
  let runDir: string | undefined;
  const onProgress = (event: ProgressEvent) => {
    if (event.type === "start") runDir = displayPath(event.runDir);
    progress.onEvent(event);
  };
  const tellHowToResume = () => {
    const words = [
      ...again(runDir ?? ""),
      ...(config ? ["--config", config] : []),
      ...(cache ? [] : ["--no-cache"]),
    ];
    tell(`The run is incomplete. Resume it with: evalkit ${words.map(shellWord).join(" ")}`);
  };
  try {
    const results = await guardingOutput(json, () => work({ cache, signal, onProgress })).finally(
      progress.stop,
    );
    if (json) printJson(results);
    else print(`\n${renderResults(results)}\n`);
    if (results.complete) tell(`Read a trial with: evalkit show ${shellWord(runDir ?? "")}`);
    const { report } = runFolderPaths(results.runDir);
    if (statSync(report, { throwIfNoEntry: false })?.isFile()) tellReport(report);
    if (results.complete) return exitByGates(results);
  } catch (error) {
    if (signal.aborted && runDir === undefined) {
      tell("Stopped before any model was called.");
      return EXIT.incomplete;
    }
    if (!runDir || !EvalkitError.is(error, "storage")) throw error;
    tell(`Error: ${error.message}\n${error.hint}`);
  }
  tellHowToResume();
  return EXIT.incomplete;
}
