// The points of a question whose task does not put its decisions before people itself.
import type { Choice, Question } from "../contracts/judge.ts";
import { hasGraveError } from "../contracts/metric.ts";
import type { ReviewChoice, ReviewPoint } from "../contracts/review.ts";
import { describeError, inputError } from "../util/errors.ts";
import { closedValuesIn, exampleValue, jsonSchemaOf } from "./decisions.ts";
import { type DecisionInContext, reviewedDecisions } from "./default-decisions.ts";
import { editsFor } from "./edit-verdict.ts";
import type { TrialGrade } from "./read-verdicts.ts";
import { verdictKey } from "./record-verdicts.ts";
import { type Answered, pointId, type Replay, replay, type StoredTrial } from "./replay.ts";

/** One choice of a default point, and what it does to the verdicts. */
export interface Option extends ReviewChoice {
  /** Gives undefined if the verdict's other changes rule this choice out. */
  apply(verdict: unknown): unknown;
  /** The answer to a question that the task asks only after this choice. */
  readonly followUp?: Answered;
}

export interface DefaultPoint extends ReviewPoint {
  /** The `verdictKey` of its question. */
  readonly verdictKey: string;
  readonly choices: readonly Option[];
}

/** With no more points than this, a person is asked about each. */
const FEW_POINTS = 6;
/** The most answers to a follow-up question that are offered as choices. */
const MAX_FOLLOW_UPS = 10;
/** Longer texts of a question are not repeated beside a point, since the page shows the case and the answer. */
const SHORT_TEXT = 300;

const labelOf = (choice: Choice) => (typeof choice === "boolean" ? (choice ? "Yes" : "No") : String(choice));
const nameOf = ({ name, prompt }: Question<unknown>) => `"${name ?? prompt.slice(0, 60)}"`;

const cannotReview = ({ benchmark }: StoredTrial, why: string) =>
  inputError(
    `People cannot review ${benchmark.name}: ${why}`,
    "Its grade() must put the decision before them with `tools.review`, as docs/plugins.md shows.",
  );

/** Every answer to a question that the judge was never asked, with a label. Empty if there are too many. */
async function possibleAnswers(question: Question<unknown>): Promise<{ verdict: unknown; label: string }[]> {
  const start = question.offline
    ? await question.offline({})
    : exampleValue(jsonSchemaOf(question.schema), 0);
  if (!question.schema.safeParse(start).success) return [];
  const decisions = reviewedDecisions({ question, verdict: start });
  const count = decisions.reduce((product, { choices }) => product * choices.length, 1);
  if (decisions.length === 0 || count > MAX_FOLLOW_UPS) return [];
  return decisions.reduce(
    (answers, decision) =>
      answers.flatMap(({ verdict, label }) =>
        decision.choices.flatMap((choice) =>
          editsFor(question, decisions, verdict, decision, choice)
            .slice(0, 1)
            .map((edit) => ({
              verdict: edit.verdict,
              label: `${label} ${decision.question.split("\n").at(-1)} ${labelOf(choice)}.`,
            })),
        ),
      ),
    [{ verdict: start, label: "" }],
  );
}

/**
 * Grades the trial with one verdict changed. If the task then asks a question that the judge never saw, the person
 * must answer that too, so the option becomes one option for each answer.
 */
async function tryOption(
  trial: StoredTrial,
  base: Replay,
  key: string,
  option: Option,
): Promise<(Option & { grade: TrialGrade })[]> {
  const verdicts = new Map([...base.answered].map(([own, { verdict }]) => [own, verdict]));
  verdicts.set(key, option.apply(verdicts.get(key)));
  if (option.followUp) verdicts.set(verdictKey(option.followUp.question), option.followUp.verdict);
  let followUps: Option[] = [];
  const onNewQuestion = async (question: Question<unknown>) => {
    if (!option.followUp && followUps.length === 0) {
      followUps = (await possibleAnswers(question)).map(({ verdict, label }) => ({
        ...option,
        value: `${option.label}.${label}`,
        label: `${option.label}.${label}`,
        followUp: { question, verdict },
      }));
    }
    if (followUps.length === 0 && question.offline) return question.offline({});
    throw new Error(`it then asks ${nameOf(question)}, which the judge has not answered.`);
  };
  try {
    return [{ ...option, grade: (await replay(trial, { verdicts, onNewQuestion })).grade }];
  } catch (error) {
    if (followUps.length === 0)
      throw cannotReview(trial, `if a person chooses "${option.label}", ${describeError(error)}`);
  }
  const tried = [];
  for (const one of followUps) tried.push(...(await tryOption(trial, base, key, one)));
  return tried;
}

