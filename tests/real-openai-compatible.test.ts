import { join } from "node:path";
import { llmJudge } from "@evalkit/judges";
import { triage } from "@evalkit/plugin-triage";
import { openaiCompatible } from "@evalkit/providers";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { advice } from "./support/advice.ts";
import { request } from "./support/cases.ts";
import { failure, jsonLines, setupContext } from "./support/files.ts";
import { LLAMA_SERVER, MODELS, OLLAMA } from "./support/needs.ts";
import { createSmallModelInOllama, SMALL_MODEL, startLlamaServer } from "./support/real-servers.ts";
import { run } from "./support/run.ts";

const KEY = "key-of-the-test-server-1";

const SERVERS = [
  {
    name: "Ollama's OpenAI endpoint (EVALKIT_TEST_OLLAMA, EVALKIT_TEST_MODELS)",
    isThere: OLLAMA,
    start: () => createSmallModelInOllama().then(() => ({ url: OLLAMA })),
    faults: [["a model that it lacks", { model: "absent" }, /^setup: .*404.*model's name/]],
  },
  {
    name: "llama.cpp's server (EVALKIT_TEST_LLAMA_SERVER, EVALKIT_TEST_MODELS)",
    isThere: LLAMA_SERVER,
    start: () => startLlamaServer(KEY),
    faults: [
      ["a wrong token", { tokenProvider: () => "wrong" }, /^setup: .*401.*tokenProvider/],
      [
        "a prompt that is too long",
        { prompt: "My knee aches. ".repeat(1000) },
        /^rejected: .*longer context/,
      ],
    ],
  },
];

for (const { name, isThere, start, faults } of SERVERS) {
  describe.skipIf(!isThere || !MODELS)(`openaiCompatible on ${name}`, { timeout: 600_000 }, () => {
    let baseURL = "";
    beforeAll(async () => {
      const { url, stop } = await start();
      baseURL = `${url}/v1`;
      return stop;
    }, 600_000);

    const modelWith = ({ model = SMALL_MODEL, ...options } = {}) =>
      openaiCompatible(model, {
        baseURL,
        tokenProvider: () => KEY,
        temperature: 0,
        maxTokens: 16,
        concurrency: 1,
        ...options,
      });

    async function ask({ prompt = "Tell me a long story.", ...options }) {
      const provider = await modelWith(options).open(setupContext());
      onTestFinished(() => provider.close());
      return provider.generate(request(prompt), new AbortController().signal);
    }

    it("holds a dialogue, in which each call sees the turns before it", async () => {
      const benchmarks = [triage({ maxTurns: 2, only: ["triage-headache-001"] })];
      const results = await run({ models: { real: modelWith({ maxTokens: 32 }) }, benchmarks });
      expect(results.complete).toBe(true);
      const calls = jsonLines(join(results.runDir, "transcripts.jsonl")).filter(
        ({ type }) => type === "call",
      );
      const second = calls.find(({ turn }) => turn === 2);
      const { text, usage } = calls.find(
        ({ turn, scenario }) => turn === 1 && scenario === second.scenario,
      ).reply;
      expect(text).toMatch(/\w+ \w+/);
      expect(second.reply.usage.inputTokens).toBeGreaterThan(usage.inputTokens + usage.outputTokens);
    });

    // This model is too small to write the verdict's JSON unless the server holds it to the schema.
    it("judges, held to the verdict's schema", async () => {
      const results = await run({
        models: { a: () => "Rest and drink water." },
        benchmarks: [advice({ only: ["c0"] }, { reason: undefined })],
        judge: llmJudge(modelWith({ maxTokens: 100 })),
      });
      expect(results.models[0].benchmarks.advice.outcomes).toEqual({ scored: 1 });
      expect(results.warnings.join()).not.toMatch(/JSON Schema/);
    });

    it.each([false, true])(
      "reports a reply that is cut off, and its tokens, with stream: %s",
      async (stream) => {
        expect(await ask({ stream, maxTokens: 4 })).toMatchObject({
          text: expect.stringMatching(/\w/),
          finishReason: "length",
          usage: { inputTokens: expect.any(Number), outputTokens: 4 },
        });
      },
    );

    it.each(faults)("explains %s", async (_, options, message) => {
      expect(await failure(ask(options))).toMatch(message);
    });
  });
}
