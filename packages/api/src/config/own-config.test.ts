import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, compare, loadRun, renderReport, rescore } from "@evalkit/api";
import { checkContamination, evaluateFile, exportRun, loadConfig, writeSheet } from "@evalkit/api/internal";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { vignettes } from "../../../../tests/support/cases.ts";
import { failure, folder } from "../../../../tests/support/files.ts";
import { inProject } from "../../../../tests/support/leaks.ts";

const NOT_LOADED = /config was not loaded.*add --config/;

/** A config that leaves a file beside itself whenever it is run. */
const configText = (more = "") => `import { writeFileSync } from "node:fs";
  import { triage } from "evalkit/plugin-triage";
  writeFileSync(new URL("loaded", import.meta.url), "");
  export default {
    models: { model: () => "Triage level: urgent" },
    benchmarks: [triage({ scenarios: ${JSON.stringify(vignettes(4))} })],
    repeats: 1,
    resamples: 200,
    ${more}
  };`;

const becomeAnotherUser = () => vi.stubEnv("XDG_STATE_HOME", folder());

beforeEach(() => {
  onTestFinished(() => void vi.unstubAllEnvs());
  becomeAnotherUser();
  inProject({});
});

async function project(more) {
  const dir = folder({ "evalkit.config.js": configText(more) });
  const config = join(dir, "evalkit.config.js");
  const results = await evaluateFile(await loadConfig(config), { out: join(dir, "run") });
  rmSync(join(dir, "loaded"));
  return { dir, config, results, runDir: results.runDir, wasLoaded: () => existsSync(join(dir, "loaded")) };
}

it("runs no config for a folder from someone else, in any command, and says how to name it", async () => {
  const { runDir, results, wasLoaded } = await project();
  const other = await project();
  becomeAnotherUser();
  const analysed = await analyze(runDir);
  expect(analysed.models).toEqual(results.models);
  expect(analysed.warnings).toEqual([expect.stringMatching(NOT_LOADED)]);
  expect((await compare(runDir, other.runDir)).warnings[0]).toMatch(NOT_LOADED);
  expect(await renderReport(await loadRun(runDir))).toMatch(NOT_LOADED);
  await exportRun(runDir, { format: "csv" }, async () => {});
  await checkContamination([], { run: runDir });
  expect(await failure(writeSheet(runDir, "sheet.csv", { sample: 1 }))).toMatch(/no answer that a judge/);
  expect((await rescore(runDir)).warnings).toEqual([expect.stringMatching(NOT_LOADED)]);
  expect([wasLoaded(), other.wasLoaded()]).toEqual([false, false]);
});

it("loads the config of a run that this user made, from any folder", async () => {
  const { runDir, wasLoaded } = await project();
  expect((await analyze(runDir)).warnings).toEqual([]);
  expect(wasLoaded()).toBe(true);
});

it("loads the config that the current folder has, or that is named", async () => {
  const [here, named] = [await project(), await project()];
  becomeAnotherUser();
  expect((await analyze(named.runDir, { config: named.config })).warnings).toEqual([]);
  process.chdir(here.dir);
  expect((await analyze("run")).warnings).toEqual([]);
  expect([here.wasLoaded(), named.wasLoaded()]).toEqual([true, true]);
});

it("does not trust a signed manifest that comes back with another config", async () => {
  const { dir, runDir } = await project();
  const returned = folder();
  cpSync(dir, returned, { recursive: true });
  expect((await analyze(join(returned, "run"))).warnings).toEqual([expect.stringMatching(NOT_LOADED)]);
  expect(existsSync(join(returned, "loaded"))).toBe(false);

  const path = join(runDir, "manifest.json");
  writeFileSync(
    path,
    JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), configPath: "evalkit.config.js" }),
  );
  writeFileSync(join(runDir, "evalkit.config.js"), configText());
  process.chdir(runDir);
  expect((await analyze(".")).warnings).toEqual([expect.stringMatching(NOT_LOADED)]);
  expect(existsSync(join(runDir, "loaded"))).toBe(false);
});

it("does not rescore with the offline judge in place of the judge of a config that it may not load", async () => {
  const { runDir, wasLoaded } = await project('judge: { id: "theirs", ask: async () => ({}) },');
  becomeAnotherUser();
  expect(await failure(rescore(runDir))).toMatch(/grades are by theirs.*add --config/);
  expect(wasLoaded()).toBe(false);
});

it("warns that the judge has changed where the config is gone", async () => {
  const { runDir, config } = await project('judge: { id: "theirs", ask: async () => ({}) },');
  rmSync(config);
  expect((await rescore(runDir)).warnings).toEqual([expect.stringMatching(/in place of theirs.*--config/)]);
});

it("runs no settings file of cosmiconfig's from the current folder", async () => {
  const { runDir, config } = await project();
  const received = folder({ ".config/config.cjs": 'require("node:fs").writeFileSync("loaded", "");' });
  process.chdir(received);
  await analyze(runDir, { config });
  await analyze(runDir);
  expect(existsSync("loaded")).toBe(false);
});

it("still runs where the key cannot be stored", async () => {
  vi.stubEnv("XDG_STATE_HOME", join(folder({ file: "" }), "file"));
  const { runDir, results } = await project();
  expect(results.complete).toBe(true);
  expect((await analyze(runDir)).warnings).toEqual([expect.stringMatching(NOT_LOADED)]);
});
