import { crc32 } from "node:zlib";
import { afterEach, describe, expect, it, vi } from "vitest";
import { failure } from "../../../../tests/support/files.ts";
import { openVendor, VENDORS } from "../../../../tests/support/vendors.ts";

const events = (chunks) => ({
  headers: { "content-type": "text/event-stream" },
  body: chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join(""),
});

const uint32 = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
const withChecksum = (...parts) => Buffer.concat([...parts, uint32(crc32(Buffer.concat(parts)))]);

/** One frame of AWS's binary event stream. */
function frame(chunk) {
  const [[name, fields]] = Object.entries(chunk);
  const kind = name.endsWith("Exception") ? "exception" : "event";
  const header = (key, value) =>
    Buffer.from([key.length, ...Buffer.from(key), 7, 0, value.length, ...Buffer.from(value)]);
  const headers = Buffer.concat([header(":message-type", kind), header(`:${kind}-type`, name)]);
  const payload = Buffer.from(JSON.stringify(fields));
  return withChecksum(
    withChecksum(uint32(16 + headers.length + payload.length), uint32(headers.length)),
    headers,
    payload,
  );
}

const WORDS = ["Go ", "now."];
const BUSY = "The model is busy.";

/** Each protocol's chunks: those that carry the text, those that end a whole reply, and an error. */
const STREAMS = {
  openaiCompatible: {
    text: WORDS.map((content) => ({ choices: [{ delta: { content } }] })),
    end: [
      { choices: [{ delta: {}, finish_reason: "stop" }] },
      { choices: [], usage: { prompt_tokens: 11, completion_tokens: 3 } },
    ],
    error: { choices: [{ delta: {}, finish_reason: "error", error: { code: 502, message: BUSY } }] },
  },
  openai: {
    text: [
      { type: "response.output_item.added", output_index: 0, item: { type: "message", id: "m" } },
      ...WORDS.map((delta) => ({ type: "response.output_text.delta", item_id: "m", delta })),
    ],
    end: [{ type: "response.completed", response: { usage: { input_tokens: 11, output_tokens: 3 } } }],
    error: {
      type: "response.failed",
      sequence_number: 3,
      response: { error: { code: "server_error", message: BUSY } },
    },
  },
  anthropic: {
    text: [
      { type: "message_start", message: { id: "m", usage: { input_tokens: 11 } } },
      { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
      ...WORDS.map((text) => ({
        type: "content_block_delta",
        index: 0,
        delta: { type: "text_delta", text },
      })),
    ],
    end: [
      { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 3 } },
      { type: "message_stop" },
    ],
    error: { type: "error", error: { type: "overloaded_error", message: BUSY } },
  },
  google: {
    text: WORDS.map((text) => ({ candidates: [{ content: { parts: [{ text }] } }] })),
    end: [
      {
        candidates: [{ finishReason: "STOP" }],
        usageMetadata: { promptTokenCount: 11, candidatesTokenCount: 3 },
      },
    ],
    error: { error: { code: 503, message: BUSY, status: "UNAVAILABLE" } },
  },
  bedrock: {
    send: (chunks) => ({
      headers: { "content-type": "application/vnd.amazon.eventstream" },
      body: Buffer.concat(chunks.map(frame)),
    }),
    text: WORDS.map((text) => ({ contentBlockDelta: { contentBlockIndex: 0, delta: { text } } })),
    end: [
      { messageStop: { stopReason: "end_turn" } },
      { metadata: { usage: { inputTokens: 11, outputTokens: 3 } } },
    ],
    error: { modelStreamErrorException: { message: BUSY } },
  },
  ollama: {
    send: (chunks) => ({ body: chunks.map((chunk) => `${JSON.stringify(chunk)}\n`).join("") }),
    text: WORDS.map((content) => ({ message: { content }, done: false })),
    end: [
      { message: { content: "" }, done: true, done_reason: "stop", prompt_eval_count: 11, eval_count: 3 },
    ],
    error: { error: BUSY },
  },
};

const isStream = ({ url, body }) => body.stream === true || /stream/i.test(url);

afterEach(() => vi.restoreAllMocks());

describe.each(Object.entries(STREAMS))("%s", (name, { send = events, text, end, error }) => {
  it("streams from the attempt after a gateway's time-out", async () => {
    const { ask, calls } = await openVendor(name, (call) =>
      isStream(call) ? send([...text, ...end]) : { status: 504 },
    );
    expect(await failure(ask())).toMatch(/^transient: .*504/);
    for (let i = 0; i < 2; i++)
      expect(await ask()).toMatchObject({
        text: "Go now.",
        finishReason: "stop",
        usage: { inputTokens: 11, outputTokens: 3 },
      });
    expect(calls.map(isStream)).toEqual([false, true, true]);
  });

  it("never takes a stream that breaks off or carries an error for an answer", async () => {
    const streams = [text, [...text, error], [...text, error, ...end]];
    const { ask } = await openVendor(name, (_, count) => send(streams[count - 1]), { stream: true });
    expect(await failure(ask())).toMatch(/^transient: .*(broke off|without a finish reason)/);
    for (let i = 0; i < 2; i++) expect(await failure(ask())).toMatch(/^transient: .*model is busy/);
  });

  it("has the same id and cache with streaming as without", async () => {
    const [whole, streamed] = await Promise.all(
      [false, true].map((stream) => openVendor(name, () => ({}), { stream })),
    );
    expect([streamed.provider.id, streamed.provider.settings]).toEqual([
      whole.provider.id,
      whole.provider.settings,
    ]);
  });
});

it.each([
  [0, false],
  [30_000, true],
])("after a connection that broke %s ms into a call, streaming is %s", async (waited, streams) => {
  const clock = vi.spyOn(Date, "now").mockReturnValue(0);
  const { ask, calls } = await openVendor(
    "openaiCompatible",
    () => clock.mockReturnValue(waited) && { reset: true },
  );
  for (let i = 0; i < 2; i++) expect(await failure(ask())).toMatch(/^transient/);
  expect(calls.map(isStream)).toEqual([false, streams]);
});

it.each([
  ["ignores", { body: VENDORS.openaiCompatible.answer("Go") }],
  ["refuses", { status: 400, body: { error: { message: "You may not stream." } } }],
])("goes back to whole replies if the server %s the request for a stream", async (_, toStream) => {
  const whole = { body: VENDORS.openaiCompatible.answer("Go") };
  const { ask, calls } = await openVendor("openaiCompatible", (call, count) => {
    if (count === 1) return { status: 504 };
    return isStream(call) ? toStream : whole;
  });
  await failure(ask());
  for (let i = 0; i < 2; i++) expect((await ask()).text).toBe("Go");
  expect(calls.map(isStream)).toEqual([false, true, false, false]);
});

it("does not keep asking for streams if none has worked", async () => {
  const { ask, calls } = await openVendor("openaiCompatible", (_, count) => ({
    status: count === 1 ? 504 : 500,
  }));
  for (let i = 0; i < 3; i++) await failure(ask());
  expect(calls.map(isStream)).toEqual([false, true, false]);
});

it("takes a safety block inside a stream as a refusal", async () => {
  const chunks = [
    ...STREAMS.anthropic.text,
    {
      type: "error",
      error: { type: "invalid_request_error", message: "Output blocked by content filtering policy" },
    },
  ];
  const { ask } = await openVendor("anthropic", () => events(chunks), { stream: true });
  expect(await ask()).toEqual({ text: "", finishReason: "filter" });
});
