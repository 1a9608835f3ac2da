import { splitReasoning } from "../answers/reasoning.ts";
import type { Provider, Reply, Request } from "../contracts/provider.ts";
import { validate } from "../io/validate.ts";
import { replySchema } from "../run-folder/records.ts";
import { EvalkitError } from "../util/errors.ts";
import { isRecord } from "../util/hash.ts";
import { redact } from "./secrets.ts";

/** Ends on time even where the provider ignores its signal. */
export function attempt(
  provider: Provider,
  request: Request,
  timeoutSeconds: number,
  signal: AbortSignal,
): Promise<Reply> {
  signal.throwIfAborted();
  const controller = new AbortController();
  const { promise, reject, resolve } = deferred<Reply>();
  const end = (reason: unknown) => {
    reject(reason);
    controller.abort(reason);
  };
  const cancel = () => end(signal.reason);
  const timer = setTimeout(() => {
    const hint = "Raise `timeoutSeconds`, or lower `concurrency`.";
    end(new EvalkitError("transient", `No reply within ${timeoutSeconds} s.`, { hint, overload: "timeout" }));
  }, timeoutSeconds * 1000);
  signal.addEventListener("abort", cancel);
  (async () => provider.generate(request, controller.signal))().then(resolve, reject);
  return promise.finally(() => {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
  });
}

/** `Promise.withResolvers`, which Node 20 lacks. */
function deferred<Value>() {
  let resolve: (value: Value) => void = () => {};
  let reject: (reason: unknown) => void = () => {};
  const promise = new Promise<Value>((...settlers) => {
    [resolve, reject] = settlers;
  });
  return { promise, resolve, reject };
}

export function normalizeReply(returned: unknown): Reply {
  const given = isRecord(returned)
    ? Object.fromEntries(Object.entries(returned).filter(([, value]) => value !== null))
    : returned;
  const reply = replySchema.safeParse(given).data ?? validate(replySchema, given, "The model's reply");
  const { text, reasoning } = splitReasoning(reply.text);
  const tidied = {
    ...reply,
    text,
    reasoning: [reply.reasoning, reasoning].filter(Boolean).join("\n") || undefined,
  };
  return reply.warnings ? { ...tidied, warnings: reply.warnings.map((one) => redact(one)) } : tidied;
}