function optionsOf(
  trial: StoredTrial,
  { question, verdict }: Answered,
  decisions: readonly DecisionInContext[],
  decision: DecisionInContext,
): Option[] {
  return decision.choices.flatMap((choice) => {
    const editsOf = (current: unknown) => editsFor(question, decisions, current, decision, choice);
    const edits = editsOf(verdict);
    if (edits.length === 0)
      throw cannotReview(
        trial,
        `evalkit found no way to put the choice "${labelOf(choice)}" for "${decision.key}" into a verdict on ${nameOf(question)}.`,
      );
    return edits.map(({ written }): Option => {
      const label = written === undefined ? labelOf(choice) : `${labelOf(choice)}: ${labelOf(written)}`;
      return {
        value: written === undefined ? choice : label,
        label,
        apply(current) {
          const possible = editsOf(current);
          return (possible.find((one) => one.written === written) ?? possible[0])?.verdict;
        },
      };
    });
  });
}

/** A choice is grave if it adds a grave error, and wrong if another choice would score more. */
function withSeverity(
  { benchmark, scenario }: StoredTrial,
  options: readonly (Option & { grade: TrialGrade })[],
) {
  const graveErrors = options.map(
    ({ grade }) =>
      benchmark.metrics.filter((metric) =>
        hasGraveError(metric, { scenario: scenario.id, repeat: 1, ...grade }),
      ).length,
  );
  const scores = options.map(({ grade }) => grade.score);
  const isNeutral = new Set(scores).size === 1 || options.every(({ value }) => typeof value === "number");
  return options.map(({ grade, ...option }, at): Option => {
    if ((graveErrors[at] ?? 0) > Math.min(...graveErrors)) return { ...option, verdict: "grave" };
    if (isNeutral) return option;
    return { ...option, verdict: grade.score < Math.max(...scores) ? "wrong" : "right" };
  });
}

/** Every choice is tried here, so that one that cannot be applied is refused before a person spends time on it. */
export async function defaultPoints(trial: StoredTrial, base: Replay): Promise<DefaultPoint[]> {
  const { answer } = trial.transcript;
  const asked = [...base.answered].filter(([, { question }]) => !question.reviewedByTask);
  const points: DefaultPoint[] = [];
  for (const [key, answered] of asked) {
    const { name = "Questions", data = {} } = answered.question;
    const shortData = Object.entries(data).filter(([, text]) => text !== answer && text.length <= SHORT_TEXT);
    const decisions = reviewedDecisions(answered);
    for (const decision of decisions) {
      const tried = [];
      for (const option of optionsOf(trial, answered, decisions, decision))
        tried.push(...(await tryOption(trial, base, key, option)));
      const choices = withSeverity(trial, tried);
      const judged = decision.of(answered.verdict);
      const { verdict } = choices.find(({ value }) => value === judged) ?? {};
      const texts = [...decision.texts, ...shortData.map(([, text]) => text)];
      points.push({
        id: pointId(key, decision.key, decision.key.includes(".") ? decision.texts : []),
        verdictKey: key,
        group: name,
        question: decision.question,
        choices,
        judged,
        isFinding: verdict === "grave" || verdict === "wrong" || typeof judged === "number",
        detail: [...decision.texts, ...shortData.map((entry) => entry.join(": "))].join("\n") || undefined,
        inAnswer: texts.find((text) => text.length > 3 && answer.includes(text)),
      });
    }
  }
  const isOpenEnded = ({ decisions, schema, data = {} }: Question<unknown>) =>
    !decisions && closedValuesIn(jsonSchemaOf(schema)).length === 0 && Object.values(data).includes(answer);
  const openEnded = asked.find(([, { question }]) => isOpenEnded(question))?.[1].question;
  if (openEnded && points.length + base.points.size === 0)
    throw cannotReview(trial, `the verdict on ${nameOf(openEnded)} has no field with a fixed set of values.`);
  return points.length > FEW_POINTS ? points : points.map((point) => ({ ...point, isFinding: true }));
}
