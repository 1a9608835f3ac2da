import { expect, it } from "vitest";
import { request } from "../../../../tests/support/cases.ts";
import { createRateLimiter } from "./rate-limit.ts";

/** When each of twenty calls starts, in seconds. Each uses 1,000 tokens. */
async function startsUnder(limit) {
  let now = 0;
  const sleep = async (milliseconds) => {
    now += milliseconds;
  };
  const waitForTurn = createRateLimiter(limit, { now: () => now, sleep });
  const starts = [];
  while (starts.length < 20) {
    const settle = await waitForTurn(request(), new AbortController().signal);
    starts.push(Math.round(now / 1000));
    settle({ text: "", usage: { inputTokens: 400, outputTokens: 600 } });
  }
  return starts;
}

it.each([
  [{ requestsPerMinute: 30 }, 2],
  [{ tokensPerMinute: 12_000 }, 5],
  [{ requestsPerMinute: 6, tokensPerMinute: 12_000 }, 10],
  [{ tokensPerMinute: 500 }, 120],
  [{}, 0],
])("under %j starts a call every %s s", async (limit, gap) => {
  expect(await startsUnder(limit)).toEqual(Array.from({ length: 20 }, (_, i) => i * gap));
});
