import { createReadStream, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { displayPath, withStorageErrors } from "@evalkit/core/io/internal";
import { runFolderPaths } from "@evalkit/core/run-folder/internal";
import { inputError } from "@evalkit/core/util/internal";

const BYTES_TO_INSPECT = 4096;

/** A slip in `--out` must destroy nothing: only an empty file, a report or an export is replaced. */
export async function checkDestination(path: string): Promise<void> {
  const refusal = (why: string, hint = "Name another file with --out.") =>
    inputError(`${displayPath(path)} ${why}.`, hint);
  const { report, grades: _grades, ...files } = runFolderPaths(dirname(path));
  const inRun = existsSync(files.manifest);
  // Even where it is not there yet, since the run would take it for its own.
  if ((Object.values(files).includes(path) || path.endsWith(".jsonl")) && inRun)
    throw refusal("belongs to a run folder's record");
  const found = withStorageErrors(path, () => statSync(path, { throwIfNoEntry: false }));
  if (!found) return;
  if (!found.isFile()) throw refusal(found.isDirectory() ? "is a folder" : "is not an ordinary file");
  if (found.size === 0 || (inRun && path === report)) return;
  const { isOwnOutput } = await import("@evalkit/report");
  const start = await text(createReadStream(path, { end: BYTES_TO_INSPECT })).catch(() => "");
  if (!isOwnOutput(start))
    throw refusal(
      "is already there, and is not a report or an export of evalkit's",
      "Name another file with --out, or delete this one first.",
    );
}
