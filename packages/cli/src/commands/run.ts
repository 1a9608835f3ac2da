import { evaluateFile, loadConfig } from "@evalkit/api/internal";
import { type RunFlags, runWithProgress } from "./run-with-progress.ts";

export async function runCommand({
  out,
  resume,
  dryRun,
  ...flags
}: RunFlags & { out?: string; resume?: boolean; dryRun?: boolean }): Promise<number> {
  if (dryRun) {
    const { dryRunCommand } = await import("./dry-run.ts");
    return dryRunCommand({ ...flags, out, resume });
  }
  return runWithProgress(
    flags,
    async (options) => evaluateFile(await loadConfig(flags.config), { ...options, out, resume }),
    (runDir) => ["run", "--out", runDir, "--resume"],
  );
}
