import { setMaxListeners } from "node:events";
import type { Provider, Reply, Request } from "../contracts/provider.ts";
import { describeError, EvalkitError } from "../util/errors.ts";
import { attempt, normalizeReply } from "./attempt.ts";
import type { RateLimit, Tokens } from "./call-target.ts";
import type { Clock } from "./clock.ts";
import { ConcurrencyLimiter } from "./concurrency-limiter.ts";
import type { RateLimiter } from "./rate-limit.ts";
import { redactedError } from "./secrets.ts";

export interface CallResult {
  readonly reply: Reply;
  readonly cached: boolean;
  readonly milliseconds: number;
  /** What the budget counted, where the reply gave no usage. */
  readonly guessed?: Tokens;
  /** It came from another address than this machine's config gives, so it is not cached under that one. */
  readonly elsewhere?: boolean;
}

export type Caller = (request: Request) => Promise<CallResult>;

export interface CallLimits {
  readonly retries: number;
  readonly timeoutSeconds: number;
  readonly concurrency: number;
  readonly limits?: Readonly<Record<string, RateLimit>>;
}

export interface CallerOptions extends CallLimits {
  readonly name: string;
  readonly pacer?: RateLimiter;
  readonly clock: Clock;
  readonly signal: AbortSignal;
  warn(message: string): void;
}

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 30_000;
const LONGEST_RETRY_AFTER_MS = 600_000;
/** Refusals by a server that is answering other calls, before they start to use up `retries`. */
const FREE_RETRIES = 8;

function classify(thrown: unknown): EvalkitError {
  const error = redactedError(thrown, "transient");
  const { retryAfterMs = 0, message } = error;
  if (retryAfterMs <= LONGEST_RETRY_AFTER_MS) return error;
  return new EvalkitError("setup", message, {
    hint: `It asks for a wait of ${Math.ceil(retryAfterMs / 60_000)} min. Resume the run after that.`,
  });
}

/** All calls to one model from this process: with an adaptive bound on concurrency, a time limit and retries. */
export function createCaller(provider: Provider, options: CallerOptions): Caller {
  const { clock, retries, signal, pacer } = options;
  const timeoutSeconds = provider.timeoutSeconds ?? options.timeoutSeconds;
  const gate = new ConcurrencyLimiter(provider.concurrency ?? options.concurrency);
  const stopping = new AbortController();
  // A model that has stopped keeps no call waiting.
  const waits = AbortSignal.any([signal, stopping.signal]);
  setMaxListeners(Number.POSITIVE_INFINITY, waits);
  const pause = (milliseconds: number) => clock.sleep(milliseconds, waits).catch(() => {});
  let answered = 0;

  const giveUp = (error: EvalkitError) => {
    if (!waits.aborted && (error.code === "setup" || error.code === "unreachable")) {
      stopping.abort(error);
      options.warn(`${options.name}: stopped. ${describeError(error)}`);
    }
    return error;
  };

  return async (request) => {
    let answeredBefore = answered;
    for (let failures = 0, excused = 0; ; failures++) {
      const ticket = await gate.enter(failures > 0);
      let error: EvalkitError;
      try {
        const settle = pacer && (await pacer(request, waits));
        waits.throwIfAborted();
        const started = clock.now();
        const reply = normalizeReply(await attempt(provider, request, timeoutSeconds, signal));
        settle?.(reply);
        answered++;
        gate.leave(ticket, "answered");
        return { reply, cached: false, milliseconds: clock.now() - started };
      } catch (thrown) {
        error = classify(thrown);
      }
      const isBusy = error.overload === "refusal";
      if (isBusy && retries > 0 && answered > answeredBefore && excused < FREE_RETRIES) excused++;
      answeredBefore = answered;
      const retry =
        failures - excused < retries && (error.code === "transient" || error.code === "unreachable");
      if (!retry) giveUp(error);
      // The server's wait is for the whole model, and starts before the next call is let in.
      const asked = error.retryAfterMs ?? 0;
      const held = asked > 0 ? gate.hold(pause(asked)) : undefined;
      gate.leave(ticket, error.overload ? "overloaded" : "failed");
      waits.throwIfAborted();
      if (!retry) throw error;
      const backoff = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** failures) * (1 + Math.random());
      await held;
      if (backoff > asked) await pause(backoff - asked);
    }
  };
}
