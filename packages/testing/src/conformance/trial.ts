import type {
  Benchmark,
  GradedOutcome,
  Judge,
  Question,
  Request,
  ScenarioMeta,
  Transcript,
} from "@evalkit/core";
import { splitReasoning } from "@evalkit/core/answers/internal";
import { converse } from "@evalkit/core/engine/internal";
import { gradeTranscript } from "@evalkit/core/grading/internal";
import type { Player } from "./players.ts";

const MOST_CALLS = 500;

export interface Played {
  readonly scenario: ScenarioMeta;
  readonly player: Player;
  /** To the model and to its helpers. */
  readonly requests: readonly Request[];
  readonly transcript: Transcript;
}

export interface Trial extends Played {
  readonly observation: unknown;
  readonly outcome: GradedOutcome;
  /** As the task gave it, so not yet known to lie in 0..1. */
  readonly score: number;
  readonly questions: readonly Question<unknown>[];
}

export const placeOf = ({ scenario, player }: Pick<Played, "scenario" | "player">) =>
  `${scenario.id}, with ${player.name}`;

/** Holds the conversation as a run does. A stand-in answers for the helpers, so no real model is called. */
export async function play(benchmark: Benchmark, scenario: ScenarioMeta, player: Player): Promise<Played> {
  const requests: Request[] = [];
  const callerOf = (answer: Player["answer"]) => async (request: Request) => {
    if (requests.push(request) > MOST_CALLS) throw new Error(`It has not ended after ${MOST_CALLS} calls.`);
    const given = await answer(request, scenario);
    const reply = typeof given === "string" ? { text: given } : given;
    return { reply: { ...reply, text: splitReasoning(reply.text).text }, cached: false, milliseconds: 0 };
  };
  const helpers = Object.entries(benchmark.helpers ?? {}).filter(([, model]) => model);
  const transcript = await converse(
    { model: player.name, benchmark: benchmark.name, scenario: scenario.id, repeat: 1 },
    undefined,
    (chat) => benchmark.task.run(scenario, chat),
    {
      call: callerOf(player.answer),
      helpers: new Map(helpers.map(([name]) => [name, callerOf(() => "I am not sure.")])),
      journal: { earlierCalls: () => [], writeTranscript() {} },
      seed: 1,
      warn() {},
    },
  );
  if (transcript.replies.length === 0) throw new Error("It never calls the model.");
  return { scenario, player, requests, transcript };
}

export async function grade(benchmark: Benchmark, played: Played, judge: Judge): Promise<Trial> {
  const { task, weights } = benchmark;
  const questions: Question<unknown>[] = [];
  const ask: Judge["ask"] = (question) => {
    questions.push(question);
    return judge.ask(question);
  };
  // The engine would throw at a score outside 0..1, which has a rule of its own.
  const unscored = { ...benchmark, task: Object.assign(Object.create(task), { trialScore: () => 0 }) };
  const { observation, outcome } = await gradeTranscript(unscored, played.scenario, played.transcript, {
    judge: { ...judge, ask },
  });
  return { ...played, observation, outcome, score: task.trialScore(observation, weights), questions };
}
