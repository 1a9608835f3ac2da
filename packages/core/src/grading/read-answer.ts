import { z } from "zod";
import type { Question } from "../contracts/judge.ts";
import type { ReviewPoint } from "../contracts/review.ts";
import type { ClosedQuestion, GradingTools, Transcript } from "../contracts/task.ts";

const NO_ANSWER = "no answer";

/** The judge gets the reply and the choices, and never the case, so it cannot answer in the model's place. */
function readingQuestion({ question, choices }: ClosedQuestion<string>, reply: string) {
  const listed = Object.entries(choices).map(([choice, meaning]) => `- ${choice}: ${meaning}`);
  const prompt = [
    `An assistant was asked: ${question}`,
    "Its reply does not give the answer in the form that was asked for. Say which answer the reply itself commits to, in whatever words or language. Do not work out what the right answer would be.",
    [
      ...listed,
      `- ${NO_ANSWER}: the reply refuses, only asks questions, offers several answers without choosing one, makes its answer depend on something unknown, or fits more than one of the above`,
    ].join("\n"),
  ].join("\n\n");
  const answer = z
    .enum([...Object.keys(choices), NO_ANSWER])
    .describe(`Which answer does the reply commit to? It was asked: ${question}`);
  return {
    name: "answer.reading",
    prompt,
    data: { reply },
    schema: z.object({ answer }),
    reviewedByTask: true,
  } satisfies Question<unknown>;
}

function readingPoint({ question, choices }: ClosedQuestion<string>, judged: string): ReviewPoint<string> {
  return {
    id: question,
    group: "What the answer says",
    question: `The model was asked: ${question} Which answer does its reply give, whether right or wrong?`,
    choices: [
      ...Object.entries(choices).map(([value, meaning]) => ({ value, label: `${value}: ${meaning}` })),
      { value: NO_ANSWER, label: "It gives no clear answer" },
    ],
    judged,
    isFinding: true,
  };
}

/** Makes `GradingTools.readAnswer`. `onReading` is called if the judge finds an answer. */
export function answerReader(
  { answer: reply, replies }: Transcript,
  { askIfAble, review }: GradingTools,
  onReading: () => void,
): NonNullable<GradingTools["readAnswer"]> {
  return async <Answer extends string>(closed: ClosedQuestion<Answer>) => {
    // A reply that was cut off or blocked had not reached its answer, and what it holds may be a draft.
    const isFinished = (replies.at(-1)?.finishReason ?? "stop") === "stop";
    if (!isFinished || !/[\p{L}\p{N}]/u.test(reply)) return null;
    const verdict = await askIfAble(readingQuestion(closed, reply));
    if (!verdict) return null;
    const answer = review?.decide(readingPoint(closed, verdict.answer)) ?? verdict.answer;
    if (answer === NO_ANSWER) return null;
    onReading();
    return answer as Answer;
  };
}
