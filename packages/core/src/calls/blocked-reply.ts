import type { Reply } from "../contracts/provider.ts";
import { EvalkitError } from "../util/errors.ts";
import type { Caller } from "./caller.ts";

/**
 * A safety block is a refusal only for a model under test. For a judge or a helper it fails the trial, so that it is
 * never counted against the model under test.
 */
export function throwIfBlocked({ finishReason }: Reply, who: string): void {
  if (finishReason !== "filter") return;
  throw new EvalkitError(
    "rejected",
    `A safety filter blocked the call to ${who}, so this trial has no score.`,
    {
      hint: `Give ${who} a model or a deployment whose filter allows clinical text.`,
    },
  );
}

export function withBlockAsError(call: Caller, who: string): Caller {
  return async (request) => {
    const result = await call(request);
    throwIfBlocked(result.reply, who);
    return result;
  };
}
