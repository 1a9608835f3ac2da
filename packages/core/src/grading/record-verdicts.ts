import { maskKnownKeys } from "../calls/secrets.ts";
import type { Judge, Question } from "../contracts/judge.ts";
import type { KeptVerdicts } from "../run-folder/records.ts";
import { EvalkitError } from "../util/errors.ts";
import { questionKey } from "./grade-transcript.ts";

/** The offline judge without embeddings only runs each question's own rule, so its verdicts can be made again. */
export const isRulesOnly = (id: string, approximate: boolean | undefined) =>
  id === "offline" && approximate === true;

export const verdictKey = (question: Question<unknown>) => questionKey(question).slice(0, 16);

/** A task may ask whether the judge could answer a question without its rule, so the two forms are told apart. */
export const declinedKey = (question: Question<unknown>) =>
  `${verdictKey(question)}${question.offline ? "" : " without a rule"}`;

/** A copy, since the task may change the verdict. One that is not JSON is not kept, and must not fail the grade. */
function storableCopy(verdict: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(verdict), (_key, item: unknown) =>
      typeof item === "string" ? maskKnownKeys(item) : item,
    );
  } catch {
    return undefined;
  }
}

/** Wraps a judge for one trial. `kept` gives what the trial's line in the journal needs to replay that judge. */
export function recordVerdicts(judge: Judge): { judge: Judge; kept(): { verdicts?: KeptVerdicts } } {
  const { id, approximate, readsAnswers, members } = judge;
  if (isRulesOnly(id, approximate)) return { judge, kept: () => ({}) };
  const byQuestion: Record<string, unknown> = {};
  const declined = new Set<string>();
  return {
    judge: {
      id,
      approximate,
      readsAnswers,
      members,
      declines(question) {
        const declines = judge.declines?.(question) ?? false;
        if (declines) declined.add(declinedKey(question));
        return declines;
      },
      async ask(question) {
        try {
          const verdict = await judge.ask(question);
          byQuestion[verdictKey(question)] = storableCopy(verdict);
          return verdict;
        } catch (error) {
          if (EvalkitError.is(error, "declined")) declined.add(declinedKey(question));
          throw error;
        }
      },
    },
    kept() {
      if (Object.keys(byQuestion).length + declined.size === 0) return {};
      return {
        verdicts: {
          byQuestion,
          ...(declined.size > 0 && { declined: [...declined] }),
          ...(readsAnswers && { readsAnswers }),
        },
      };
    },
  };
}
