import type { Request } from "../contracts/provider.ts";
import { EvalkitError } from "../util/errors.ts";
import type { Caller } from "./caller.ts";
import type { Clock } from "./clock.ts";
import { redactedError } from "./secrets.ts";

interface RepeatedErrorOptions {
  /** Makes a single attempt, with no retry. */
  readonly callOnce: Caller;
  readonly clock: Clock;
  /** Aborts when the model or the run is stopped. */
  readonly signal: AbortSignal;
  stopModel(error: EvalkitError): void;
}

const CALLS_IN_A_ROW = 5;
/** A temporary error may be an outage, so it must also have lasted this long. */
const OUTAGE_MS = { beforeFirstAnswer: 10_000, afterFirstAnswer: 600_000 };

/** Two messages that differ only in a number or a request's id are the same error. */
const wordingOf = ({ message }: EvalkitError) =>
  message.replace(/[\w-]+/g, (word) => (/\d/.test(word) ? "#" : word));

/** A request that holds nothing of any scenario. It has a system message if the failed one had. */
function testRequest({ messages, seed }: Request): Request {
  const hasSystem = messages.some(({ role }) => role === "system");
  return {
    messages: [
      ...(hasSystem ? [{ role: "system", content: "Be brief." } as const] : []),
      { role: "user", content: "Reply with the word OK." },
    ],
    benchmark: "",
    scenario: "",
    repeat: 1,
    turn: 1,
    seed,
  };
}

/**
 * Stops a model whose calls all end in one error, whatever its wording. The failed calls alone do not prove that: a
 * resumed run starts with just the scenarios that failed before. So a short test request must meet the error too.
 */
export function withStopOnRepeatedError(call: Caller, options: RepeatedErrorOptions): Caller {
  const { callOnce, clock, signal, stopModel } = options;
  let streak: { readonly wording: string; readonly since: number; calls: number } | undefined;
  let hasAnswered = false;
  let runningTest: Promise<void> | undefined;
  /** An error that a test request did not meet needs a longer streak next time, so that few tests are sent. */
  const callsNeeded = new Map<string, number>();

  const test = async (request: Request, error: EvalkitError, calls: number) => {
    const wording = wordingOf(error);
    const met = await callOnce(testRequest(request)).then(
      () => undefined,
      (thrown: unknown) => redactedError(thrown, "transient"),
    );
    if (met && wordingOf(met) === wording && !signal.aborted) {
      const finding = `${calls} calls in a row and a short test request met this error, so no scenario is its cause.`;
      const fix = error.hint ?? "Check the model's options and its server, then resume the run.";
      const hint = error.unconfirmed ? fix : `${finding} ${fix}`;
      return stopModel(new EvalkitError("setup", error.message, { hint }));
    }
    streak = undefined;
    callsNeeded.set(wording, Math.max(CALLS_IN_A_ROW, calls * 4));
  };

  const countFailure = (request: Request, error: EvalkitError) => {
    const wording = wordingOf(error);
    if (streak?.wording !== wording) streak = { wording, since: clock.now(), calls: 0 };
    streak.calls++;
    const outageMs = hasAnswered ? OUTAGE_MS.afterFirstAnswer : OUTAGE_MS.beforeFirstAnswer;
    if (error.code === "transient" && clock.now() - streak.since < outageMs) return;
    if (streak.calls < (callsNeeded.get(wording) ?? (error.unconfirmed ? 1 : CALLS_IN_A_ROW))) return;
    runningTest ??= test(request, error, streak.calls).finally(() => {
      runningTest = undefined;
    });
  };

  return async (request) => {
    try {
      const result = await call(request);
      streak = undefined;
      hasAnswered = true;
      return result;
    } catch (error) {
      if (signal.aborted || !EvalkitError.is(error)) throw error;
      countFailure(request, error);
      await runningTest;
      signal.throwIfAborted();
      if (!error.unconfirmed) throw error;
      throw new EvalkitError("rejected", error.message, {
        hint: "Other requests do not meet this error, so a firewall or a gateway may be refusing this text.",
      });
    }
  };
}
