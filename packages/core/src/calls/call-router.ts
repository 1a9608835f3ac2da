import { setMaxListeners } from "node:events";
import type { JudgeLog } from "../run-folder/judge-log.ts";
import type { Budget } from "./budget.ts";
import { type CallTarget, costKeyText, lookUp } from "./call-target.ts";
import type { Clock } from "./clock.ts";
import { type Executor, localExecutor, type ModelClient } from "./executor.ts";
import { createRateLimiter, type RateLimiter } from "./rate-limit.ts";
import type { CallerOptions, CallLimits } from "./retry.ts";

interface SwitchboardParts {
  executor(): Executor;
  readonly clock: Clock;
  readonly signal: AbortSignal | undefined;
  warn(message: string): void;
}

/** Every call of a run goes through here, whether to a model under test, a helper or a judge. */
export class CallRouter {
  readonly callees: CallTarget[] = [];
  /** Aborts when the user, the budget or a fault stops the run. */
  readonly signal: AbortSignal;
  /** Both are set once there is a run folder, which is after the judges are opened. */
  budget: Budget | undefined;
  judgeLog: JudgeLog | undefined;
  readonly #parts: SwitchboardParts;
  readonly #stopping = new AbortController();
  readonly #lines = new Map<string, ModelClient>();
  readonly #pacers = new Map<string, RateLimiter>();

  constructor(parts: SwitchboardParts) {
    this.#parts = parts;
    this.signal = AbortSignal.any([this.#stopping.signal, ...(parts.signal ? [parts.signal] : [])]);
    // Every call in flight listens to it, and Node would print a warning from the eleventh.
    // Not 0, which also means no limit but makes Node 20 refuse the signal in a fetch.
    setMaxListeners(Number.POSITIVE_INFINITY, this.signal);
  }

  stop(reason?: unknown): void {
    this.#stopping.abort(reason);
  }

  get executor(): Executor {
    return this.#parts.executor();
  }

  /** Adds a model whose calls are counted, and made by the run's executor. */
  connect(callee: CallTarget, limits: CallLimits): ModelClient {
    const { call, concurrency } = this.executor.connect(callee, this.optionsFor(callee, limits));
    const line: ModelClient = {
      call: (request) => (this.budget ? this.budget.spend(callee, request, call) : call(request)),
      concurrency,
    };
    this.callees.push(callee);
    this.#lines.set(costKeyText(callee), line);
    return line;
  }

  /** One that was never connected, such as a baseline, is called in this process. */
  lineTo(callee: CallTarget, limits: CallLimits): ModelClient {
    return (
      this.#lines.get(costKeyText(callee)) ??
      localExecutor.connect(callee, { ...this.optionsFor(callee, limits), pacer: undefined })
    );
  }

  optionsFor(
    callee: CallTarget,
    { retries, timeoutSeconds, concurrency, limits }: CallLimits,
  ): CallerOptions {
    const { clock, warn } = this.#parts;
    const limit = lookUp(limits, callee);
    if (limit && !this.#pacers.has(limit.key))
      this.#pacers.set(limit.key, createRateLimiter(limit.value, clock));
    const name = callee.role === "judge" ? "the judge" : callee.name;
    const pacer = limit && this.#pacers.get(limit.key);
    return { retries, timeoutSeconds, concurrency, name, pacer, clock, warn, signal: this.signal };
  }
}
