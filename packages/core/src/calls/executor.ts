import type { CallTarget } from "./call-target.ts";
import { createModelClient, type ModelClient, type ModelClientOptions } from "./model-client.ts";

/** Decides in which process a run's calls are made. Dialogues, grading and the journal stay in the run's own. */
export interface Executor {
  connect(target: CallTarget, options: ModelClientOptions): ModelClient;
  /** Called when the trials begin. Call `onChange` whenever a client's concurrency may have grown. */
  start?(onChange: () => void): void;
  /** Called when no more calls will come. `complete` says that every trial has a grade. */
  finish?(complete: boolean): Promise<void>;
}

export const localExecutor: Executor = {
  connect: ({ provider }, options) => createModelClient(provider, options),
};
