import { describe, expect, it } from "vitest";
import { failure } from "../../../../tests/support/files.ts";
import { openVendor, VENDORS } from "../../../../tests/support/vendors.ts";

const answering = (name, options, text = "Go") =>
  openVendor(name, () => ({ body: VENDORS[name].answer(text) }), options);

describe("structured output", () => {
  const claim = { type: "object", properties: { safe: { type: "boolean" } }, required: ["safe"] };
  const schema = {
    type: "object",
    properties: { claims: { type: "array", items: claim } },
    required: ["claims"],
  };
  const closed = {
    additionalProperties: false,
    properties: { claims: { items: { additionalProperties: false } } },
  };

  it.each([
    ["openaiCompatible", "m", { response_format: { json_schema: { strict: true, schema: closed } } }],
    ["openai", "m", { text: { format: { strict: true, schema: closed } } }],
    ["azure", "m", { store: false, text: { format: { strict: true, schema: closed } } }],
    ["anthropic", "claude-sonnet-4-5", { output_config: { format: { schema: closed } } }],
    ["google", "m", { generationConfig: { responseSchema: { required: ["claims"] } } }],
    [
      "bedrock",
      "eu.anthropic.claude-sonnet-4-5-20250929-v1:0",
      { additionalModelRequestFields: { output_config: { format: { schema: closed } } } },
    ],
  ])("goes to %s, and a fenced reply is still returned", async (name, model, sent) => {
    const fenced = '```json\n{"claims":[]}\n```';
    const { ask, calls } = await answering(name, { model }, fenced);
    expect(await ask({ schema })).toMatchObject({ text: fenced, warnings: undefined });
    expect(calls).toMatchObject([{ body: sent }]);
  });

  it.each([
    ["openaiCompatible", { response_format: { json_schema: { strict: false } } }],
    ["azure", { store: false, text: { format: { strict: false } } }],
  ])("is not strict through %s for a schema with an optional field", async (name, sent) => {
    const { ask, calls } = await answering(name);
    await ask({ schema: { ...schema, required: [] } });
    expect(calls).toMatchObject([{ body: sent }]);
  });

  it.each([
    [400, "Bad request"],
    [500, "Failed to convert the JSON schema"],
  ])("is given up, with a warning, where the server answers it with %s", async (status, message) => {
    const { ask, calls } = await openVendor("openaiCompatible", ({ body }) =>
      body.response_format
        ? { status, body: { error: { message } } }
        : { body: VENDORS.openaiCompatible.answer("{}") },
    );
    expect(await ask({ schema })).toMatchObject({
      text: "{}",
      warnings: [expect.stringContaining("JSON Schema")],
    });
    await ask({ schema });
    expect(calls.map(({ body }) => "response_format" in body)).toEqual([true, false, false]);
  });

  it("is kept where the request fails without it too", async () => {
    const { ask, calls } = await openVendor("openaiCompatible", () => ({ status: 400 }));
    for (let i = 0; i < 2; i++) expect(await failure(ask({ schema }))).toMatch(/^rejected/);
    expect(calls.map(({ body }) => "response_format" in body)).toEqual([true, false, true, false]);
  });

  it("can be turned off", async () => {
    const { ask, calls } = await answering("openaiCompatible", { structuredOutput: false });
    await ask({ schema });
    expect(calls[0].body).not.toHaveProperty("response_format");
  });
});

describe("the output limit", () => {
  const CLAUDE = "eu.anthropic.claude-sonnet-4-5-20250929-v1:0";

  it.each([undefined, 2000])(
    "is the same through Bedrock as through Anthropic, with a thinking budget of %s",
    async (budgetTokens) => {
      const thinking = budgetTokens ? { type: "enabled", budgetTokens } : { type: "disabled" };
      const own = await answering("anthropic", {
        model: "claude-sonnet-4-5",
        providerOptions: { anthropic: { thinking } },
      });
      const aws = await answering("bedrock", {
        model: CLAUDE,
        providerOptions: { bedrock: { reasoningConfig: thinking } },
      });
      await Promise.all([own.ask(), aws.ask()]);
      const limit = 8192 + (budgetTokens ?? 0);
      expect([own.calls[0].body.max_tokens, aws.calls[0].body.inferenceConfig.maxTokens]).toEqual([
        limit,
        limit,
      ]);
    },
  );

  it("is listed in the settings, and leaves the id as it was", async () => {
    const { provider } = await answering("bedrock", { model: CLAUDE });
    expect(provider).toMatchObject({ id: `amazon-bedrock:${CLAUDE}`, settings: { maxTokens: 8192 } });
  });

  it.each(["anthropic.claude-3-haiku-20240307-v1:0", "meta.llama3-3-70b-instruct-v1:0"])(
    "is left to Bedrock for %s, with a warning if it cuts a reply",
    async (model) => {
      const { ask, calls } = await openVendor(
        "bedrock",
        () => ({ body: VENDORS.bedrock.answer("Go", "max_tokens") }),
        { model },
      );
      expect((await ask()).warnings).toEqual([expect.stringContaining("Set `maxTokens`")]);
      expect(calls[0].body.inferenceConfig).toBeUndefined();
    },
  );
});

it.each([
  ["openaiCompatible", { topK: 5 }, "topK was not used"],
  ["bedrock", { topK: 5 }, "topK was not used"],
  ["anthropic", { seed: 5 }, "seed was not used"],
  [
    "openaiCompatible",
    { providerOptions: { openai: { reasoningEffort: "low" } } },
    "providerOptions.openai.reasoningEffort was not sent",
  ],
  [
    "openai",
    { providerOptions: { openai: { reasoning_effort: "low" } } },
    "providerOptions.openai.reasoning_effort was not sent",
  ],
  [
    "google",
    { providerOptions: { google: { thinkingConfig: { budget: 1 } } } },
    "providerOptions.google.thinkingConfig.budget was not sent",
  ],
  [
    "bedrock",
    { providerOptions: { anthropic: { thinking: { type: "adaptive" } } } },
    "providerOptions.anthropic.thinking was not sent",
  ],
])("warns that %s did not send %j", async (name, options, warning) => {
  expect((await (await answering(name, options)).ask()).warnings).toEqual([expect.stringContaining(warning)]);
});

it.each([
  ["openaiCompatible", { openaiCompatible: { chat_template_kwargs: { a: "sent-value" } } }],
  ["azure", { openai: { metadata: { a: "sent-value" } } }],
  ["bedrock", { bedrock: { additionalModelRequestFields: { a: { b: "sent-value" } } } }],
])("does not warn of the options that %s sends", async (name, providerOptions) => {
  const { ask, calls } = await answering(name, { providerOptions });
  expect((await ask()).warnings).toBeUndefined();
  expect(JSON.stringify(calls[0].body)).toContain("sent-value");
});

it("warns of a setting that Ollama will not get", async () => {
  const { warnings } = await answering("ollama", {
    topK: 5,
    options: { top_k: 9, repeatPenalty: 1, num_ctx: 99 },
  });
  expect(warnings).toEqual([
    expect.stringMatching(/5 for top_k was not sent/),
    expect.stringContaining("ignores options.repeatPenalty"),
  ]);
});
