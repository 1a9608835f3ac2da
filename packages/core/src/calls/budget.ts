import { type CostKey, costKeyText } from "./call-target.ts";
import type { Caller } from "./caller.ts";
import {
  costOf,
  estimateTokens,
  formatMoney,
  isFree,
  type Price,
  reportedTokens,
  type Tokens,
} from "./pricing.ts";

/** Sums of prices are not exact, and a run that costs exactly its budget must finish. */
const ROUNDING_MARGIN = 1 + 1e-9;

/**
 * A call starts only if the budget has room for it and for the calls in flight. Each is expected to cost as much as
 * its model's most expensive call so far. No paid call is cut off, so only a call that costs more can overspend.
 */
export class Budget {
  readonly #limit: number | undefined;
  readonly #signal: AbortSignal;
  readonly #stopRun: (message: string) => void;
  readonly #prices = new Map<string, Price>();
  readonly #highestCost = new Map<string, number>();
  /** The models whose first call is in flight. Their next call waits for it, since its cost is not known. */
  readonly #firstCalls = new Set<string>();
  readonly #waiting: (() => void)[] = [];
  #spent = 0;
  #reserved = 0;
  #inFlight = 0;

  /** `stopRun` must abort `signal`. */
  constructor(limit: number | undefined, signal: AbortSignal, stopRun: (message: string) => void) {
    this.#limit = limit;
    this.#signal = signal;
    this.#stopRun = stopRun;
  }

  addPrice(target: CostKey, price: Price): void {
    if (this.#limit !== undefined && !isFree(price)) this.#prices.set(costKeyText(target), price);
  }

  /** Whether calls to this target use up the budget. */
  covers(target: CostKey): boolean {
    return this.#prices.size > 0 && this.#prices.has(costKeyText(target));
  }

  count(target: CostKey, tokens: Tokens): void {
    const key = costKeyText(target);
    const price = this.#prices.get(key);
    if (!price) return;
    const cost = costOf(tokens, price);
    this.#spent += cost;
    this.#highestCost.set(key, Math.max(cost, this.#highestCost.get(key) ?? 0));
  }

  /** Waits until a call fits, and gives the function that releases its reservation. Stops the run if none can fit. */
  async reserve(target: CostKey): Promise<() => void> {
    const key = costKeyText(target);
    const limit = this.#limit ?? Infinity;
    while (!this.#signal.aborted && !this.#fits(key, limit)) {
      if (this.#inFlight > 0) await new Promise<void>((wake) => this.#waiting.push(wake));
      else {
        this.#stopRun(
          `The budget of ${formatMoney(limit)} stopped the run, with ${formatMoney(this.#spent)} spent. Raise \`budget\` to go on.`,
        );
      }
    }
    this.#signal.throwIfAborted();
    const expected = this.#highestCost.get(key);
    if (expected === undefined) this.#firstCalls.add(key);
    this.#inFlight++;
    this.#reserved += expected ?? 0;
    return () => {
      this.#reserved = --this.#inFlight === 0 ? 0 : this.#reserved - (expected ?? 0);
      this.#firstCalls.delete(key);
      for (const wake of this.#waiting.splice(0)) wake();
    };
  }

  #fits(key: string, limit: number): boolean {
    const expected = this.#highestCost.get(key);
    const committed = this.#spent + this.#reserved;
    return expected === undefined
      ? committed < limit && !this.#firstCalls.has(key)
      : committed + expected <= limit * ROUNDING_MARGIN;
  }
}

export function withBudget(
  call: Caller,
  budget: Budget,
  target: CostKey,
  warn: (message: string) => void,
): Caller {
  const callWithinBudget: Caller = async (request) => {
    const release = await budget.reserve(target);
    try {
      const result = await call(request);
      const reported = reportedTokens(result.reply.usage);
      const tokens = reported ?? estimateTokens(request.messages, result.reply);
      budget.count(target, tokens);
      if (reported) return result;
      warn(
        `${target.name}: a reply gave no token counts, so the budget guesses them from its length and may be exceeded.`,
      );
      return { ...result, guessed: tokens };
    } finally {
      release();
    }
  };
  return (request) => (budget.covers(target) ? callWithinBudget(request) : call(request));
}
