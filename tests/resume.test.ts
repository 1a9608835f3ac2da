import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { analyze } from "@evalkit/api";
import { triage } from "@evalkit/plugin-triage";
import { expect, it, vi } from "vitest";
import { dialogue, LEVELS, oracle, scripted, vignettes } from "./support/cases.ts";
import { failure, fixturePath, folder, jsonLines } from "./support/files.ts";
import { run, triageOf } from "./support/run.ts";

const newOut = () => join(folder(), "run");
const figures = ({ models, analyses, verdict }) => ({ models, analyses, verdict });
const erratic = ({ seed }) => LEVELS[seed % 4];

it("ends an aborted run with the figures of an undisturbed one, paying for no finished call again", async () => {
  const out = newOut();
  const model = vi.fn(erratic);
  const config = { models: { model }, repeats: 3, concurrency: 1 };
  const controller = new AbortController();
  const onProgress = ({ done }) => done === 10 && controller.abort();
  const stopped = await run(config, { out, signal: controller.signal, onProgress });
  expect(stopped).toMatchObject({ complete: false, activity: [{ gradedTrials: 10, plannedTrials: 24 }] });
  for (const journal of ["grades-1.jsonl", "transcripts.jsonl"])
    appendFileSync(join(out, journal), '{"model":"mod');
  const resumed = await run(config, { out, resume: true });
  expect(model).toHaveBeenCalledTimes(24);
  expect(jsonLines(join(out, "grades-1.jsonl"))).toHaveLength(24);
  expect(figures(resumed)).toEqual(figures(await run(config)));
});

it("continues inside a dialogue that a failed call cut short", async () => {
  const out = newOut();
  const script = scripted("Any fever?", "Is your neck stiff?", "Triage level: critical");
  const benchmarks = [triage({ scenarios: [dialogue] })];
  const failing = (request) => (request.turn === 3 ? Promise.reject(new Error("Down.")) : script(request));
  expect(triageOf(await run({ models: { model: failing }, benchmarks }, { out }), "model").outcomes).toEqual({
    provider_error: 1,
  });
  const model = vi.fn(script);
  const resumed = triageOf(await run({ models: { model }, benchmarks }, { out, resume: true }), "model");
  expect(model.mock.calls.map(([{ turn, messages }]) => [turn, messages.length])).toEqual([[3, 6]]);
  expect((await analyze(out)).warnings).toEqual([
    expect.stringContaining("its function changed during the run"),
  ]);
  expect(resumed.outcomes).toEqual({ scored: 1 });
  expect(resumed.metrics.info_gathering.value).toBe(1);
});

it("takes the latest run when no folder is named, and accepts more models and repeats", async () => {
  const baseDir = folder();
  const model = vi.fn(oracle);
  await run({ models: { other: oracle } }, { baseDir });
  const { runDir } = await run({ models: { model } }, { baseDir });
  const resumed = await run({ models: { model, added: oracle }, repeats: 2 }, { baseDir, resume: true });
  expect(resumed).toMatchObject({ runDir, complete: true });
  expect(model).toHaveBeenCalledTimes(16);
});

const hosted = (temperature) => ({
  id: `m ${temperature}`,
  settings: { temperature },
  generate: async () => ({ text: "urgent" }),
});

it.each([
  [
    {
      benchmarks: [
        triage({ scenarios: vignettes(8).with(2, { id: "c2", presentation: "New.", level: "urgent" }) }),
      ],
    },
    /scenarios changed: c2/,
  ],
  [{ benchmarks: [triage({ scenarios: vignettes(8), maxTurns: 3 })] }, /maxTurns: 12 against 3/],
  [{ benchmarks: [triage({ scenarios: vignettes(8), weights: { qwk: 1 } })] }, /triage: weights/],
  [{ models: { model: hosted(1) } }, /model model: setting temperature: 0.5 against 1/],
  [{ models: { other: hosted(0.5) } }, /model model is no longer in the config/],
  [{ seed: 2 }, /seed: 1 against 2/],
  [{ judge: { id: "stern", ask() {} } }, /judge: "offline" against "stern"/],
])(
  "refuses a changed config by naming the change, and leaves the folder as it was (case %#)",
  async (change, message) => {
    const out = newOut();
    const config = { models: { model: hosted(0.5) } };
    await run(config, { out });
    const read = () =>
      ["manifest.json", "scenarios.jsonl", "results.json"].map((name) =>
        readFileSync(join(out, name), "utf8"),
      );
    const before = read();
    expect(await failure(run({ ...config, ...change }, { out, resume: true }))).toMatch(message);
    expect(read()).toEqual(before);
  },
);

