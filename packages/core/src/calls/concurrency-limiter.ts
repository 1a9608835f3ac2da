/**
 * Bounds one model's calls in flight, and adapts the bound as TCP does: it is halved when the server is
 * overloaded, and grows back while calls succeed.
 */
export class ConcurrencyLimiter {
  readonly #most: number;
  readonly #waiting: (() => void)[] = [];
  #width: number;
  #inside = 0;
  #holds = 0;
  #narrowings = 0;

  constructor(most: number) {
    this.#most = most;
    this.#width = most;
  }

  /** Gives a ticket for `leave`. A retry goes first, so that new work cannot starve it. */
  async enter(isRetry: boolean): Promise<number> {
    if (this.#waiting.length === 0 && this.#hasRoom()) this.#inside++;
    else await new Promise<void>((admit) => this.#waiting[isRetry ? "unshift" : "push"](admit));
    return this.#narrowings;
  }

  leave(ticket: number, ending: "answered" | "overloaded" | "failed"): void {
    if (ending === "answered")
      this.#width = Math.min(this.#most, this.#width + Math.max(0.1, 1 / this.#width));
    // The calls that were sent together fail together, and count once.
    if (ending === "overloaded" && ticket === this.#narrowings) {
      this.#narrowings++;
      this.#width = Math.max(1, this.#width / 2);
    }
    this.#inside--;
    this.#admit();
  }

  /** Lets no call in until `wait` has ended. */
  async hold(wait: Promise<void>): Promise<void> {
    this.#holds++;
    try {
      await wait;
    } finally {
      this.#holds--;
      // A turn later, so that the retry which waited is in line.
      setImmediate(() => this.#admit());
    }
  }

  #hasRoom(): boolean {
    return this.#holds === 0 && this.#inside + 1 <= this.#width;
  }

  #admit(): void {
    while (this.#waiting.length > 0 && this.#hasRoom()) {
      this.#inside++;
      this.#waiting.shift()?.();
    }
  }
}
