import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeText, displayPath, messageOf, setBeforeConfigRuns } from "@evalkit/api/internal";
import { printStatus } from "./terminal/output.ts";

/** Adds the file's variables to the environment. One that is already set keeps its value, even if that is empty. */
async function readEnvFile(path: string): Promise<void> {
  // A folder of this name is usually a Python environment.
  if (!existsSync(path) || statSync(path).isDirectory()) return;
  // Node 20's own parser loses the variable after an indented comment or a line of spaces.
  const { parse } = await import("dotenv");
  try {
    for (const [name, value] of Object.entries(parse(decodeText(readFileSync(path)))))
      process.env[name] ??= value;
  } catch (error) {
    printStatus(
      `Warning: ${displayPath(path)} was not used, because it cannot be read (${messageOf(error)}).`,
    );
  }
}

/** Only a config that is about to run has its `.env` read, so that of a stored run's untrusted config never is. */
export function readEnvFilesBesideConfigs(): void {
  setBeforeConfigRuns((config) => readEnvFile(join(dirname(config), ".env")));
}
