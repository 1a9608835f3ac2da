import { setMaxListeners } from "node:events";

/** A controller that also aborts when `parent` does, and whose signal any number of calls may listen to. */
export function createAbortController(parent?: AbortSignal): AbortController {
  const own = new AbortController();
  const signal = AbortSignal.any(parent ? [own.signal, parent] : [own.signal]);
  // A limit of 0 also means no limit, but Node 20 then refuses the signal in a fetch.
  setMaxListeners(Number.POSITIVE_INFINITY, signal);
  return { signal, abort: (reason) => own.abort(reason) };
}
