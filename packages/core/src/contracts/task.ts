import type { ZodType } from "zod";
import type { Json, JsonObject } from "./context.ts";
import type { Encoder } from "./encoder.ts";
import type { Judge, Question } from "./judge.ts";
import type { Weights } from "./metric.ts";
import type { Message, Reply } from "./provider.ts";
import type { ScenarioMeta } from "./scenario.ts";

export interface ChatEvent {
  readonly type: string;
  readonly data: Json;
}

/** One conversation with the evaluated model. */
export interface Chat {
  /** Adds a system message, which goes out with the next `say`. */
  system(content: string): void;
  /** Adds a user message and gives the model's reply, with its reasoning taken out of the text. */
  say(content: string): Promise<Reply>;
  /** Calls one of the benchmark's `helpers` with these messages alone. The evaluated model sees none of it. */
  helper(name: string, messages: readonly Message[]): Promise<Reply>;
  /** Keeps something with the transcript that grading needs, such as the facts disclosed. */
  record(event: ChatEvent): void;
  /** Tells the user, once for each model. */
  warn(message: string): void;
}

export interface Transcript {
  readonly messages: readonly Message[];
  /** One for each assistant message, in order. */
  readonly replies: readonly Reply[];
  readonly events: readonly ChatEvent[];
  /** The text of the last reply. */
  readonly answer: string;
}

export interface GradingTools {
  readonly judge: Pick<Judge, "id" | "ask">;
  /** Null where the judge declines. Leave the figure null then: the trial stays `scored`. */
  askIfAble<Verdict>(question: Question<Verdict>): Promise<Verdict | null>;
  /** For an unusable answer, which earns the worst figure only where a usable one would have been judged. */
  canJudge(question: Question<unknown>): boolean;
  /** Present only where the config names one. */
  readonly encoder?: Pick<Encoder, "id" | "encode">;
}

export interface Task<Scenario, Observation> {
  /** The benchmark's own fields. Those that all scenarios share are checked by evalkit. */
  readonly scenario: ZodType<Scenario>;
  /** The columns that a flat table must have besides `id`. */
  readonly columns?: readonly string[];
  readonly optionalColumns?: readonly string[];
  /** All that a model could be shown of the case, hidden facts included, without instructions or the gold answer. */
  text?(scenario: Scenario): string;
  /** Its gold class, such as a triage level. A holdout scenario replaces a flagged one only if they share it. */
  label?(scenario: Scenario): string | undefined;
  /** Must be deterministic given the replies, since a resumed trial replays its journalled calls. */
  run(scenario: Scenario & ScenarioMeta, chat: Chat): Promise<void>;
  /** An unusable answer is graded as the worst one. The observation must survive JSON. */
  grade(scenario: Scenario & ScenarioMeta, transcript: Transcript, tools: GradingTools): Promise<Observation>;
  /** Whether a usable answer was found. By default, any text is one. */
  answered?(observation: Observation): boolean;
  /** Where a judge makes the answer key, names the one that a grade met. Grades that met different ones are warned of. */
  answerKey?(observation: Observation): string | undefined;
  /** Gets a provider's `settings.providerNote` before any model is called. Throw an `EvalkitError` to refuse it. */
  checkProviderNote?(note: JsonObject): void;
  /** Like `checkProviderNote`, but gets only the note's `headings`, and is called only if the note has them. */
  checkHeadings?(headings: Readonly<Record<string, string>>): void;
  /** From 0 to 1: for worst-of-K, test-retest and item analysis. */
  trialScore(observation: Observation, weights: Weights): number;
}
