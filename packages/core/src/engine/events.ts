import type { Outcome } from "../contracts/outcome.ts";
import type { TrialId } from "../run-folder/records.ts";

export interface ModelProgress {
  readonly model: string;
  /** Finished trials, counting those of the run that is being resumed. */
  readonly done: number;
  readonly total: number;
  readonly baseline?: boolean;
}

/** Later versions may add types of event: pass over those that you do not know. */
export type ProgressEvent =
  | { readonly type: "warning"; readonly message: string }
  /** Passing news, such as that a worker has joined. Unlike a warning, it says nothing about the results. */
  | { readonly type: "notice"; readonly message: string }
  | { readonly type: "setup"; readonly activity: string; readonly fraction: number }
  | {
      readonly type: "start";
      readonly runDir: string;
      /** The hosts beyond this machine that will receive text. */
      readonly remoteHosts: readonly string[];
      readonly models: readonly ModelProgress[];
    }
  | ({ readonly type: "trial"; readonly outcome: Outcome; readonly error?: string } & TrialId &
      ModelProgress);
