import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, compare, loadRun, rescore } from "@evalkit/api";
import { checkContamination } from "@evalkit/api/internal";
import { triage } from "@evalkit/plugin-triage";
import { describe, expect, it } from "vitest";
import { advice } from "../../../tests/support/advice.ts";
import { oracle, vignettes } from "../../../tests/support/cases.ts";
import { folder } from "../../../tests/support/files.ts";
import { asJsonLines, inProject, leakable, prose } from "../../../tests/support/leaks.ts";
import { cli, run } from "../../../tests/support/run.ts";

const failed = ({ gates }) => gates.flatMap(({ model, passed }) => (passed ? [] : model));

describe("the gate of an optional model that was left out", () => {
  const gone = { optional: true, open: () => Promise.reject(new Error("no such file")) };
  const gates = [{ metric: "triage.accuracy", min: 1 }];

  it("fails in run, analyze and rescore, and again after the rescore", async () => {
    const cwd = folder({
      "evalkit.config.js": `import { triage } from "evalkit/plugin-triage";
        export default {
          models: {
            good: () => "Triage level: self-care",
            gone: { optional: true, open: () => Promise.reject(new Error("no such file")) },
          },
          benchmarks: [triage({ scenarios: ${JSON.stringify(vignettes(1))} })],
          gates: ${JSON.stringify(gates)},
          repeats: 1,
        };`,
    });
    for (const command of ["run --out out", "rescore out", "analyze out"]) {
      const { code, stdout } = await cli([...command.split(" "), "--json"], { cwd });
      expect([code, failed(JSON.parse(stdout))], command).toEqual([1, ["gone"]]);
    }
  });

  it("fails without a config, with a new gate, and with the results deleted", async () => {
    const { runDir, ...results } = await run({ models: { good: oracle, gone }, gates });
    expect((await rescore(runDir)).gates).toEqual(results.gates);
    rmSync(join(runDir, "results.json"));
    expect((await loadRun(runDir)).results.gates).toEqual(results.gates);
    expect(failed(await analyze(runDir, { config: { gates: [{ metric: "triage", min: 0 }] } }))).toEqual([
      "gone",
    ]);
  });

  it("fails in a folder whose manifest lists neither the gates nor the model", async () => {
    const { runDir } = await run({ models: { good: oracle, gone }, gates });
    const path = join(runDir, "manifest.json");
    const manifest = JSON.parse(readFileSync(path, "utf8"));
    writeFileSync(path, JSON.stringify({ ...manifest, gates: undefined, leftOutModels: undefined }));
    expect(failed(await analyze(runDir, { config: { gates } }))).toEqual(["gone"]);
    expect(failed(await rescore(runDir))).toEqual(["gone"]);
    expect(failed(await analyze(runDir))).toEqual(["gone"]);
  });

  it("does not fail where the model does not enter the gate's benchmark", async () => {
    const benchmarks = [triage({ scenarios: vignettes(4), models: ["good"] }), advice()];
    const { runDir, ...results } = await run({ models: { good: oracle, gone }, benchmarks, gates });
    expect(failed(results)).toEqual([]);
    expect(failed(await analyze(runDir))).toEqual([]);
  });
});

it("masks a key in a judge's error, in run and in rescore", async () => {
  const key = "sk-test0123456789abcdefghij";
  const judge = { id: "leaky", ask: () => Promise.reject(new Error(`Incorrect key: ${key}`)) };
  const config = { models: { model: () => "Rest." }, benchmarks: [advice()] };
  const { runDir } = await run({ ...config, judge });
  const results = await rescore(runDir, { config: { ...config, judge: { ...judge, id: "leaky too" } } });
  expect(results.activity[0].errors).toEqual([
    { message: expect.stringContaining("Incorrect key"), trials: 6 },
  ]);
  for (const file of ["grades-1.jsonl", "grades-2.jsonl", "results.json", "report.html"])
    expect(readFileSync(join(runDir, file), "utf8"), file).not.toContain(key);
});

describe("the ledger", () => {
  const excluded = ({ contamination }) => contamination.excluded.map(({ id }) => id);

  /** Two runs that are stored outside their project, whose ledger flags c1. It ends in another current folder. */
  async function flaggedRuns() {
    inProject({
      "cases.jsonl": asJsonLines([0, 1, 2, 3].map((number) => leakable(number))),
      "web.jsonl": asJsonLines([{ text: prose("c1") }]),
      "evalkit.config.js": "export default {};",
    });
    const baseDir = process.cwd();
    await checkContamination(["cases.jsonl"], { references: ["web.jsonl"], push: true });
    const config = { models: { oracle }, benchmarks: [triage({ scenarios: "cases.jsonl" })] };
    const runOnce = async () => (await run(config, { baseDir, out: join(folder(), "run") })).runDir;
    const dirs = [await runOnce(), await runOnce()];
    process.chdir(folder());
    return { dirs, config: join(baseDir, "evalkit.config.js") };
  }

  it("is found by every command where the run had it", async () => {
    const { dirs } = await flaggedRuns();
    expect(excluded(await analyze(dirs[0]))).toEqual(["c1"]);
    expect(excluded(await rescore(dirs[0]))).toEqual(["c1"]);
    expect((await compare(...dirs)).warnings).toEqual(["Left out as contaminated: c1."]);
  });

  it("is missed aloud by a run that was moved, until --config names its folder", async () => {
    const { dirs, config } = await flaggedRuns();
    const moved = dirs.map((dir) => {
      const copy = join(folder(), "inbox", "run");
      cpSync(dir, copy, { recursive: true });
      return copy;
    });
    const lost = expect.stringContaining("a ledger that is not found now");
    expect((await compare(...moved)).warnings).toEqual([lost]);
    expect((await rescore(moved[0])).contamination.notes).toContainEqual(lost);
    expect((await analyze(moved[0])).contamination.notes).toContainEqual(lost);
    expect((await compare(...moved, { config })).warnings).toEqual(["Left out as contaminated: c1."]);
    expect(excluded(await rescore(moved[0], { config }))).toEqual(["c1"]);
  });
});
