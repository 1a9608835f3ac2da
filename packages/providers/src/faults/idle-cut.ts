import { EvalkitError } from "@evalkit/core";
import { z } from "zod";

/** `true` streams every reply and `false` none. By default, streaming starts when a gateway cuts an idle request. */
export const streamField = z.boolean().optional();

/** The errors that a gateway may give to a request that has been silent for too long. */
const possibleCuts = new WeakMap<object, "timeout" | "broken connection">();

/** Marks an error by its HTTP status, or with none if the connection broke. Gives the error. */
export function markIfCut(error: EvalkitError, status?: number): EvalkitError {
  if (status === undefined || status === 502) possibleCuts.set(error, "broken connection");
  // 524 is Cloudflare's time-out.
  else if ([408, 504, 524].includes(status)) possibleCuts.set(error, "timeout");
  return error;
}

/** No gateway's time limit is shorter, so a connection that breaks sooner has another cause. */
const MIN_IDLE_MS = 1000;

function wasCutWhileIdle(error: unknown, waitedMs: number): boolean {
  const kind = EvalkitError.is(error) ? possibleCuts.get(error) : undefined;
  return kind === "timeout" || (kind === "broken connection" && waitedMs >= MIN_IDLE_MS);
}

/** The server answered a request for a stream with something else. */
export class NotAStreamError extends EvalkitError {
  constructor(where: string) {
    super("transient", `${where} was asked for a stream and did not send one.`, {
      hint: "Set `stream: false`.",
    });
  }
}

/**
 * Decides for one model whether each attempt asks for a stream. Whole replies come first, because they cost less CPU
 * time and some accounts may not stream. After a cut, the retry and all later calls stream, unless the server cannot.
 */
export function streamWhenNeeded(option: boolean | undefined) {
  let state: "whole" | "trying" | "streaming" | "cannot stream" = "whole";
  return async <Result>(send: (stream: boolean) => Promise<Result>, signal: AbortSignal): Promise<Result> => {
    if (option !== undefined) return send(option);
    const stream = state === "trying" || state === "streaming";
    const started = Date.now();
    try {
      const result = await send(stream);
      if (stream) state = "streaming";
      return result;
    } catch (error) {
      signal.throwIfAborted();
      const wasCut = wasCutWhileIdle(error, Date.now() - started);
      if (state === "whole" && wasCut) state = "trying";
      // No stream has worked yet, and this error may be about streams. The next cut leads to another try.
      const isOverload = EvalkitError.is(error) && error.overload !== undefined;
      if (stream && state === "trying" && !wasCut && !isOverload) state = "whole";
      const mayRefuseStreams =
        error instanceof NotAStreamError || EvalkitError.is(error, "rejected", "setup");
      if (!stream || state === "streaming" || !mayRefuseStreams) throw error;
      const result = await send(false);
      state = "cannot stream";
      return result;
    }
  };
}
