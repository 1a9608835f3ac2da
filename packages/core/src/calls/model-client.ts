import type { Provider, Reply } from "../contracts/provider.ts";
import { describeError, type EvalkitError } from "../util/errors.ts";
import { createAbortController } from "./abort.ts";
import { callProvider } from "./call-provider.ts";
import type { Caller } from "./caller.ts";
import type { Clock } from "./clock.ts";
import { type RateLimiter, withRateLimit } from "./rate-limit.ts";
import { withStopOnRepeatedError } from "./repeated-errors.ts";
import { withRetry } from "./retry.ts";

export interface ModelClient {
  readonly call: Caller;
  /** How many calls the model can take at once. With workers, this changes as they join and leave. */
  concurrency(): number;
}

export interface ModelClientOptions {
  /** The model's name in a warning. */
  readonly name: string;
  readonly retries: number;
  readonly timeoutSeconds: number;
  readonly concurrency: number;
  readonly rateLimiter?: RateLimiter;
  readonly clock: Clock;
  readonly signal: AbortSignal;
  warn(message: string): void;
  /** Knows vendors' errors. It turns what a provider throws into a refusal, or throws the error that it stands for. */
  readonly readThrownError?: (thrown: unknown) => Reply;
}

/** A client that calls a provider from this process, with a time limit, a rate limit and retries. */
export function createModelClient(provider: Provider, options: ModelClientOptions): ModelClient {
  const { name, retries, rateLimiter, clock, signal, warn, readThrownError } = options;
  const timeoutSeconds = provider.timeoutSeconds ?? options.timeoutSeconds;
  const concurrency = provider.concurrency ?? options.concurrency;
  // Stopping the model ends its waiting calls. Its calls in flight may still finish.
  const model = createAbortController(signal);
  const stopModel = (error: EvalkitError) => {
    if (model.signal.aborted) return;
    model.abort(error);
    warn(`${name}: stopped. ${describeError(error)}`);
  };
  const direct = callProvider(provider, { timeoutSeconds, clock, signal, readThrownError });
  const limited = rateLimiter ? withRateLimit(direct, rateLimiter, model.signal) : direct;
  const stopping = { clock, signal: model.signal, stopModel };
  const retried = withRetry(limited, { ...stopping, retries, concurrency });
  return {
    call: withStopOnRepeatedError(retried, { ...stopping, callOnce: limited }),
    concurrency: () => concurrency,
  };
}
