import { EvalkitError, type Json, type Judge, type Question, validate } from "@evalkit/core";
import { hashOf, messageOf } from "@evalkit/core/util/internal";

export interface MockJudge extends Judge {
  /** Every question so far, answered or not. */
  readonly questions: readonly Question<unknown>[];
}

/**
 * A judge whose verdicts are given by question name: a value, a function of the question, or an error to
 * throw. Like the default judge, it answers any other question with its offline rule, and declines if there
 * is none.
 */
export function mockJudge(
  verdicts: Readonly<Record<string, Json | Error | ((question: Question<unknown>) => unknown)>> = {},
): MockJudge {
  const questions: Question<unknown>[] = [];
  const known = new Map(Object.entries(verdicts));
  const described = [...known].map(([name, given]) => [
    name,
    typeof given === "function" || given instanceof Error ? messageOf(given) : given,
  ]);
  return {
    id: `mock:${hashOf(described).slice(0, 8)}`,
    questions,
    declines: ({ name = "", offline }) => !known.has(name) && !offline,
    async ask(question) {
      questions.push(question);
      const { name = "" } = question;
      const given = known.get(name);
      if (given instanceof Error) throw given;
      if (given !== undefined) {
        const verdict = typeof given === "function" ? await given(question) : given;
        return validate(question.schema, verdict, `mockJudge(): ${name}`);
      }
      if (question.offline) return question.offline({});
      throw new EvalkitError(
        "declined",
        `The judge declines the question "${name}", which has no offline rule.`,
      );
    },
  };
}
