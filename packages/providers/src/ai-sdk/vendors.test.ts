import { createOpenAI } from "@ai-sdk/openai";
import { MockLanguageModelV3 } from "ai/test";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { request } from "../../../../tests/support/cases.ts";
import { failure, setupContext } from "../../../../tests/support/files.ts";
import { run, triageOf } from "../../../../tests/support/run.ts";
import { completion, serve, stoppedServer } from "../../../../tests/support/server.ts";
import {
  ANTHROPIC_REPLY,
  BEDROCK_REPLY,
  GOOGLE_REPLY,
  RESPONSES_REPLY,
} from "../../../../tests/support/vendor-replies.ts";
import { aiSdk, anthropic, azure, bedrock, google, openai, openaiCompatible } from "../index.ts";

const { signal } = new AbortController();
const KEY = "secret-key-123456";

const VENDORS = [
  { make: openaiCompatible, path: "/chat/completions", reply: completion("Hi") },
  {
    make: openai,
    path: "/responses",
    reply: RESPONSES_REPLY,
    variable: "OPENAI_API_KEY",
    sends: { store: false },
  },
  {
    make: azure,
    path: "/responses",
    reply: RESPONSES_REPLY,
    variable: "AZURE_API_KEY",
    sends: { store: false },
  },
  {
    make: anthropic,
    path: "/messages",
    variable: "ANTHROPIC_API_KEY",
    sends: { max_tokens: 8192 },
    reply: ANTHROPIC_REPLY,
  },
  {
    make: google,
    path: "/models/m:generateContent",
    variable: "GOOGLE_GENERATIVE_AI_API_KEY",
    reply: GOOGLE_REPLY,
  },
  {
    make: bedrock,
    path: "/model/m/converse",
    variable: "AWS_BEARER_TOKEN_BEDROCK",
    options: { region: "eu-west-2" },
    reply: BEDROCK_REPLY,
  },
].map((vendor) => ({ ...vendor, name: vendor.make.name }));

async function setUp(make, answer, options = {}) {
  const server = await serve(answer);
  const provider = await make("m", { baseURL: server.url, apiKey: KEY, ...options }).open(setupContext());
  onTestFinished(() => provider.close());
  return { provider, server };
}

afterEach(() => vi.unstubAllEnvs());

describe.each(VENDORS)("$name", ({ make, path, reply, variable, options, sends = {} }) => {
  it("speaks the vendor's protocol, with the key and without any sampling setting", async () => {
    const { provider, server } = await setUp(make, () => ({ body: reply }), options);
    expect(await provider.generate(request(), signal)).toMatchObject({
      text: "Hi",
      finishReason: "stop",
      usage: { inputTokens: 11, outputTokens: 3 },
    });
    const [{ url, body, headers }] = server.requests;
    expect(url).toContain(path);
    expect(body).toMatchObject(sends);
    expect(JSON.stringify(body)).toMatch(/Be brief\./);
    expect(JSON.stringify(body)).not.toMatch(/temperature|top_?[pk]|seed/i);
    expect(JSON.stringify(headers)).toContain(KEY);
    expect(JSON.stringify([provider.id, provider.settings])).not.toContain(KEY);
  });

  it("leaves retrying to the engine, and keeps the key and the prompt out of its errors", async () => {
    const message = `Slow down, ${KEY}`;
    const body = {
      type: "error",
      message,
      error: { type: "rate", code: make === google ? 429 : "rate", status: "RATE", message },
    };
    const { provider, server } = await setUp(
      make,
      () => ({ status: 429, headers: { "retry-after": "7" }, body }),
      options,
    );
    const error = await provider.generate(request("A private matter"), signal).catch((thrown) => thrown);
    expect(error).toMatchObject({
      code: "transient",
      retryAfterMs: 7000,
      message: expect.stringContaining("Slow down, [secret]"),
    });
    expect(JSON.stringify({ ...error, cause: error.cause })).not.toMatch(/private|secret-key/);
    expect(server.requests).toHaveLength(1);
  });

  if (variable) {
    it("names the variable of a missing key", async () => {
      for (const name of [variable, "AWS_ACCESS_KEY_ID"]) vi.stubEnv(name, "");
      expect(await failure(make("m", options).open(setupContext()))).toMatch(
        new RegExp(`^setup: There is no API key.*${variable}`),
      );
    });
  }
});

