import { z } from "zod";
import type { Reply, Request } from "../contracts/provider.ts";
import type { Caller } from "./caller.ts";
import type { Clock } from "./clock.ts";
import { estimatePromptTokens, estimateTokens, reportedTokens } from "./pricing.ts";

export interface RateLimit {
  readonly requestsPerMinute?: number;
  /** Input and output together. */
  readonly tokensPerMinute?: number;
}

export const rateLimitSchema = z.strictObject({
  requestsPerMinute: z.number().positive().optional(),
  tokensPerMinute: z.number().positive().optional(),
});

const MINUTE_MS = 60_000;

/** Waits until a request may be sent. Pass the reply to the function that it gives, to count the real tokens. */
export type RateLimiter = (request: Request, signal: AbortSignal) => Promise<(reply: Reply) => void>;

/** Spreads calls evenly, since vendors enforce a limit for a minute over much shorter periods. */
export function createRateLimiter(
  { requestsPerMinute = Infinity, tokensPerMinute = Infinity }: RateLimit,
  clock: Clock,
): RateLimiter {
  const msPerToken = MINUTE_MS / tokensPerMinute;
  let nextRequestAt = 0;
  let tokensFreeAt = 0;
  /** A moving average of how many tokens a call uses beyond the estimate for its prompt. */
  let extraTokens: number | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  return (request, signal) => {
    const promptTokens = estimatePromptTokens(request.messages);
    const ready = queue.then(async () => {
      const msLeft = () => Math.max(nextRequestAt, tokensFreeAt) - clock.now();
      while (msLeft() > 0) await clock.sleep(Math.min(msLeft(), MINUTE_MS), signal);
      signal.throwIfAborted();
      const reserved = Math.max(1, promptTokens + (extraTokens ?? promptTokens));
      nextRequestAt = clock.now() + MINUTE_MS / requestsPerMinute;
      tokensFreeAt = clock.now() + reserved * msPerToken;
      return (reply: Reply) => {
        const tokens = reportedTokens(reply.usage) ?? estimateTokens(request.messages, reply);
        const used = tokens.inputTokens + tokens.outputTokens;
        tokensFreeAt += (used - reserved) * msPerToken;
        extraTokens = 0.8 * (extraTokens ?? used - promptTokens) + 0.2 * (used - promptTokens);
      };
    });
    queue = ready.catch(() => {});
    return ready;
  };
}

export function withRateLimit(call: Caller, waitForTurn: RateLimiter, signal: AbortSignal): Caller {
  return async (request) => {
    const countTokens = await waitForTurn(request, signal);
    const result = await call(request);
    countTokens(result.reply);
    return result;
  };
}
