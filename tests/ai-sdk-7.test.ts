import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { aiSdk, aiSdkEmbeddings } from "@evalkit/providers";
import { beforeAll, describe, expect, it } from "vitest";
import { request } from "./support/cases.ts";
import { failure, setupContext } from "./support/files.ts";
import { INSTALL } from "./support/needs.ts";
import { run, start, triageOf } from "./support/run.ts";
import { completion, serve } from "./support/server.ts";
import { ANTHROPIC_REPLY, BEDROCK_REPLY, GOOGLE_REPLY, RESPONSES_REPLY } from "./support/vendor-replies.ts";

const { signal } = new AbortController();

/** They ask for Node 22, so they are not dev dependencies: each install of a clone on Node 20 would warn of them. */
const PACKAGES = [
  { name: "openai", version: "4.0.133", create: "createOpenAI", reply: RESPONSES_REPLY },
  {
    name: "openai-compatible",
    version: "3.0.103",
    create: "createOpenAICompatible",
    reply: completion("Hi"),
  },
  { name: "anthropic", version: "4.0.119", create: "createAnthropic", reply: ANTHROPIC_REPLY },
  { name: "google", version: "4.0.137", create: "createGoogleGenerativeAI", reply: GOOGLE_REPLY },
  { name: "amazon-bedrock", version: "5.0.152", create: "createAmazonBedrock", reply: BEDROCK_REPLY },
];

describe.skipIf(!INSTALL)("the packages of AI SDK 7 (EVALKIT_TEST_INSTALL)", () => {
  let require: NodeJS.Require;
  beforeAll(async () => {
    const cwd = mkdtempSync(join(tmpdir(), "evalkit-"));
    writeFileSync(join(cwd, "package.json"), "{}");
    const wanted = PACKAGES.map(({ name, version }) => `@ai-sdk/${name}@${version}`);
    const flags = ["--ignore-scripts", "--prefer-offline", "--no-audit"];
    const { code, stderr } = await start("npm", ["install", ...flags, ...wanted], { cwd });
    expect(code, stderr).toBe(0);
    require = createRequire(join(cwd, "package.json"));
    return () => rmSync(cwd, { recursive: true, force: true });
  }, 300_000);

  async function vendorAt(name, answer) {
    const server = await serve(answer);
    const { create } = PACKAGES.find((one) => one.name === name);
    const settings = { baseURL: server.url, apiKey: "key", region: "eu-west-2", name };
    return { server, vendor: require(`@ai-sdk/${name}`)[create](settings) };
  }
  const ask = async (model, options) =>
    (await aiSdk(model, options).open(setupContext())).generate(request(), signal);

  it.each(PACKAGES)("$name answers, and its errors are understood", async ({ name, reply }) => {
    const replies = [{ body: reply }, { status: 429, headers: { "retry-after": "7" } }];
    const { server, vendor } = await vendorAt(name, () => replies.shift());
    expect(vendor("m").specificationVersion).toBe("v4");
    expect(await ask(vendor("m"), { maxTokens: 77 })).toMatchObject({
      text: "Hi",
      finishReason: "stop",
      usage: { inputTokens: 11, outputTokens: 3 },
    });
    expect(JSON.stringify(server.requests[0].body)).toMatch(/(?=.*Be brief\.)(?=.*tokens":77)/i);
    if (name === "openai") expect(server.requests[0].body.store).toBe(false);
    await expect(ask(vendor("m"))).rejects.toMatchObject({ code: "transient", retryAfterMs: 7000 });
  });

  it("stands in a config as it is", async () => {
    const { vendor } = await vendorAt("openai-compatible", () => ({
      body: completion("Triage level: urgent"),
    }));
    expect(triageOf(await run({ models: { m: vendor("m") } }), "m").outcomes).toEqual({ scored: 8 });
  });

  it("streams, and gives no answer from a stream that breaks off", async () => {
    const chunks = ["H", "i"].map((text) => ({ candidates: [{ content: { parts: [{ text }] } }] }));
    const streams = [[...chunks, { candidates: [{ finishReason: "STOP" }] }], chunks];
    const { vendor } = await vendorAt("google", () => ({
      headers: { "content-type": "text/event-stream" },
      body: streams
        .shift()
        .map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`)
        .join(""),
    }));
    expect(await ask(vendor("m"), { stream: true })).toMatchObject({ text: "Hi", finishReason: "stop" });
    expect(await failure(ask(vendor("m"), { stream: true }))).toMatch(/^transient/);
  });

  it("embeds, in as many calls as the model needs", async () => {
    const { server, vendor } = await vendorAt("openai", ({ body }) => ({
      body: { data: body.input.map((text, index) => ({ index, embedding: [Number(text)] })) },
    }));
    const numbers = Array.from({ length: 2050 }, (_, index) => index);
    const { embed } = await aiSdkEmbeddings(vendor.embedding("e")).open();
    expect((await embed(numbers.map(String), signal)).flat()).toEqual(numbers);
    expect(server.requests).toHaveLength(2);
  });
});