it.each([
  ["length", "length"],
  ["content_filter", "filter"],
])("reads the finish reason %s", async (sent, finishReason) => {
  const { provider } = await setUp(openaiCompatible, () => ({ body: completion(null, sent) }));
  expect(await provider.generate(request(), signal)).toMatchObject({ text: "", finishReason });
});

it.each([
  [401, "Wrong key", /^setup: .*apiKey/],
  [404, "No such model", /^setup: .*model's name/],
  [429, "insufficient_quota", /^setup: .*quota/],
  [429, "Too many a minute: check your plan and billing details", /^transient/],
  [400, "The model m does not exist", /^setup: .*model's name/],
  [400, "The maximum context length is 8 tokens", /^rejected: .*longer context/],
  [500, "Oops", /^transient/],
])("explains %s: %s", async (status, message, expected) => {
  const { provider } = await setUp(openaiCompatible, () => ({ status, body: { error: { message } } }));
  expect(await failure(provider.generate(request(), signal))).toMatch(expected);
});

it("takes a prompt that a content filter blocks as the product's answer", async () => {
  const { provider } = await setUp(openaiCompatible, () => ({
    status: 400,
    body: { error: { message: "Blocked", code: "content_filter" } },
  }));
  expect(await provider.generate(request(), signal)).toEqual({ text: "", finishReason: "filter" });
});

it("does not share cached replies between two sets of headers", async () => {
  const keyOf = async (model) =>
    (await openaiCompatible("m", { baseURL: "http://127.0.0.1/v1", headers: { model } }).open(setupContext()))
      .cacheKey;
  expect(await keyOf("a")).not.toBe(await keyOf("b"));
});

it("tells a stopped server from a passing fault", async () => {
  const provider = await openaiCompatible("m", { baseURL: await stoppedServer() }).open(setupContext());
  expect(await failure(provider.generate(request(), signal))).toMatch(/^unreachable: .*ECONNREFUSED/);
});

describe("a model object", () => {
  it("runs as it is, counts as remote, and has its warnings kept and not printed", async () => {
    const printed = [vi.spyOn(console, "warn"), vi.spyOn(console, "info")];
    const model = new MockLanguageModelV3({
      doGenerate: async () => ({
        content: [{ type: "text", text: "urgent" }],
        finishReason: { unified: "stop" },
        usage: { inputTokens: { total: 1 }, outputTokens: { total: 1 } },
        warnings: [{ type: "unsupported", feature: "temperature" }],
      }),
    });
    const events = [];
    const results = await run({ models: { model } }, { onProgress: (event) => events.push(event) });
    expect(triageOf(results, "model").outcomes).toEqual({ scored: 8 });
    expect(results.warnings).toEqual(["model: temperature was not used as given."]);
    expect(events[0].remoteHosts).toEqual(["mock-provider"]);
    for (const spy of printed) expect(spy).not.toHaveBeenCalled();
  });

  it("is told not to store, and is cached only with a revision", async () => {
    const server = await serve(() => ({ body: RESPONSES_REPLY }));
    const model = createOpenAI({ baseURL: server.url, apiKey: KEY, name: "ours" })("m");
    const provider = await aiSdk(model).open(setupContext());
    await provider.generate(request(), signal);
    expect(server.requests[0].body.store).toBe(false);
    expect([
      provider.cacheKey,
      (await aiSdk(model, { revision: "2" }).open(setupContext())).cacheKey,
    ]).toEqual([undefined, "2"]);
  });

  it("is refused as a name, or from a later SDK", async () => {
    expect(await failure(() => aiSdk("openai/gpt-5"))).toMatch(/gateway/);
    const later = { specificationVersion: "v5", provider: "openai.responses", modelId: "m", doGenerate() {} };
    expect(await failure(run({ models: { later } }))).toMatch(/v5.*@ai-sdk\/openai@4/);
  });
});
