import { analyze, compare, defineBenchmark, loadRun, meanMetric, renderReport, rescore } from "@evalkit/api";
import { triage } from "@evalkit/plugin-triage";
import { expect, it } from "vitest";
import { z } from "zod";
import { failure } from "../../../tests/support/files.ts";
import { modelOf, run } from "../../../tests/support/run.ts";

const plugin = ({ grade, read, ...own }) =>
  defineBenchmark({
    name: "advice",
    fingerprint: triage().fingerprint,
    task: {
      scenario: z.object({}),
      run: async ({ id }, chat) => void (await chat.say(id)),
      grade: (_scenario, { answer }) => grade(answer),
      trialScore: (observation) => Number(read(observation)),
    },
    metrics: [meanMetric("good", read)],
    weights: { good: 1 },
    scenarios: ["a", "b", "c", "d"].map((id) => ({ id })),
    ...own,
  });

const first = plugin({
  version: "1",
  settings: { prompt: "The old prompt.", rule: "strict" },
  grade: (text) => /rest/.test(text),
  read: Boolean,
});
// The second version stores another shape, has another prompt, and no longer accepts "arrest".
const second = (own = {}) =>
  plugin({
    version: "2",
    settings: { prompt: "The new prompt.", rule: "strict" },
    grade: (text) => ({ good: /\brest/.test(text) }),
    read: ({ good }) => good,
    earlierVersions: { 1: (stored) => ({ good: stored }) },
    ...own,
  });

const models = { model: ({ scenario }) => (scenario === "a" ? "arrest" : scenario === "b" ? "run" : "rest") };
const runWith = async (benchmark, more) => (await run({ models, benchmarks: [benchmark], ...more })).runDir;
const score = (results) => modelOf(results, "model").benchmarks.advice.score.value;
const config = { benchmarks: [second()] };

it("recomputes and reports a run of an earlier version, with the grades that it has", async () => {
  const dir = await runWith(first);
  const results = await analyze(dir, { config });
  expect(score(results)).toBe(0.75);
  expect(results.warnings).toEqual([
    expect.stringMatching(/^advice: the grades are by version 1.*evalkit rescore/),
  ]);
  const loaded = await loadRun(dir, { config });
  expect(loaded.trials.find(({ scenario }) => scenario === "a").observation).toEqual({ good: true });
  expect(await renderReport(loaded)).toContain("the grades are by version 1");
});

it("grades it again by today's rules, and keeps the earlier grades", async () => {
  const dir = await runWith(first);
  expect(score(await rescore(dir, { config }))).toBe(0.5);
  const results = await analyze(dir, { config });
  expect([score(results), results.warnings]).toEqual([0.5, []]);
  expect(score(await analyze(dir, { config, grades: 1 }))).toBe(0.75);
  // The first version cannot read the second's observations.
  expect((await analyze(dir, { config: { benchmarks: [first] } })).warnings[0]).toMatch(
    /^Version 2 .* not found/,
  );
});

it("does not grade it again with another option", async () => {
  const benchmarks = [second({ settings: { rule: "lenient" } })];
  expect(await failure(rescore(await runWith(first), { config: { benchmarks } }))).toMatch(/with options/);
});

it("never mixes runs that were graded differently, or that had other prompts", async () => {
  const [old, regraded, recent] = [await runWith(first), await runWith(first), await runWith(second())];
  await rescore(regraded, { config });
  const refusal = /plugin version: "advice 1" against "advice 2".*evalkit rescore/s;
  expect(await failure(compare(old, regraded, { config }))).toMatch(refusal);
  expect(await failure(analyze([old, regraded], { config }))).toMatch(refusal);
  expect(await failure(run({ models, ...config }, { out: old, resume: true }))).toMatch(refusal);
  expect(await failure(compare(regraded, recent, { config }))).toMatch(/prompt setting prompt/);
});

it("compares and resumes a run that was graded again, where the prompts are the same", async () => {
  const samePrompts = { benchmarks: [second({ settings: first.settings })] };
  const [old, recent] = [await runWith(first), await runWith(samePrompts.benchmarks[0])];
  await rescore(old, { config: samePrompts });
  expect((await compare(old, recent, { config: samePrompts })).warnings).toEqual([
    expect.stringMatching(/^advice: different versions of its plugin put the questions/),
  ]);
  const resumed = await run({ models, ...samePrompts, repeats: 2 }, { out: old, resume: true });
  expect([score(resumed), resumed.activity[0].gradedTrials]).toEqual([0.5, 8]);
  expect(score(await analyze(old, { config: samePrompts, grades: 1 }))).toBe(0.75);
});

it.each([
  ["does not declare the earlier one", { earlierVersions: undefined }],
  ["has dropped a weighted metric", { metrics: [meanMetric("fine", Number)], weights: { fine: 1 } }],
])("shows the stored results where the later version %s", async (_why, own) => {
  const results = await analyze(await runWith(first), { config: { benchmarks: [second(own)] } });
  expect(results.warnings).toEqual([expect.stringMatching(/^Version 1 .* the results that the run stored/)]);
  expect(score(results)).toBe(0.75);
});

it("names the plugin whose conversion fails", async () => {
  const benchmarks = [second({ earlierVersions: { 1: (stored) => stored.no.field } })];
  expect(await failure(analyze(await runWith(first), { config: { benchmarks } }))).toMatch(
    /advice cannot read an observation of its version 1.*earlierVersions/,
  );
});
