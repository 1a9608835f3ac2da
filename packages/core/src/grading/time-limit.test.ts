import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { GradeTimeLimit } from "./time-limit.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => void vi.useRealTimers());

const after = (seconds, value) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds, value));
const never = () => new Promise(() => {});

function setUp() {
  const abort = new AbortController();
  const limit = new GradeTimeLimit(10, abort.signal);
  const seen = [];
  const record = (result) => seen.push(result.message ?? result);
  return { abort, limit, seen, grade: (work) => limit.apply("It", work).then(record, record) };
}

it("does not time out a grade that waits for the encoder, even if another grade asked", async () => {
  const { limit, seen, grade } = setUp();
  const shared = limit.watch({ id: "busy", encode: () => after(95, "encoded") }).encode([]);
  grade(shared.then((vectors) => after(9, vectors)));
  await vi.advanceTimersByTimeAsync(200_000);
  expect(seen).toEqual(["encoded"]);
});

it("counts the limit from the judge's last answer", async () => {
  const { limit, seen, grade } = setUp();
  grade(limit.waitFor(after(25)).then(never));
  await vi.advanceTimersByTimeAsync(34_000);
  expect(seen).toEqual([]);
  await vi.advanceTimersByTimeAsync(2000);
  expect(seen).toEqual(["It timed out after 10 s."]);
});

it("does not hold up a run that was stopped", async () => {
  const { abort, seen, grade } = setUp();
  grade(never());
  abort.abort();
  await vi.advanceTimersByTimeAsync(1000);
  expect(seen).toHaveLength(1);
});
