import { randomBytes } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { displayPath } from "@evalkit/core/io/internal";
import { readManifest, refuseUsedFolder, runFolderPaths } from "@evalkit/core/run-folder/internal";
import { inputError } from "@evalkit/core/util/internal";

const STAMPED = /^\d{4}-\d\d-\d\dT/;

function latestRun(runs: string): string {
  const names = existsSync(runs) ? readdirSync(runs).filter((name) => STAMPED.test(name)) : [];
  const latest = names.sort().findLast((name) => existsSync(runFolderPaths(join(runs, name)).manifest));
  if (latest) return join(runs, latest);
  throw inputError(
    `There is no run to resume in ${displayPath(runs)}.`,
    "Name its folder with --out, or drop --resume.",
  );
}

/** Where the run goes. A wrong folder is refused here, before any download. */
export async function chooseRunDir(
  baseDir: string,
  out: string | undefined,
  resume: boolean,
): Promise<string> {
  const runs = join(baseDir, "runs");
  if (resume) {
    const dir = out === undefined ? latestRun(runs) : resolve(out);
    if (!existsSync(runFolderPaths(dir).manifest)) {
      throw inputError(`There is no run to resume in ${displayPath(dir)}.`, "Check --out, or drop --resume.");
    }
    await readManifest(dir);
    return dir;
  }
  const stamp = `${new Date().toISOString().slice(0, 23).replace(/[:.]/g, "-")}-${randomBytes(2).toString("hex")}`;
  const dir = out === undefined ? join(runs, stamp) : resolve(out);
  refuseUsedFolder(dir);
  return dir;
}
