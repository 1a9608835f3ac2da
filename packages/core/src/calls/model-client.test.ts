import { setMaxListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { request } from "../../../../tests/support/cases.ts";
import { failure } from "../../../../tests/support/files.ts";
import { EvalkitError } from "../util/errors.ts";
import { createModelClient } from "./model-client.ts";

function setUp(generate, options = {}) {
  const waits = [];
  const provider = { id: "p", generate: vi.fn(generate) };
  const clock = { now: () => 0, sleep: async (milliseconds) => void waits.push(milliseconds) };
  const onStop = vi.fn();
  const signal = new AbortController().signal;
  setMaxListeners(Number.POSITIVE_INFINITY, signal);
  const { call } = createModelClient(provider, {
    clock,
    retries: 3,
    timeoutSeconds: 60,
    concurrency: 1,
    signal,
    warn: onStop,
    ...options,
  });
  return { call, waits, onStop, calls: provider.generate.mock.calls };
}

const failing = (code, details) => () => Promise.reject(new EvalkitError(code, "It failed.", details));

it("retries with growing waits, and then gives up", async () => {
  const { call, waits, calls } = setUp(() => Promise.reject(new Error("Reset.")));
  expect(await failure(call(request()))).toMatch(/^transient: Reset\./);
  expect(calls).toHaveLength(4);
  expect(waits.map((wait) => Math.floor(Math.log2(wait / 250)))).toEqual([0, 1, 2]);
});

it("waits as long as the server asks", async () => {
  const { call, waits } = setUp(failing("transient", { retryAfterMs: 9000 }), { retries: 1 });
  await failure(call(request()));
  // The second holds back the model's other calls.
  expect(waits).toEqual([9000, 9000]);
});

it.each([
  ["rejected", 2, 0],
  ["setup", 1, 1],
  ["unreachable", 4, 1],
])("makes two requests that end as %s cost %s calls and %s stops", async (code, count, stops) => {
  const { call, calls, onStop } = setUp(failing(code));
  for (let i = 0; i < 2; i++) expect(await failure(call(request()))).toMatch(code);
  expect(calls).toHaveLength(count);
  expect(onStop).toHaveBeenCalledTimes(stops);
});

it("gives up on a provider that ignores its signal, and aborts it", async () => {
  const { call, calls } = setUp(() => new Promise(() => {}), { retries: 0, timeoutSeconds: 0.01 });
  expect(await failure(call(request()))).toMatch(/No reply within 0.01 s.*timeoutSeconds/);
  expect(calls[0][1].aborted).toBe(true);
});

it("does not retry a reply of the wrong shape", async () => {
  const { call, calls } = setUp(async () => ({ content: "urgent" }));
  expect(await failure(call(request()))).toMatch(/The model's reply: text: it is missing/);
  expect(calls).toHaveLength(1);
});

it("moves reasoning out of the text", async () => {
  const { call } = setUp(async () => ({ text: "<think>Hm.</think> Yes.", reasoning: "First." }));
  expect((await call(request())).reply).toEqual({ text: "Yes.", reasoning: "First.\nHm." });
});

it("stops a model that asks for a wait of hours, and does not call it sooner", async () => {
  const { call, calls } = setUp(failing("transient", { retryAfterMs: 7_200_000 }));
  for (let i = 0; i < 2; i++) expect(await failure(call(request()))).toMatch(/^setup: .*wait of 120 min/);
  expect(calls).toHaveLength(1);
});

it("sends no other call while the server's wait lasts", async () => {
  const sleepers = [];
  const clock = { now: () => 0, sleep: () => new Promise((wake) => sleepers.push(wake)) };
  const { call, calls } = setUp(
    () => (calls.length === 1 ? failing("transient", { retryAfterMs: 9000 })() : { text: "Yes" }),
    { clock, concurrency: 8 },
  );
  const first = call(request());
  await setImmediate();
  const second = call(request());
  await setImmediate();
  expect(calls).toHaveLength(1);
  sleepers[0]();
  await Promise.all([first, second]);
  expect(calls).toHaveLength(3);
});

it("narrows to what a server takes without losing a call, and widens again", async () => {
  let [room, inside, most, refused] = [4, 0, 0, 0];
  const server = async () => {
    const full = inside >= room;
    if (!full) most = Math.max(most, ++inside);
    await setImmediate();
    if (full) return ++refused && failing("transient", { overload: "refusal" })();
    inside--;
    return { text: "Yes" };
  };
  const { call } = setUp(server, { concurrency: 64 });
  const burst = () => Promise.all(Array.from({ length: 900 }, () => call(request())));
  await burst();
  // A fixed 64 would meet 15 refusals for each reply.
  expect(refused).toBeLessThan(300);
  room = Number.POSITIVE_INFINITY;
  await burst();
  expect(most).toBe(64);
});

it("gives a server that refuses everything no more than its retries", async () => {
  const { call, calls } = setUp(failing("transient", { overload: "refusal" }), { concurrency: 8 });
  await Promise.all([1, 2, 3].map(() => failure(call(request()))));
  expect(calls).toHaveLength(12);
});

it("waits for over a minute in all at a throttle that names no wait", async () => {
  const { call, waits } = setUp(failing("transient", { overload: "refusal" }));
  await failure(call(request()));
  expect(waits).toHaveLength(3);
  expect(waits[0] + waits[1] + waits[2]).toBeGreaterThan(65_000);
});
