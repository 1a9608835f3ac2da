import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, loadRun, renderReport, rescore } from "@evalkit/api";
import { findTrial } from "@evalkit/api/internal";
import { triage } from "@evalkit/plugin-triage";
import { describe, expect, it, vi } from "vitest";
import { dialogue, oracle, scripted, vignettes } from "./support/cases.ts";
import { failure, fixture, fixturePath, folder } from "./support/files.ts";
import { run } from "./support/run.ts";

/** Changes the line with this number, counting from 1. */
function editLine(path, number, change) {
  const lines = readFileSync(path, "utf8").split("\n");
  lines.splice(number - 1, 1, ...[change(lines[number - 1])].flat());
  writeFileSync(path, lines.join("\n"));
}

const DAMAGE = {
  "cut short": (line) => line.slice(0, 30),
  "overwritten with zeros": (line) => "\0".repeat(line.length),
  "of another shape": () => '{"model":7}',
};

describe.each(Object.entries(DAMAGE))("a line that is %s", (_kind, damage) => {
  it("costs one grade, which resume restores without a call", async () => {
    const model = vi.fn(oracle);
    const { runDir, ...whole } = await run({ models: { model } });
    editLine(join(runDir, "grades-1.jsonl"), 3, damage);
    expect(await analyze(runDir)).toMatchObject({
      complete: false,
      activity: [{ gradedTrials: 7 }],
      warnings: [expect.stringMatching(/grades-1\.jsonl has 1 damaged line, at line 3\..*Resume/)],
    });
    const resumed = await run({ models: { model } }, { out: runDir, resume: true });
    expect([resumed.models, resumed.warnings]).toEqual([whole.models, []]);
    expect(model).toHaveBeenCalledTimes(8);
  });

  // The first trial's transcript has three calls and an end.
  it.each([1, 2, 3, 4])(
    "costs one trial at line %i of the transcripts, which resume runs again",
    async (line) => {
      const model = vi.fn(scripted("Any fever?", "Is your neck stiff?", "Triage level: critical"));
      const scenarios = [dialogue, { ...dialogue, id: "d2", presentation: "My head hurts." }];
      const config = { models: { model }, benchmarks: [triage({ scenarios })], concurrency: 1 };
      const { runDir, ...whole } = await run(config);
      const before = await findTrial(runDir, { scenario: "d1" });
      editLine(join(runDir, "transcripts.jsonl"), line, damage);
      expect((await analyze(runDir)).warnings).toEqual([
        expect.stringContaining(`1 damaged line, at line ${line}.`),
      ]);

      model.mockClear();
      const resumed = await run(config, { out: runDir, resume: true });
      expect([resumed.complete, resumed.models]).toEqual([true, whole.models]);
      expect(model.mock.calls.map(([{ scenario }]) => scenario)).toEqual(Array(4 - line).fill("d1"));
      const replies = ({ calls }) => calls.map(({ reply }) => reply.text);
      expect(replies(await findTrial(runDir, { scenario: "d1" }))).toEqual(replies(before));
      expect((await rescore(runDir)).models).toEqual(whole.models);
    },
  );
});

it("shows each turn once in the report of a trial that was run again", async () => {
  const config = (question) => ({
    models: { model: scripted("Any fever?", question, `${question} Triage level: critical`) },
    benchmarks: [triage({ scenarios: [dialogue] })],
  });
  const { runDir } = await run(config("Is your neck stiff?"));
  editLine(join(runDir, "transcripts.jsonl"), 2, DAMAGE["cut short"]);
  await run(config("Were you abroad?"), { out: runDir, resume: true });
  const page = await renderReport(runDir);
  expect(page).toContain("Were you abroad?");
  expect(page).not.toContain("Is your neck stiff?");
});

it("gives no score in a rescore to a trial whose transcript has lost a call", async () => {
  const { runDir } = await run({ models: { oracle }, concurrency: 1 });
  editLine(join(runDir, "transcripts.jsonl"), 1, () => []);
  expect(await rescore(runDir)).toMatchObject({
    complete: false,
    activity: [{ gradedTrials: 7, errors: [{ message: expect.stringContaining("damaged"), trials: 1 }] }],
  });
});

