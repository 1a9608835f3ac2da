type CallOutcome = "answered" | "overloaded" | "failed";

/**
 * Limits one model's calls in flight. The limit adapts as it does in TCP: it is halved when the server is
 * overloaded, and grows back while calls succeed.
 */
export class ConcurrencyLimiter {
  readonly #maxLimit: number;
  readonly #waiting: (() => void)[] = [];
  #limit: number;
  #inFlight = 0;
  #pauses = 0;
  #timesHalved = 0;

  constructor(maxLimit: number) {
    this.#maxLimit = maxLimit;
    this.#limit = maxLimit;
  }

  /** Waits for a free slot, and gives the function that releases it. A retry goes ahead of new calls. */
  async acquire({ isRetry }: { isRetry: boolean }): Promise<(outcome: CallOutcome) => void> {
    if (this.#waiting.length === 0 && this.#hasFreeSlot()) this.#inFlight++;
    else await new Promise<void>((start) => this.#waiting[isRetry ? "unshift" : "push"](start));
    const timesHalvedAtStart = this.#timesHalved;
    return (outcome) => {
      if (outcome === "answered")
        this.#limit = Math.min(this.#maxLimit, this.#limit + Math.max(0.1, 1 / this.#limit));
      // Calls that were sent together fail together, so only the first of them halves the limit.
      if (outcome === "overloaded" && timesHalvedAtStart === this.#timesHalved) {
        this.#timesHalved++;
        this.#limit = Math.max(1, this.#limit / 2);
      }
      this.#inFlight--;
      this.#startWaitingCalls();
    };
  }

  /** Starts no call until `wait` has ended. */
  async pauseUntil(wait: Promise<void>): Promise<void> {
    this.#pauses++;
    try {
      await wait;
    } finally {
      this.#pauses--;
      // Deferred, so that the call which caused the pause can queue its retry first.
      setImmediate(() => this.#startWaitingCalls());
    }
  }

  #hasFreeSlot(): boolean {
    return this.#pauses === 0 && this.#inFlight + 1 <= this.#limit;
  }

  #startWaitingCalls(): void {
    while (this.#waiting.length > 0 && this.#hasFreeSlot()) {
      this.#inFlight++;
      this.#waiting.shift()?.();
    }
  }
}
