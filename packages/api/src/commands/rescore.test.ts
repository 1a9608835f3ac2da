import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, rescore } from "@evalkit/api";
import { llmJudge, offlineJudge, panel } from "@evalkit/judges";
import { triage } from "@evalkit/plugin-triage";
import { expect, it, vi } from "vitest";
import { advice, judgeModel } from "../../../../tests/support/advice.ts";
import { dialogue } from "../../../../tests/support/cases.ts";
import { failure } from "../../../../tests/support/files.ts";
import { run } from "../../../../tests/support/run.ts";

const scoresOf = ({ models }) =>
  Object.fromEntries(models.map(({ name, composite }) => [name, composite.value]));
const regrade = (dir, config, options) =>
  rescore(dir, { config: { benchmarks: [advice()], ...config }, cache: false, ...options });

it("grades again by another judge, then by new weights, calls no model, and keeps every set", async () => {
  const models = { wordy: vi.fn(() => `Rest. ${"Truly. ".repeat(9)}`), curt: vi.fn(() => "Lie down.") };
  const { runDir, ...first } = await run({ models, benchmarks: [advice()], repeats: 2 });
  const before = readFileSync(join(runDir, "grades-1.jsonl"), "utf8");
  const second = await regrade(runDir, { judge: llmJudge(judgeModel(() => true)) });
  const benchmarks = [advice({ weights: { brief: 1 } })];
  expect(await failure(regrade(runDir, { benchmarks }))).toMatch(/names no judge.*grades are by llm:/);
  const third = await regrade(runDir, { benchmarks, judge: offlineJudge() });
  expect([first, second, third].map(scoresOf)).toEqual([
    { wordy: 1, curt: 0 },
    { wordy: 1, curt: 1 },
    { wordy: 0, curt: 1 },
  ]);
  expect(third).toMatchObject({
    complete: true,
    grades: { current: 3 },
    models: [{ worstOfK: { value: 1 } }, {}],
  });
  for (const model of Object.values(models)) expect(model).toHaveBeenCalledTimes(12);
  expect(readFileSync(join(runDir, "grades-1.jsonl"), "utf8")).toBe(before);

  const config = { benchmarks: [advice()] };
  expect((await analyze(runDir, { config, grades: 1 })).models).toEqual(first.models);
  expect((await analyze(runDir, { config, grades: 2 })).models).toEqual(second.models);
  expect((await analyze(runDir, { config })).models).toEqual(third.models);
  expect(await failure(analyze(runDir, { grades: 9 }))).toMatch(/no set of grades 9.*1 \(offline\)/);
});

it("finishes a set that a judge's failure left unfinished, and keeps failed calls as they were", async () => {
  const model = ({ scenario }) => (scenario === "c0" ? Promise.reject(new Error("Down.")) : "Rest.");
  const { runDir } = await run({ models: { model }, benchmarks: [advice()] });
  const judgeOf = (answer) => llmJudge({ id: "j", generate: async (request) => ({ text: answer(request) }) });
  const fair = vi.fn(judgeModel(() => true));
  const flaky = (request) =>
    request.messages[1].content.includes("number 1") ? "Hmm." : judgeModel(() => true)(request);
  const outcomesOf = ({ models }) => models[0].benchmarks.advice.outcomes;
  expect(outcomesOf(await regrade(runDir, { judge: judgeOf(flaky) }))).toEqual({
    scored: 4,
    judge_error: 1,
    provider_error: 1,
  });
  const again = await regrade(runDir, { judge: judgeOf(fair) });
  expect([outcomesOf(again), again.grades.current]).toEqual([{ scored: 5, provider_error: 1 }, 2]);
  expect(fair).toHaveBeenCalledTimes(2);
});

it("refuses other options than the run had, and a remote judge for sensitive text", async () => {
  const dialogues = await run({
    models: { a: () => "critical" },
    benchmarks: [triage({ scenarios: [dialogue], maxTurns: 3 })],
  });
  expect(await failure(rescore(dialogues.runDir, { cache: false }))).toMatch(
    /options, that this config does not have/,
  );
  const { runDir } = await run({ models: { a: () => "Rest." }, benchmarks: [advice({ sensitive: true })] });
  const remote = { id: "j", host: "judge.example", generate: vi.fn() };
  expect(await failure(regrade(runDir, { judge: llmJudge(remote) }))).toMatch(
    /advice is sensitive.*judge\.example/,
  );
  expect(remote.generate).not.toHaveBeenCalled();
});

it("says that a panel's agreement leaves out its splits, and names a member that fails", async () => {
  const { runDir } = await run({ models: { a: () => "Rest.", b: () => "Run." }, benchmarks: [advice()] });
  const members = {
    fair: judgeModel((text) => text.includes("Rest")),
    lax: judgeModel(() => true),
    down: () => "Hmm.",
  };
  const judge = panel(Object.entries(members).map(([name, model]) => llmJudge(model, { name })));
  const { analyses, warnings } = await regrade(runDir, { judge });
  expect(analyses.judgeSensitivity).toMatchObject({ leftOut: 6, sameRanking: null });
  expect(warnings).toEqual([expect.stringMatching(/as down failed/)]);
});

it("tells an endpoint that judges itself from another one, and keeps the warning with the run", async () => {
  const at = (origin) => ({
    id: "http",
    origin,
    generate: async (request) => ({ text: judgeModel(() => true)({ messages: [...request.messages, {}] }) }),
  });
  const models = { a: at("/a"), b: at("/b"), judge: () => "Rest." };
  const { runDir, warnings } = await run({
    models,
    benchmarks: [advice()],
    judge: llmJudge(judgeModel(() => true)),
  });
  expect(warnings).toEqual([]);
  const expected = [expect.stringMatching(/^b is judged by itself/)];
  expect((await regrade(runDir, { judge: llmJudge(at("/b")) })).warnings).toEqual(expected);
  expect((await analyze(runDir, { config: { benchmarks: [advice()] } })).warnings).toEqual(expected);
});
