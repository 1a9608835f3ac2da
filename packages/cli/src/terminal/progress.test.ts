import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { printStatus } from "./output.ts";
import { createProgress } from "./progress.ts";

vi.mock("./output.ts", async (original) => ({ ...(await original()), printStatus: vi.fn() }));

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** The lines that a piped run prints, after its first two, if each trial of its one model takes this long. */
function progressLines(trials, secondsEach, name = "a") {
  printStatus.mockClear();
  const { onEvent } = createProgress(false);
  const baseline = { model: "triage:always-urgent", total: 1, baseline: true };
  const models = [{ model: name, total: trials }, baseline].map((model) => ({ ...model, done: 0 }));
  onEvent({ type: "start", runDir: "r", remoteHosts: [], models });
  onEvent({ type: "trial", ...baseline, done: 1 });
  for (let done = 1; done <= trials; done++) {
    vi.advanceTimersByTime(secondsEach * 1000);
    onEvent({ type: "trial", model: name, done, total: trials });
  }
  return printStatus.mock.calls.flat().slice(2);
}

it("prints a line after each quarter of the trials, and none for a baseline", () => {
  expect(progressLines(100, 1)).toEqual([
    "In all: 25/100 trials, about 75 s left",
    "In all: 50/100 trials, about 50 s left",
    "In all: 75/100 trials, about 25 s left",
    "a: 100/100 trials",
  ]);
});

it("prints only the end of a quick run", () => {
  expect(progressLines(100, 0.01)).toEqual(["a: 100/100 trials"]);
});

it("keeps a name with control characters on one line", () => {
  expect(progressLines(1, 0, "a\nb\u001b[2J")).toEqual(["a b\ufffd[2J: 1/1 trials"]);
});

it("prints a line every five minutes in a slow run", () => {
  expect(progressLines(100, 60).slice(0, 2)).toEqual([
    "In all: 5/100 trials, about 1.6 h left",
    "In all: 10/100 trials, about 1.5 h left",
  ]);
});
