import type { JsonObject, SetupContext } from "./context.ts";

export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly content: string;
}

export interface Request {
  readonly messages: readonly Message[];
  readonly benchmark: string;
  readonly scenario: string;
  /** From 1. */
  readonly repeat: number;
  /** From 1. */
  readonly turn: number;
  /** Derived from the run's seed and the four fields above. A provider that uses it says so in `settings`. */
  readonly seed: number;
  /** A JSON Schema of the reply that is wanted. The messages say so too, so a provider may ignore it. */
  readonly schema?: JsonObject;
}

export interface Reply {
  readonly text: string;
  readonly reasoning?: string;
  /** `length`: cut off. `filter`: blocked by the vendor. Defaults to `stop`. */
  readonly finishReason?: "stop" | "length" | "filter";
  readonly usage?: { readonly inputTokens?: number; readonly outputTokens?: number };
  /** The reply ends a dialogue whatever it says, as a recorded output does. */
  readonly final?: boolean;
  /** Anything that the task needs to know to grade this reply. evalkit stores it and passes it on unchanged. */
  readonly providerNote?: JsonObject;
  /** The same as `providerNote.headings`: maps each heading of a product's own template to a clinical note's section. */
  readonly headings?: Readonly<Record<string, string>>;
  /** What the user should know, such as a setting that the model ignored. */
  readonly warnings?: readonly string[];
}

/** One stored answer to a scenario. */
export interface Recording {
  /** Who gave it, where an entrant is a group of people. */
  readonly participant?: string;
}

export interface Provider {
  /** The model, its revision and its settings. A run refuses to resume when this changes. */
  readonly id: string;
  generate(request: Request, signal: AbortSignal): Promise<Reply>;
  /**
   * Every setting that is sent, for the manifest. Keys and passwords in it, and in `id`, are masked. A provider whose
   * replies have a `providerNote` declares it here under that name, so that tasks can check it before the run.
   */
  readonly settings?: JsonObject;
  /** The host that receives the text. Absent when it stays in this process. */
  readonly host?: string;
  /** Replies are reused across runs only where this is set, and only while it and `id` stay the same. */
  readonly cacheKey?: string;
  /** Where the replies come from, if that can change while `id` stays. Resuming across a change gets a warning. */
  readonly origin?: string;
  /** Calls in flight at once, in place of the config's `concurrency`. */
  readonly concurrency?: number;
  /** For one attempt, in place of the config's `timeoutSeconds`. */
  readonly timeoutSeconds?: number;
  /** Providers that name the same lane share hardware, so they take turns. */
  readonly lane?: string;
  /** For stored answers: one trial is planned for each, in place of the config's `repeats`. */
  recordings?(benchmark: string, scenario: string): readonly Recording[];
  /** Called once when the run ends, however it ends. */
  close?(): Promise<void>;
}

export interface ModelContext extends SetupContext {
  /** The scenario ids of each benchmark that this model enters. */
  readonly scenarios: ReadonlyMap<string, readonly string[]>;
}

/** A model that needs checking or loading. Every source is opened before any model is called. */
export interface ProviderSource {
  open(context: ModelContext): Promise<Provider>;
  /** If it cannot be set up, warn and run without it. */
  readonly optional?: boolean;
}

export type ModelFunction = (
  request: Request,
  signal: AbortSignal,
) => string | Reply | Promise<string | Reply>;
