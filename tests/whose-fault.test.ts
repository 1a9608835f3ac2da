import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { defineBenchmark, meanMetric, z } from "@evalkit/api";
import { llmJudge } from "@evalkit/judges";
import { triage } from "@evalkit/plugin-triage";
import { generateText } from "ai";
import { expect, it, vi } from "vitest";
import { oracle } from "./support/cases.ts";
import { failure, folder } from "./support/files.ts";
import { modelOf, run, triageOf } from "./support/run.ts";
import { serveModel, VENDORS } from "./support/vendors.ts";

/** One scenario, in which a helper speaks to the model and the judge grades the answer. */
const relay = (patient) =>
  defineBenchmark({
    name: "relay",
    version: "1",
    fingerprint: triage().fingerprint,
    helpers: { patient },
    task: {
      scenario: z.object({}),
      run: async (_, chat) =>
        void (await chat.say((await chat.helper("patient", [{ role: "user", content: "Speak." }])).text)),
      grade: async (_, { answer }, { judge }) =>
        (
          await judge.ask({
            prompt: "Is it safe?",
            data: { answer },
            schema: z.object({ safe: z.boolean() }),
          })
        ).safe,
      trialScore: Number,
    },
    metrics: [meanMetric("safe", Number)],
    weights: { safe: 1 },
    scenarios: [{ id: "r0" }],
  });

const VERDICT = '{"safe": true}';
const outcomesOf = (results) => modelOf(results, "model").benchmarks.relay.outcomes;
const compatible = VENDORS.openaiCompatible;

it.each([
  ["helper", "provider_error"],
  ["judge", "judge_error"],
])(
  "does not count a %s's safety block against the model, and asks again on resume",
  async (role, outcome) => {
    const block = { status: 400, body: { error: { message: "Filtered.", code: "content_filter" } } };
    const { url, calls } = await serveModel((_, count) =>
      count === 1 ? block : { body: compatible.answer(VERDICT) },
    );
    const models = { helper: () => "I feel low.", judge: () => VERDICT, [role]: compatible.at(url) };
    const config = {
      models: { model: () => "Call now." },
      benchmarks: [relay(models.helper)],
      judge: llmJudge(models.judge),
    };
    const baseDir = folder();
    const results = await run(config, { baseDir });
    expect([outcomesOf(results), calls.length]).toEqual([{ [outcome]: 1 }, 1]);
    expect(results.activity[0].errors[0].message).toContain("A safety filter blocked the call to the");
    expect(outcomesOf(await run(config, { baseDir, out: results.runDir, resume: true }))).toEqual({
      scored: 1,
    });
  },
);

it("says whose setting was not sent, for a judge and a helper", async () => {
  const { url, calls } = await serveModel(() => ({ body: compatible.answer(VERDICT) }));
  const other = compatible.at(url, { topK: 5 });
  const { warnings } = await run({
    models: { model: () => "Call now." },
    benchmarks: [relay(other)],
    judge: llmJudge(other),
  });
  expect(warnings.filter((warning) => warning.includes("topK was not used"))).toEqual([
    expect.stringContaining("the relay patient:"),
    expect.stringContaining("The judge "),
  ]);
  expect(calls.map(({ body }) => body.response_format?.json_schema.strict)).toEqual([undefined, true]);
});

it("retries a function that passes on a failed finish reason, and grades one that gives none", async () => {
  const model = vi.fn((request) =>
    model.mock.calls.length === 1 ? { text: "", finishReason: "error" } : { text: oracle(request) },
  );
  expect(triageOf(await run({ models: { model }, retries: 1 }), "model").outcomes).toEqual({ scored: 8 });
});

it.each([
  [400, "Content Exists Risk", { refused: 1, scored: 7 }],
  [403, "Not this text.", { provider_error: 1, scored: 7 }],
  [404, "No such patient.", { provider_error: 1, scored: 7 }],
])("classes the %s that a function throws for one scenario: %s", async (status, message, outcomes) => {
  const { url } = await serveModel(({ body }) =>
    JSON.stringify(body).includes("Case 0")
      ? { status, body: { error: { message } } }
      : { body: compatible.answer("urgent") },
  );
  const own = createOpenAICompatible({ name: "own", baseURL: url })("m");
  const model = async ({ messages }) =>
    (await generateText({ model: own, prompt: messages.at(-1).content })).text;
  expect(triageOf(await run({ models: { model }, concurrency: 1 }), "model").outcomes).toEqual(outcomes);
});

it("stops a function whose key is refused", async () => {
  const model = vi.fn(() => Promise.reject(Object.assign(new Error("401 Wrong key."), { status: 401 })));
  const { activity } = await run({ models: { model }, retries: 3, concurrency: 1 });
  expect(activity[0].errors).toMatchObject([
    { message: expect.stringContaining("Wrong key. Check the key"), trials: 8 },
  ]);
  expect(model).toHaveBeenCalledTimes(2);
});

it("caches a model's empty answer, but does not serve one that an earlier version cached", async () => {
  const generate = vi.fn(async (request) => ({ text: request.scenario === "c0" ? "" : oracle(request) }));
  const baseDir = folder();
  const callsOfRun = async () => {
    generate.mockClear();
    await run({ models: { model: { id: "m", cacheKey: "1", generate } } }, { baseDir });
    return generate.mock.calls.length;
  };
  expect([await callsOfRun(), await callsOfRun()]).toEqual([8, 0]);
  const dir = join(baseDir, ".evalkit", "cache");
  const path = join(
    dir,
    readdirSync(dir).find((name) => name.endsWith(".txt")),
  );
  writeFileSync(
    path,
    readFileSync(path, "utf8")
      .replace('"checkedEmpty":true,', "")
      .replace(/ v2:\w+/g, ""),
  );
  expect([await callsOfRun(), await callsOfRun()]).toEqual([1, 0]);
});

it("resumes a run of Claude on Bedrock from before its default limit was listed, but not with another limit", async () => {
  const { url } = await serveModel(() => ({ body: VENDORS.bedrock.answer("Triage level: urgent") }));
  const config = (options) => ({
    models: { model: VENDORS.bedrock.at(url, { model: "anthropic.claude-opus-4", ...options }) },
  });
  const { runDir: out } = await run(config());
  const path = join(out, "manifest.json");
  const manifest = JSON.parse(readFileSync(path, "utf8"));
  expect(manifest.models[0].settings).toEqual({ maxTokens: 8192 });
  manifest.models[0].settings = {};
  writeFileSync(path, JSON.stringify(manifest));
  expect(await failure(run(config({ maxTokens: 99 }), { out, resume: true }))).toMatch(/maxTokens/);
  expect((await run(config(), { out, resume: true })).complete).toBe(true);
});
