import type { Reply, Request } from "../contracts/provider.ts";
import type { Tokens } from "./pricing.ts";

export interface CallResult {
  readonly reply: Reply;
  readonly cached: boolean;
  readonly milliseconds: number;
  /** The token counts that the budget estimated, where the reply gave none. */
  readonly guessed?: Tokens;
  /** A worker called another address than this machine's config gives, so the reply must not be cached here. */
  readonly elsewhere?: boolean;
}

/**
 * Makes one call to a model. Each wrapper in this folder takes a caller and gives a caller. From the outside in,
 * they are `withCache`, `withBudget`, `withStopOnRepeatedError`, `withRetry` and `withRateLimit`, around
 * `callProvider`.
 */
export type Caller = (request: Request) => Promise<CallResult>;
