import { expect, it, vi } from "vitest";
import { request } from "../../../../tests/support/cases.ts";
import { failure } from "../../../../tests/support/files.ts";
import { EvalkitError } from "../util/errors.ts";
import { createModelClient } from "./model-client.ts";

/** `errorFor` gets the request and the time in seconds. Each attempt takes ten seconds. */
function setUp(errorFor) {
  let now = 0;
  const generate = vi.fn(async (asked) => {
    now += 10_000;
    const error = errorFor(asked, now / 1000);
    if (error) throw error;
    return { text: "Yes" };
  });
  const warn = vi.fn();
  const clock = { now: () => now, sleep: async () => {} };
  const options = { name: "m", retries: 0, timeoutSeconds: 60, concurrency: 1, clock, warn };
  const { call } = createModelClient(
    { id: "m", generate },
    { ...options, signal: new AbortController().signal },
  );
  const callCases = async (count) => {
    const outcomes = [];
    for (let i = 0; i < count; i++) {
      const result = call(request(`Case ${i}`));
      outcomes.push(
        await result.then(
          () => "answered",
          () => failure(result),
        ),
      );
    }
    return outcomes;
  };
  return {
    callCases,
    warn,
    sent: () => generate.mock.calls.map(([{ messages }]) => messages.at(-1).content),
  };
}

const isCase = ({ messages }) => messages.at(-1).content.startsWith("Case");

it("stops a model after five calls and a test request meet one unknown error", async () => {
  const { callCases, warn, sent } = setUp(
    (_, seconds) => new EvalkitError("rejected", `No such tier (req_${seconds}).`),
  );
  expect((await callCases(50)).at(-1)).toMatch(/^setup: No such tier.*5 calls in a row/);
  expect(sent().slice(4)).toEqual(["Case 4", "Reply with the word OK."]);
  expect(warn).toHaveBeenCalledOnce();
});

it("does not stop a model for an error that only the scenarios meet, and sends few test requests", async () => {
  const { callCases, warn, sent } = setUp(
    (asked) => isCase(asked) && new EvalkitError("rejected", "Not this one."),
  );
  expect(new Set(await callCases(100))).toEqual(new Set(["rejected: Not this one. "]));
  expect(sent()).toHaveLength(102);
  expect(warn).not.toHaveBeenCalled();
});

it("stops a model for which even the test request is too long, with that error's fix", async () => {
  const { callCases, sent } = setUp(() => new EvalkitError("rejected", "Too long.", { hint: "Lower it." }));
  expect((await callCases(20)).at(-1)).toMatch(/^setup: Too long.*Lower it/);
  expect(sent()).toHaveLength(6);
});

it.each([
  ["the first four calls", 0, 40, /answered/],
  ["the first five calls and the test request", 0, 60, /^setup: Down/],
  ["the whole run", 0, Infinity, /^setup: Down/],
  ["9 minutes, after an answer", 20, 560, /answered/],
  ["the rest of the run, after an answer", 20, Infinity, /^setup: Down/],
])("tells an outage from a lasting fault, for a temporary error that lasts %s", async (_, from, to, last) => {
  const { callCases } = setUp((_, seconds) => seconds >= from && seconds <= to && new Error("Down."));
  expect((await callCases(80)).at(-1)).toMatch(last);
});

const forbidden = new EvalkitError("setup", "Forbidden.", { hint: "Check the key.", unconfirmed: true });

it("stops at once for an unconfirmed fault that a test request meets too", async () => {
  const { callCases, sent } = setUp(() => forbidden);
  expect(new Set(await callCases(9))).toEqual(new Set(["setup: Forbidden. Check the key."]));
  expect(sent()).toHaveLength(2);
});

it("fails only the one call for an unconfirmed fault that a test request does not meet", async () => {
  const { callCases } = setUp(({ messages }) => messages.at(-1).content === "Case 0" && forbidden);
  expect(await callCases(2)).toEqual([expect.stringMatching(/^rejected: Forbidden.*firewall/), "answered"]);
});
