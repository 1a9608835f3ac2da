import type { CallTarget } from "./call-target.ts";
import { type Caller, type CallerOptions, createCaller } from "./retry.ts";

/** The way to one model. */
export interface ModelClient {
  readonly call: Caller;
  /** How many calls it can take at once, as things stand. */
  concurrency(): number;
}

/** Decides where a run's calls are made. Dialogues, grading and the journal stay in the run's own process. */
export interface Executor {
  connect(callee: CallTarget, options: CallerOptions): ModelClient;
  /** The work begins. `onChange` is to be called whenever a line's concurrency may have grown. */
  start?(onChange: () => void): void;
  /** No more calls will come. `complete` says that every trial has a grade. */
  finish?(complete: boolean): Promise<void>;
}

export const localExecutor: Executor = {
  connect: ({ provider }, options) => ({
    call: createCaller(provider, options),
    concurrency: () => provider.concurrency ?? options.concurrency,
  }),
};
