// A plugin's promise that never settles must cost one trial, and not the run.
import { describe, expect, it } from "vitest";
import { cli, triageOf } from "./support/run.ts";
import { runStudy } from "./support/triage-study.ts";

/** The task's `step` never settles on the first ten cases, which is more than are run at once. */
const stuckIn = (step) => `models: { good: right }, benchmarks: [{ ...cases, task: { ...cases.task,
  ${step}: (one, ...rest) => (/^c\\d$/.test(one.id) ? new Promise(() => {}) : cases.task.${step}(one, ...rest)) } }]`;

describe("a grade() that never settles", () => {
  it("is a timed-out judge_error in run and in rescore, without a wait if nothing can settle it", async () => {
    const { results, summary, printed } = await runStudy({ runCommand: cli, config: stuckIn("grade") });
    expect(summary).toContain("good: 10 trials failed. The grade() of triage timed out.");
    const rescored = JSON.parse(await printed("rescore", "r", "--config", "evalkit.config.ts", "--json"));
    for (const one of [results, rescored])
      expect(triageOf(one, "good").outcomes).toEqual({ judge_error: 10, scored: 90 });
  });

  it("times out after timeoutSeconds while something else keeps Node running", async () => {
    const { results, summary } = await runStudy({
      runCommand: cli,
      config: `timeoutSeconds: 0.3, ${stuckIn("grade")},
        encoder: { async open() {
          const timer = setInterval(() => {}, 1000);
          return { id: "idle", encode: async () => [], close: async () => clearInterval(timer) };
        } }`,
    });
    expect(triageOf(results, "good").outcomes).toEqual({ judge_error: 10, scored: 90 });
    expect(summary).toContain("The grade() of triage timed out after 0.3 s.");
  });

  it("is not confused with one that waits for a slow judge", async () => {
    const { results } = await runStudy({
      runCommand: cli,
      imports: 'import { z } from "evalkit";',
      config: `models: { good: right }, timeoutSeconds: 0.2,
        judge: { id: "slow", ask: () => new Promise((resolve) => setTimeout(resolve, 700, true)) },
        benchmarks: [{ ...cases, task: { ...cases.task, async grade(one, transcript, tools) {
          if (one.id === "c0") await tools.judge.ask({ name: "q", prompt: "Right?", data: {}, schema: z.boolean() });
          return cases.task.grade(one, transcript, tools);
        } } }]`,
    });
    expect(triageOf(results, "good").outcomes).toEqual({ scored: 100 });
  });
});

it("makes a run() that nothing can settle a provider_error", async () => {
  const { results, summary } = await runStudy({ runCommand: cli, config: stuckIn("run") });
  expect(triageOf(results, "good").outcomes).toEqual({ provider_error: 10, scored: 90 });
  expect(summary).toContain("The run() of triage timed out.");
});
