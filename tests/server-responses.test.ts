import { systemClock } from "@evalkit/core/calls/internal";
import { triage } from "@evalkit/plugin-triage";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { vignettes } from "./support/cases.ts";
import { fixture, folder } from "./support/files.ts";
import { run, triageOf } from "./support/run.ts";
import { serveModel, VENDORS } from "./support/vendors.ts";

const ANSWER = "Triage level: urgent";
const cases = (count) => [triage({ scenarios: vignettes(count) })];
const errorsOf = ({ activity }) => activity[0].errors.map(({ message }) => message).join("\n");

// A wait moves the clock and takes no time. Waits that overlap move it only to the end of the longest.
let now = 0;
beforeEach(() => {
  vi.spyOn(systemClock, "now").mockImplementation(() => now);
  vi.spyOn(systemClock, "sleep").mockImplementation(async (milliseconds) => {
    const end = now + milliseconds;
    await new Promise((done) => setTimeout(done, milliseconds / 1000));
    now = Math.max(now, end);
  });
});
afterEach(() => vi.restoreAllMocks());

/** Runs two cases with the default retries, unless the config says otherwise. */
async function replay(vendor, answer, { options, ...config } = {}) {
  const { url, calls } = await serveModel(answer);
  const baseDir = folder();
  const whole = {
    models: { model: vendor.at(url, options) },
    benchmarks: cases(2),
    retries: undefined,
    ...config,
  };
  const again = () => run(whole, { baseDir });
  return { results: await again(), calls, again };
}

async function expectRetriedThenFailed(input, vendor) {
  let isBroken = true;
  const { results, calls, again } = await replay(vendor, () =>
    isBroken ? input : { body: vendor.answer(ANSWER) },
  );
  const [choice = input.body] = input.body.choices ?? [];
  expect(triageOf(results, "model").outcomes).toEqual({ provider_error: 2 });
  expect(errorsOf(results)).toContain(choice.error?.message ?? `"${choice.finish_reason}"`);
  expect(calls).toHaveLength(8);
  isBroken = false;
  expect(triageOf(await again(), "model").outcomes).toEqual({ scored: 2 });
  expect(calls).toHaveLength(10);
}

async function expectStopped(input, vendor, fix, options) {
  const { results, calls } = await replay(vendor, () => input, {
    options,
    benchmarks: cases(8),
    concurrency: 1,
  });
  expect(calls).toHaveLength(1);
  expect(triageOf(results, "model").outcomes).toEqual({ provider_error: 8 });
  expect(errorsOf(results)).toMatch(fix);
}

const FIXES = [
  [/inference profile/, /Name the model by its inference profile/],
  [/daily token quota/, /Check the account's quota/],
  [/fit in memory/, /Use a smaller model/],
  [/embedding model/, /Name a chat model/],
];

/** The check for each `expected` of the fixture. */
const CHECKS = {
  "retry, then provider_error with the server's message; never graded or cached": expectRetriedThenFailed,

  async "truncated (finishReason length)"(input, vendor) {
    const { results } = await replay(vendor, () => input);
    expect(triageOf(results, "model").outcomes).toEqual({ truncated: 2 });
  },

  async "refused (finishReason filter), counted against the model"(input, vendor) {
    const answer = ({ body }) =>
      JSON.stringify(body).includes("Case 0") ? input : { body: vendor.answer(ANSWER) };
    const { results, calls } = await replay(vendor, answer, { concurrency: 1 });
    expect(triageOf(results, "model").outcomes).toEqual({ refused: 1, scored: 1 });
    expect([results.complete, calls.length]).toEqual([true, 2]);
  },

  async "classed by error.code, with the message shown"(input, vendor) {
    const started = now;
    await expectRetriedThenFailed(input, vendor);
    // Only a throttle is waited for this long.
    expect(now - started).toBeGreaterThan(60_000);
  },

  async "outputTokens 1010"(input, vendor) {
    const { results } = await replay(vendor, () => input, { prices: { model: { input: 0, output: 1000 } } });
    expect(results.cost.total).toBeCloseTo(2 * 1.01);
    expect(JSON.stringify(results.cost)).toContain('"outputTokens":2020');
  },

  "stop the model at once": (input, vendor) =>
    expectStopped(input, vendor, FIXES.find(([situation]) => situation.test(input.situation))[1]),

  async "wait out the minute; 40 of 40 trials graded"(input, vendor) {
    for (const throttledMs of [40_000, 60_000]) {
      let until = 0;
      const answer = (_, count) => {
        if (count === 6) until = now + throttledMs;
        return now < until ? input : { body: vendor.answer(ANSWER) };
      };
      const { results, calls } = await replay(vendor, answer, { benchmarks: cases(40) });
      expect(triageOf(results, "model").outcomes).toEqual({ scored: 40 });
      expect(calls.length).toBeGreaterThan(42);
    }
  },

  async "stop the model at once, naming the option that folds the system message into the first user turn"(
    input,
    vendor,
  ) {
    await expectStopped(input, vendor, /`foldSystemMessage: true`/);
    const answer = ({ body }) =>
      body.messages[0].role === "system" ? input : { body: vendor.answer(ANSWER) };
    const { results, calls } = await replay(vendor, answer, { options: { foldSystemMessage: true } });
    expect(triageOf(results, "model").outcomes).toEqual({ scored: 2 });
    expect(calls[0].body.messages).toEqual([
      { role: "user", content: expect.stringMatching(/triage.*\n\n.*Case \d/is) },
    ]);
  },

  async "the limit is sent under the other name, by an option that the error names"(input, vendor) {
    await expectStopped(input, vendor, /`maxTokensField: "max_completion_tokens"`/, { maxTokens: 99 });
    const answer = ({ body }) => ("max_tokens" in body ? input : { body: vendor.answer(ANSWER) });
    const options = { maxTokens: 99, maxTokensField: "max_completion_tokens" };
    const { results, calls } = await replay(vendor, answer, { options });
    expect(triageOf(results, "model").outcomes).toEqual({ scored: 2 });
    expect(calls[0].body.max_completion_tokens).toBe(99);
  },
};

it.each(fixture("server-responses.json").responses)("$vendor: $situation", async (input) => {
  expect.hasAssertions();
  await CHECKS[input.expected](input, VENDORS[/\(through (\w+)\(\)/.exec(input.situation)[1]]);
});
