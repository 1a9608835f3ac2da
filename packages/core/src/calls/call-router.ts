import { withBlockAsError } from "./blocked-reply.ts";
import { type Budget, withBudget } from "./budget.ts";
import { type OpenCache, withCache } from "./cache.ts";
import { type CallTarget, costKeyText, findEntry } from "./call-target.ts";
import type { Clock } from "./clock.ts";
import type { Executor } from "./executor.ts";
import { createModelClient, type ModelClient, type ModelClientOptions } from "./model-client.ts";
import { createRateLimiter, type RateLimit, type RateLimiter } from "./rate-limit.ts";

interface RouterParts extends Pick<ModelClientOptions, "readThrownError"> {
  readonly config: Pick<ModelClientOptions, "retries" | "timeoutSeconds" | "concurrency"> & {
    readonly limits?: Readonly<Record<string, RateLimit>>;
  };
  readonly executor: Executor;
  readonly budget: Budget;
  /** Undefined where the cache is turned off. */
  readonly openCache: OpenCache | undefined;
  readonly clock: Clock;
  readonly signal: AbortSignal;
  warn(message: string): void;
}

/** Builds the client of every model that a command calls: models under test, helpers and judges. */
export class CallRouter {
  /** The targets that have been connected, in that order. */
  readonly targets: CallTarget[] = [];
  readonly #parts: RouterParts;
  readonly #clients = new Map<string, ModelClient>();
  /** By their key in the config's `limits`, so that models which one entry names share it. */
  readonly #rateLimiters = new Map<string, RateLimiter>();

  constructor(parts: RouterParts) {
    this.#parts = parts;
  }

  /** Adds a target whose calls the executor makes and the budget counts. The client has no cache. */
  connect(target: CallTarget): ModelClient {
    const { executor, budget, warn } = this.#parts;
    const { call, concurrency } = executor.connect(target, this.clientOptions(target));
    const client = { call: withBudget(call, budget, target, warn), concurrency };
    this.targets.push(target);
    this.#clients.set(costKeyText(target), client);
    return client;
  }

  /**
   * The client for a trial's calls, with the cache. Two users of one model share replies only if their `cacheScope`
   * is the same. A target that was never connected, such as a baseline, is called in this process with no rate limit.
   */
  async clientForTrials(target: CallTarget, cacheScope: string | number): Promise<ModelClient> {
    const { provider } = target;
    const client =
      this.#clients.get(costKeyText(target)) ??
      createModelClient(provider, { ...this.clientOptions(target), rateLimiter: undefined });
    const call = target.role === "helper" ? withBlockAsError(client.call, `the ${target.name}`) : client.call;
    if (provider.cacheKey === undefined) return { ...client, call };
    const cache = await this.#parts.openCache?.([provider.id, provider.cacheKey, cacheScope]);
    return { ...client, call: cache ? withCache(call, cache) : call };
  }

  clientOptions(target: CallTarget): ModelClientOptions {
    const { config, clock, signal, warn, readThrownError } = this.#parts;
    const { retries, timeoutSeconds, concurrency } = config;
    const limit = findEntry(config.limits, target);
    if (limit && !this.#rateLimiters.has(limit.key))
      this.#rateLimiters.set(limit.key, createRateLimiter(limit.value, clock));
    const rateLimiter = limit && this.#rateLimiters.get(limit.key);
    const name = target.role === "judge" ? "the judge" : target.name;
    return { name, retries, timeoutSeconds, concurrency, rateLimiter, clock, signal, warn, readThrownError };
  }
}
