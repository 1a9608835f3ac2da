import { describe, expect, it } from "vitest";
import { failure, fixture } from "../../../../tests/support/files.ts";
import { openVendor, VENDORS } from "../../../../tests/support/vendors.ts";
import { SafetyBlockError } from "./safety-block.ts";
import { statusError } from "./status-error.ts";

const FIXES = { key: "Fix the key.", model: "Fix the model.", tooLong: "Shorten it." };

function meaningOf(status, answer) {
  const body = typeof answer === "string" ? answer : JSON.stringify(answer);
  const error = statusError({ status, detail: body }, "The server", FIXES);
  if (error instanceof SafetyBlockError) return "block";
  return error.unconfirmed ? "unconfirmed" : error.code;
}

const said = (message, code) => ({ error: { message, code } });

it.each([
  [
    400,
    said("Invalid prompt: we've limited access to this content for safety reasons.", "invalid_prompt"),
    "block",
  ],
  [400, said("Your request was rejected as a result of our safety system."), "block"],
  [
    403,
    { error: "Content violates usage guidelines. API key ID: 1, Failed check: SAFETY_CHECK_TYPE_BIO" },
    "block",
  ],
  [400, said("Input data may contain inappropriate content.", "data_inspection_failed"), "block"],
  [400, said("Content Exists Risk"), "block"],
  [400, { detail: { error: "Violated guardrail policy" } }, "block"],
  [403, said("Content blocked: a keyword was found"), "block"],
  [
    400,
    { error: { message: "Provider returned error", metadata: { raw: '{"code":"content_filter"}' } } },
    "block",
  ],
  [400, said("The prompt must not be empty.", "invalid_prompt"), "rejected"],
  [400, said("The provided guardrail identifier is invalid."), "rejected"],
  [400, said("Unknown parameter: content_filter"), "rejected"],
  [
    422,
    { detail: [{ msg: "Field required", input: "Her request was flagged by the content policy." }] },
    "rejected",
  ],
  [503, said("The content filter had a problem."), "transient"],
  [
    403,
    said("Your resource has been temporarily blocked: behavior may violate our content policy."),
    "unconfirmed",
  ],
  [403, "<html>This site is blocked by your company's content filtering policy.</html>", "unconfirmed"],
  [403, "Forbidden", "unconfirmed"],
  [403, { message: "The security token included in the request is invalid." }, "unconfirmed"],
  [403, said("You do not have permission to send text with PHI."), "unconfirmed"],
  [404, said("No endpoints found for this request."), "unconfirmed"],
  [400, said("System detected potentially unsafe or sensitive content in input.", "1301"), "block"],
  [400, said("输入或生成内容可能包含不安全或敏感内容", "1301"), "block"],
  [400, said("The request failed.", "InputTextSensitiveContentDetected"), "block"],
  [400, { message: '{"finishReason":"input_guardrail_triggered"}' }, "block"],
  [424, { error: [{ code: 2016, message: "Prompt blocked due to security configurations" }] }, "block"],
  [446, said("The guardrail checks defined in the config failed."), "block"],
  [400, { error: "Incorrect API key provided." }, "setup"],
  [429, said("Rate limit reached on tokens per min (TPM)."), "transient"],
  [429, said("Rate limit reached on tokens per day (TPD)."), "setup"],
  [429, { error: { details: [{ violations: [{ quotaId: "RequestsPerMinutePerProject" }] }] } }, "transient"],
  [500, said("CUDA out of memory."), "transient"],
  [400, said("Developer instruction is not enabled for models/gemma-3"), "setup"],
  [400, { message: "This model doesn't support system messages." }, "setup"],
  [424, { message: "The model had an error." }, "transient"],
])("takes %s %j as %s", (status, body, meaning) => {
  expect(meaningOf(status, body)).toBe(meaning);
});

// A gateway may pass any vendor's error on through any protocol.
describe.each(Object.keys(VENDORS))("through %s", (name) => {
  it("takes each vendor's safety block as a refusal", async () => {
    const blocks = fixture("server-responses.json").responses.filter(({ expected }) =>
      expected.startsWith("refused"),
    );
    const { ask } = await openVendor(name, (_, count) => blocks[count - 1]);
    for (const _ of blocks) expect(await ask()).toEqual({ text: "", finishReason: "filter" });
  });

  it.each([
    [said("The upstream failed.", 502), /^transient: .*The upstream failed/],
    [said("Sign in again.", 401), /^setup: .*Sign in again/],
  ])("never takes an error inside a 200 for an answer (case %#)", async (body, expected) => {
    const { ask } = await openVendor(name, () => ({ body }));
    expect(await failure(ask())).toMatch(expected);
  });
});

it.each(["openaiCompatible", "openai", "ollama", "mast"])(
  "%s does not grade the text that comes with an error",
  async (name) => {
    const body = { ...VENDORS[name].answer("This patient"), ...said("It broke.", "server_error") };
    const { ask } = await openVendor(name, () => ({ body }));
    expect(await failure(ask())).toMatch(/^transient: .*It broke/);
  },
);
