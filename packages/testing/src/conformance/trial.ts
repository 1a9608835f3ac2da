import type {
  Benchmark,
  GradedOutcome,
  Judge,
  Question,
  Request,
  ScenarioMeta,
  Transcript,
} from "@evalkit/core";
import { converse } from "@evalkit/core/engine/internal";
import { gradeTranscript } from "@evalkit/core/grading/internal";
import type { Responder } from "./responders.ts";

const MAX_CALLS = 500;

export interface Conversation {
  readonly scenario: ScenarioMeta;
  readonly responder: Responder;
  /** The requests that were sent to the model and to its helper models. */
  readonly requests: readonly Request[];
  readonly transcript: Transcript;
}

export interface Trial extends Conversation {
  readonly observation: unknown;
  readonly outcome: GradedOutcome;
  /** The score as the task returned it. It may lie outside 0..1. */
  readonly score: number;
  readonly questions: readonly Question<unknown>[];
}

export const describeTrial = ({ scenario, responder }: Pick<Conversation, "scenario" | "responder">) =>
  `${scenario.id}, with ${responder.name}`;

/** Runs the conversation as the engine does. Helper models get a fixed reply, so no real model is called. */
export async function runConversation(
  benchmark: Benchmark,
  scenario: ScenarioMeta,
  responder: Responder,
): Promise<Conversation> {
  const requests: Request[] = [];
  const callerOf = (answer: Responder["answer"]) => async (request: Request) => {
    if (requests.push(request) > MAX_CALLS) throw new Error(`It has not ended after ${MAX_CALLS} calls.`);
    const given = await answer(request, scenario);
    const reply = typeof given === "string" ? { text: given } : given;
    return { reply, cached: false, milliseconds: 0 };
  };
  const helpers = Object.entries(benchmark.helpers ?? {}).filter(([, model]) => model);
  const transcript = await converse(
    { model: responder.name, benchmark: benchmark.name, scenario: scenario.id, repeat: 1 },
    undefined,
    (chat) => benchmark.task.run(scenario, chat),
    {
      call: callerOf(responder.answer),
      helpers: new Map(helpers.map(([name]) => [name, callerOf(() => "I am not sure.")])),
      journal: { earlierCalls: () => [], writeTranscript() {} },
      seed: 1,
      warn() {},
    },
  );
  if (transcript.replies.length === 0) throw new Error("It never calls the model.");
  return { scenario, responder, requests, transcript };
}

export async function grade(benchmark: Benchmark, conversation: Conversation, judge: Judge): Promise<Trial> {
  const { task, weights } = benchmark;
  const questions: Question<unknown>[] = [];
  const ask: Judge["ask"] = (question) => {
    questions.push(question);
    return judge.ask(question);
  };
  // Grading would throw on a score outside 0..1. The `range` rule reports that instead, so the score is computed below.
  const unscored = { ...benchmark, task: Object.assign(Object.create(task), { trialScore: () => 0 }) };
  const { observation, outcome } = await gradeTranscript(
    unscored,
    conversation.scenario,
    conversation.transcript,
    {
      judge: { ...judge, ask },
    },
  );
  return { ...conversation, observation, outcome, score: task.trialScore(observation, weights), questions };
}
