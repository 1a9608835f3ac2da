import { EvalkitError } from "../util/errors.ts";
import type { Caller } from "./caller.ts";
import type { Clock } from "./clock.ts";
import { ConcurrencyLimiter } from "./concurrency-limiter.ts";
import { redactedError } from "./secrets.ts";

interface RetryOptions {
  readonly retries: number;
  readonly concurrency: number;
  readonly clock: Clock;
  /** Ends every wait. */
  readonly signal: AbortSignal;
  /** Called with an error that every later call would meet too, such as a wrong key. */
  stopModel(error: EvalkitError): void;
}

const FIRST_DELAY_MS = 250;
const MAX_DELAY_MS = 30_000;
const MAX_RETRY_AFTER_MS = 600_000;
/** While a busy server still answers other calls, this many of its refusals do not count towards `retries`. */
const MAX_FREE_RETRIES = 8;
/**
 * The waits after a throttle that does not say how long to wait. Vendors count calls and tokens by the minute, so the
 * default three retries wait longer than that. Later retries repeat the last wait.
 */
const THROTTLE_DELAYS_MS = [1000, 15_000, 50_000];

const isRetryableError = ({ code }: EvalkitError) => code === "transient" || code === "unreachable";
const affectsEveryCall = ({ code, unconfirmed }: EvalkitError) =>
  (code === "setup" && !unconfirmed) || code === "unreachable";

/** Exponential backoff with jitter. */
const getRetryDelayInMs = (failures: number) =>
  Math.min(MAX_DELAY_MS, FIRST_DELAY_MS * 2 ** failures) * (1 + Math.random());

const getThrottleDelayInMs = (retriesUsed: number) =>
  Math.max(...THROTTLE_DELAYS_MS.slice(0, retriesUsed + 1)) * (1 + Math.random() / 5);

function toCallError(thrown: unknown): EvalkitError {
  const error = redactedError(thrown, "transient");
  const { retryAfterMs = 0, message } = error;
  if (retryAfterMs <= MAX_RETRY_AFTER_MS) return error;
  return new EvalkitError("setup", message, {
    hint: `It asks for a wait of ${Math.ceil(retryAfterMs / 60_000)} min. Resume the run after that.`,
  });
}

/** Retries failed calls, and sends fewer calls at once while the server is overloaded. */
export function withRetry(call: Caller, options: RetryOptions): Caller {
  const { retries, clock, signal, stopModel } = options;
  const limiter = new ConcurrencyLimiter(options.concurrency);
  const sleep = (milliseconds: number) => clock.sleep(milliseconds, signal).catch(() => {});
  let answered = 0;

  return async (request) => {
    let answeredBefore = answered;
    let freeRetries = 0;
    for (let failures = 0; ; failures++) {
      const release = await limiter.acquire({ isRetry: failures > 0 });
      let error: EvalkitError;
      try {
        signal.throwIfAborted();
        const result = await call(request);
        answered++;
        release("answered");
        return result;
      } catch (thrown) {
        error = toCallError(thrown);
      }
      const isOnlyBusy = error.overload === "refusal" && answered > answeredBefore;
      const isFree = isOnlyBusy && retries > 0 && freeRetries < MAX_FREE_RETRIES;
      if (isFree) freeRetries++;
      answeredBefore = answered;
      const willRetry = failures - freeRetries < retries && isRetryableError(error);
      if (!willRetry && affectsEveryCall(error)) stopModel(error);
      // Retry-After applies to all of the model's calls, so the pause starts before this call's slot is released.
      const { retryAfterMs = 0 } = error;
      const pause = retryAfterMs > 0 ? limiter.pauseUntil(sleep(retryAfterMs)) : undefined;
      release(error.overload ? "overloaded" : "failed");
      signal.throwIfAborted();
      if (!willRetry) throw error;
      const isThrottled = error.overload === "refusal" && retryAfterMs === 0 && !isFree;
      const delay = isThrottled ? getThrottleDelayInMs(failures - freeRetries) : getRetryDelayInMs(failures);
      await pause;
      if (delay > retryAfterMs) await sleep(delay - retryAfterMs);
    }
  };
}
