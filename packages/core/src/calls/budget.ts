import type { Request } from "../contracts/provider.ts";
import {
  type CostKey,
  costKeyText,
  costOf,
  formatMoney,
  guessedTokens,
  isFree,
  type Price,
  reportedTokens,
} from "./call-target.ts";
import type { Caller, CallResult } from "./retry.ts";

export interface BudgetParts {
  readonly limit: number;
  /** By `payeeKey`. */
  readonly prices: ReadonlyMap<string, Price>;
  readonly signal: AbortSignal;
  stop(): void;
  warn(message: string): void;
}

/** Sums of prices are not exact, and a run that costs just its budget must finish. */
const SLACK = 1 + 1e-9;

/**
 * A call starts only if the budget has room for it and for those in flight, each taken to cost as much as its
 * model's dearest so far. So no paid call is cut off, and only a call dearer than any before can overshoot.
 */
export class Budget {
  readonly #parts: BudgetParts;
  readonly #dearest = new Map<string, number>();
  /** Models whose first call is under way. Until it returns, nothing says what another would cost. */
  readonly #probing = new Set<string>();
  readonly #waiting: (() => void)[] = [];
  #spent = 0;
  #reserved = 0;
  #inFlight = 0;
  /** Why it stopped the run, if it did. */
  stopped: string | undefined;

  constructor(parts: BudgetParts) {
    this.#parts = parts;
  }

  count(key: string, cost: number): void {
    this.#spent += cost;
    this.#dearest.set(key, Math.max(cost, this.#dearest.get(key) ?? 0));
  }

  async spend(payee: CostKey, request: Request, call: Caller): Promise<CallResult> {
    const key = costKeyText(payee);
    const price = this.#parts.prices.get(key);
    if (!price || isFree(price)) return call(request);
    const reserved = await this.#reserve(key);
    try {
      const result = await call(request);
      const reported = reportedTokens(result.reply.usage);
      const tokens = reported ?? guessedTokens(request.messages, result.reply);
      this.count(key, costOf(tokens, price));
      if (reported) return result;
      this.#parts.warn(
        `${payee.name}: a reply gave no token counts, so the budget guesses them from its length and may be exceeded.`,
      );
      return { ...result, guessed: tokens };
    } finally {
      this.#reserved = --this.#inFlight === 0 ? 0 : this.#reserved - reserved;
      this.#probing.delete(key);
      for (const wake of this.#waiting.splice(0)) wake();
    }
  }

  async #reserve(key: string): Promise<number> {
    const { limit, signal, stop, warn } = this.#parts;
    for (;;) {
      signal.throwIfAborted();
      const expected = this.#dearest.get(key);
      const promised = this.#spent + this.#reserved;
      const fits =
        expected === undefined
          ? promised < limit && !this.#probing.has(key)
          : promised + expected <= limit * SLACK;
      if (fits) {
        if (expected === undefined) this.#probing.add(key);
        this.#inFlight++;
        this.#reserved += expected ?? 0;
        return expected ?? 0;
      }
      if (this.#inFlight > 0) await new Promise<void>((wake) => this.#waiting.push(wake));
      else {
        this.stopped = `The budget of ${formatMoney(limit)} stopped the run, with ${formatMoney(this.#spent)} spent. Raise \`budget\` to go on.`;
        warn(this.stopped);
        stop();
      }
    }
  }
}
