import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { displayPath } from "@evalkit/core/io/internal";
import { runFolderPaths } from "@evalkit/core/run-folder/internal";
import { inputError } from "@evalkit/core/util/internal";
import { checkDestination } from "../report/check-destination.ts";
import { saveOutput } from "../report/save.ts";

/** Refuses a path at which a review page would destroy another kind of file. */
export async function checkPageDestination(out: string): Promise<void> {
  const path = resolve(out);
  const { report, manifest } = runFolderPaths(dirname(path));
  if (path === report && existsSync(manifest))
    throw inputError(`${displayPath(path)} is the run's report.`, "Name another file with --out.");
  await checkDestination(path);
}

/** Writes a review page, whole or not at all. */
export async function savePage(out: string, html: string): Promise<void> {
  await checkPageDestination(out);
  await saveOutput(out, (write) => write(html));
}
