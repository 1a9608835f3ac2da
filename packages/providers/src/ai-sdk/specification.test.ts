import { expect, it } from "vitest";
import { request } from "../../../../tests/support/cases.ts";
import { failure, setupContext } from "../../../../tests/support/files.ts";
import { aiSdk } from "./ai-sdk.ts";

// These are the results that only v4 has. tests/ai-sdk-7.test.ts runs the real packages.

async function ask(result, more = {}) {
  const doGenerate = async () => ({
    content: [{ type: "text", text: "Draft" }],
    finishReason: { unified: "stop" },
    usage: { inputTokens: { total: 1 }, outputTokens: { total: 1 } },
    warnings: [],
    ...result,
  });
  const provider = await aiSdk({ specificationVersion: "v4", provider: "p", modelId: "m", doGenerate }).open(
    setupContext(),
  );
  return provider.generate({ ...request(), ...more }, new AbortController().signal);
}

it("keeps the text and the reasoning among parts that AI SDK 6 does not know, and words a deprecation", async () => {
  const file = { mediaType: "image/png", data: { type: "data", data: "AA==" } };
  const content = [
    { type: "reasoning", text: "Hmm" },
    { type: "reasoning-file", ...file },
    { type: "custom", kind: "p.note" },
    { type: "file", ...file },
    { type: "text", text: "Hi" },
  ];
  expect(
    await ask({ content, warnings: [{ type: "deprecated", setting: "topK", message: "Leave it out." }] }),
  ).toMatchObject({
    text: "Hi",
    reasoning: "Hmm",
    warnings: ["topK is deprecated. Leave it out."],
  });
});

it("does not take an interrupted reply for an answer", async () => {
  expect(await failure(ask({ finishReason: { unified: "interrupted" } }))).toMatch(/^transient/);
});

it("takes the text that the model names as its structured output, if that was asked for", async () => {
  const result = { structuredOutputText: "{}" };
  expect((await ask(result, { schema: { type: "object", properties: {} } })).text).toBe("{}");
  expect((await ask(result)).text).toBe("Draft");
});