it("loses one transcript to a damaged line in a stored folder of format 1", async () => {
  const dir = join(folder(), "run");
  cpSync(fixturePath("run-format-1"), dir, { recursive: true });
  const countTranscripts = async () => {
    let count = 0;
    await (await loadRun(dir)).forEachTranscript(() => count++);
    return count;
  };
  const whole = await countTranscripts();
  editLine(join(dir, "transcripts.jsonl"), 1, DAMAGE["cut short"]);
  expect(await countTranscripts()).toBe(whole - 1);
  expect((await analyze(dir)).activity[0].gradedTrials).toBe(
    fixture("run-format-1/results.json").activity[0].gradedTrials,
  );
});

it.each([
  ["is missing", () => [], /scenarios\.jsonl: one or more scenarios of triage are missing.*Restore/],
  [
    "has another id",
    (line) => line.replace('"c3"', '"c9"'),
    /scenarios\.jsonl: the scenario c3 of triage is missing/,
  ],
  ["is damaged", DAMAGE["cut short"], /scenarios\.jsonl:4: this is damaged.*Restore/],
])("gives no figures where a scenario %s", async (_kind, damage, message) => {
  const { runDir } = await run({ models: { oracle } });
  editLine(join(runDir, "scenarios.jsonl"), 4, damage);
  expect(await failure(analyze(runDir))).toMatch(message);
  expect(await failure(rescore(runDir))).toMatch(message);
});

it("notices a missing scenario that no model has a grade for", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: ({ done }) => done === 2 && controller.abort() };
  const { runDir } = await run({ models: { oracle }, concurrency: 1 }, options);
  editLine(join(runDir, "scenarios.jsonl"), 8, () => []);
  expect(await failure(analyze(runDir))).toMatch(/scenarios\.jsonl: .*of triage .*missing/);
});

it.each([
  ["cut short", DAMAGE["cut short"]],
  ["changed into another answer", (line) => line.replace(/level: [\w-]+/, "level: urgent")],
])("asks again for a cached reply that was %s, and says so", async (_kind, damage) => {
  const generate = vi.fn(async (request) => ({ text: oracle(request) }));
  const config = { models: { model: { id: "model", cacheKey: "here", generate } }, concurrency: 1 };
  const benchmarks = [triage({ scenarios: vignettes(4) })];
  const baseDir = folder();
  const whole = await run({ ...config, benchmarks }, { baseDir });
  const cache = join(baseDir, ".evalkit", "cache");
  editLine(
    join(
      cache,
      readdirSync(cache).find((name) => name.endsWith(".txt")),
    ),
    2,
    damage,
  );
  const again = await run({ ...config, benchmarks }, { baseDir });
  expect(again.models).toEqual(whole.models);
  expect(generate).toHaveBeenCalledTimes(5);
  expect(again.warnings).toEqual([expect.stringMatching(/The cache .* has 1 damaged line/)]);
});

it.each([
  ['"repeat":1', '"repeat":7'],
  ['"model":"oracle"', '"model":"oraclf"'],
  ['"scenario":"c', '"scenario":"x'],
])("does not count a grade of a trial that was never planned (%s)", async (before, after) => {
  const { runDir } = await run({ models: { oracle } });
  editLine(join(runDir, "grades-1.jsonl"), 3, (line) => line.replace(before, after));
  expect(await analyze(runDir)).toMatchObject({
    activity: [{ gradedTrials: 7 }],
    warnings: [expect.stringContaining("1 damaged line, at line 3")],
  });
});

it.each(["judge-calls.jsonl", "transcripts.jsonl", "grades-1.jsonl"])(
  "does not write through a link at %s",
  async (name) => {
    const { runDir } = await run({ models: { oracle } });
    const outside = join(folder({ "notes.txt": "one\ntwo" }), "notes.txt");
    rmSync(join(runDir, name), { force: true });
    symlinkSync(outside, join(runDir, name));
    expect(await failure(run({ models: { oracle } }, { out: runDir, resume: true }))).toMatch(
      /is a symbolic link/,
    );
    expect(readFileSync(outside, "utf8")).toBe("one\ntwo");
  },
);
