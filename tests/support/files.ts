import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const fixturePath = (name) => join(ROOT, "tests", "fixtures", name);
export const fixture = (name) => JSON.parse(readFileSync(fixturePath(name), "utf8"));

/** Creates a folder with these files. It is deleted when the test ends. */
export function folder(files = {}) {
  const dir = mkdtempSync(join(tmpdir(), "evalkit-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return dir;
}

export const jsonLines = (path) =>
  readFileSync(path, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** What a model or data set gets while a run is set up, with the warnings that it gives. */
export function setupContext(baseDir = ".", scenarios = {}) {
  const warnings = [];
  const signal = new AbortController().signal;
  const warn = (message) => warnings.push(message);
  return { baseDir, signal, warnings, warn, progress() {}, scenarios: new Map(Object.entries(scenarios)) };
}

/** The error that `work` ends in, as the user would read it. */
export async function failure(work) {
  try {
    await (typeof work === "function" ? work() : work);
  } catch (error) {
    return `${error.code}: ${error.message} ${error.hint ?? ""}`;
  }
  throw new Error("It did not fail.");
}
