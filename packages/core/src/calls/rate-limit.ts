import type { Reply, Request } from "../contracts/provider.ts";
import { guessedTokens, guessTokens, type RateLimit, reportedTokens } from "./call-target.ts";
import type { Clock } from "./clock.ts";

const MINUTE_MS = 60_000;

/** Waits for a request's turn. What it gives is called with the reply, or with nothing if the call failed. */
export type RateLimiter = (request: Request, signal: AbortSignal) => Promise<(reply?: Reply) => void>;

/** Spreads calls evenly, since vendors enforce a limit for a minute over much shorter spans. */
export function createRateLimiter(
  { requestsPerMinute = Infinity, tokensPerMinute = Infinity }: RateLimit,
  clock: Clock,
): RateLimiter {
  const msPerToken = MINUTE_MS / tokensPerMinute;
  let nextRequestAt = 0;
  let tokensFreeAt = 0;
  /** How far real counts have lain above the guess for the prompt alone. */
  let extra: number | undefined;
  let line: Promise<unknown> = Promise.resolve();

  return (request, signal) => {
    const prompt = guessTokens(request.messages);
    const turn = line.then(async () => {
      const left = () => Math.max(nextRequestAt, tokensFreeAt) - clock.now();
      while (left() > 0) await clock.sleep(Math.min(left(), MINUTE_MS), signal);
      signal.throwIfAborted();
      const booked = Math.max(1, prompt + (extra ?? prompt));
      nextRequestAt = clock.now() + MINUTE_MS / requestsPerMinute;
      tokensFreeAt = clock.now() + booked * msPerToken;
      return (reply?: Reply) => {
        if (!reply) return;
        const { inputTokens, outputTokens } =
          reportedTokens(reply.usage) ?? guessedTokens(request.messages, reply);
        const used = inputTokens + outputTokens;
        tokensFreeAt += (used - booked) * msPerToken;
        extra = 0.8 * (extra ?? used - prompt) + 0.2 * (used - prompt);
      };
    });
    line = turn.catch(() => {});
    return turn;
  };
}