it("never overwrites a folder, and does not resume what is not there", async () => {
  const config = { models: { oracle } };
  expect(await failure(run(config, { out: folder({ "notes.txt": "Mine" }) }))).toMatch(
    /never overwrites.*--resume/,
  );
  expect(await failure(run(config, { out: newOut(), resume: true }))).toMatch(/no run to resume/);
  expect((await run(config, { out: folder() })).complete).toBe(true);
});

it("lets one run write a folder at a time, and takes over a dead one's lock", async () => {
  const out = newOut();
  let second = null;
  const model = async (request) => {
    second ??= failure(run({ models: { model } }, { out, resume: true }));
    await second;
    return oracle(request);
  };
  await run({ models: { model } }, { out });
  expect(await second).toMatch(/is being written by process/);
  writeFileSync(join(out, "lock"), `${2 ** 30} on ${hostname()}\n`);
  expect((await run({ models: { model } }, { out, resume: true })).complete).toBe(true);
});

it("names a later format", async () => {
  const { runDir } = await run({ models: { oracle } });
  writeFileSync(join(runDir, "manifest.json"), '{"format": 2}');
  expect(await failure(analyze(runDir))).toMatch(/run format 2.*Update evalkit/);
});

// Users keep their run folders. This one is never made again: a later format must still open it.
it("opens a stored folder of format 1, and gets the figures that it holds", async () => {
  const dir = newOut();
  cpSync(fixturePath("run-format-1"), dir, { recursive: true });
  const stored = JSON.parse(readFileSync(join(dir, "results.json"), "utf8"));
  const results = await analyze(dir);
  expect(results.warnings).toEqual([
    ...stored.warnings,
    expect.stringMatching(/^triage: the grades are by version 1 /),
  ]);
  expect(results.activity).toMatchObject(stored.activity);
  for (const [index, { name, rank, composite, benchmarks }] of stored.models.entries()) {
    const value = expect.closeTo(composite.value, 12);
    expect(results.models[index]).toMatchObject({
      name,
      rank,
      composite: { value },
      benchmarks: { triage: { outcomes: benchmarks.triage.outcomes } },
    });
  }
});

it("resumes a stored folder of format 1, and pays only for the trial that had failed", async () => {
  const out = newOut();
  cpSync(fixturePath("run-format-1"), out, { recursive: true });
  const scenarios = jsonLines(join(out, "scenarios.jsonl")).map(({ scenario }) => scenario);
  const model = vi.fn(() => "Triage level: urgent");
  const resume = (benchmark) =>
    run(
      { models: { asks: model, flaky: model }, benchmarks: [benchmark], repeats: 2 },
      { out, resume: true },
    );
  // Triage has gained a prompt and a version since.
  expect(await failure(resume(triage({ scenarios })))).toMatch(/triage: prompt setting prompts stance:/);
  const [{ settings }] = JSON.parse(readFileSync(join(out, "manifest.json"), "utf8")).benchmarks;
  const { complete, activity } = await resume({ ...triage({ scenarios }), settings, version: "1" });
  expect(model.mock.calls).toMatchObject([[{ scenario: "v2", repeat: 2 }, {}]]);
  expect([complete, ...activity.map(({ gradedTrials }) => gradedTrials)]).toEqual([true, 6, 6]);
});
