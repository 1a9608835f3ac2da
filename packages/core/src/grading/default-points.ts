// The points of a question whose task does not put its decisions before people itself.
import type { Question } from "../contracts/judge.ts";
import type { ReviewChoice, ReviewPoint } from "../contracts/review.ts";
import { describeError, inputError } from "../util/errors.ts";
import { exampleValue, jsonSchemaOf } from "./decisions.ts";
import { labelOf, severitiesOf } from "./default-choices.ts";
import { type DecisionInContext, reviewedDecisions } from "./default-decisions.ts";
import { editsFor, valueAt } from "./edit-verdict.ts";
import {
  type CountedList,
  countedLists,
  findUnreviewableField,
  gradeIfPossible,
  withoutEntry,
} from "./open-parts.ts";
import type { TrialGrade } from "./read-verdicts.ts";
import { verdictKey } from "./record-verdicts.ts";
import { type Answered, pointId, type Replay, replay, type StoredTrial, verdictsOf } from "./replay.ts";

/** One choice of a default point, and what it does to the verdicts. */
interface Option extends ReviewChoice {
  /** Gives undefined if the verdict's other changes rule this choice out. */
  apply(verdict: unknown): unknown;
  /** The answer to a question that the task asks only after this choice. */
  readonly followUp?: Answered;
  /** The path of the list's entry that it removes. */
  readonly removes?: readonly string[];
}

type TriedOption = Option & { readonly grade: TrialGrade };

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
const NO_ENTRY = "None of these: the judge should not have listed it";

const nameOf = ({ name, prompt }: Question<unknown>) => `"${name ?? prompt.slice(0, 60)}"`;

const cannotReview = ({ benchmark }: StoredTrial, why: string) =>
  inputError(
    `People cannot review ${benchmark.name}: ${why}`,
    "Its grade() must put the decision before them with `tools.review`, as docs/plugins.md shows. To review only the other benchmarks, name them with --benchmark.",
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
): Promise<TriedOption[]> {
  const verdicts = verdictsOf(base);
  const edited = option.apply(verdicts.get(key));
  if (edited === verdicts.get(key)) return [{ ...option, grade: base.grade }];
  verdicts.set(key, edited);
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
          const possible = current === verdict ? edits : editsOf(current);
          return (possible.find((one) => one.written === written) ?? possible[0])?.verdict;
        },
      };
    });
  });
}

/** A number on a scale is a rating, so it is no error unless it is a grave one. */
function withSeverity(trial: StoredTrial, options: readonly TriedOption[]): Option[] {
  const severities = severitiesOf(
    trial,
    options.map(({ grade }) => grade),
  );
  const isRating = options.every(({ value }) => typeof value === "number");
  return options.map(({ grade: _grade, ...option }, at) => ({
    ...option,
    verdict: isRating && severities[at] !== "grave" ? undefined : severities[at],
  }));
}

/** Gives each entry of these lists a choice that removes it: at its first decision, or else at one of its own. */
function removalsIn(
  lists: readonly CountedList[],
  { question, verdict }: Answered,
  decisions: readonly DecisionInContext[],
) {
  const entries = lists.flatMap(({ path }) =>
    (valueAt(verdict, path) as unknown[]).map((entry, at) => ({ entry, removes: [...path, String(at)] })),
  );
  return new Map(
    entries.map(({ entry, removes }): [DecisionInContext, Option] => {
      const key = removes.join(".");
      const apply = (current: unknown) => withoutEntry(current, removes);
      const first = decisions.find(({ path = [] }) =>
        [path, path.slice(0, -1)].some((one) => one.join(".") === key),
      );
      if (first) return [first, { value: NO_ENTRY, label: NO_ENTRY, apply, removes }];
      const fields = typeof entry === "object" && entry !== null ? Object.values(entry) : [entry];
      const texts = fields.filter((field) => typeof field !== "object").map(String);
      const asked = `${question.prompt}\nDoes this belong on the list?`;
      return [
        { key, question: asked, choices: [true], of: () => true, texts },
        { value: false, label: labelOf(false), apply, removes },
      ];
    }),
  );
}

/** Every choice is tried here, so that one that cannot be applied is refused before a person spends time on it. */
async function formOfVerdict(trial: StoredTrial, base: Replay, key: string, answered: Answered) {
  const { question, verdict } = answered;
  const { name = "Questions", data = {} } = question;
  const { answer } = trial.transcript;
  const judgedVerdict = { trial, base, answered };
  const decisions = reviewedDecisions(answered);
  const open = question.decisions ? undefined : await findUnreviewableField(judgedVerdict, decisions);
  if (open)
    throw cannotReview(
      trial,
      `${open.path.length > 0 ? `"${open.path.join(".")}" in ` : ""}the verdict on ${nameOf(question)} counts in the grade, and has no fixed set of values or bounds.`,
    );
  const lists = question.decisions ? [] : await countedLists(judgedVerdict);
  const removals = removalsIn(lists, answered, decisions);
  const shortData = Object.entries(data).filter(([, text]) => text !== answer && text.length <= SHORT_TEXT);
  const points: DefaultPoint[] = [];
  for (const decision of new Set([...decisions, ...removals.keys()])) {
    const tried: TriedOption[] = [];
    for (const option of optionsOf(trial, answered, decisions, decision))
      tried.push(...(await tryOption(trial, base, key, option)));
    const removal = removals.get(decision);
    const grade = removal && (await gradeIfPossible(judgedVerdict, removal.apply(verdict)));
    if (removal && grade) tried.push({ ...removal, grade });
    const choices = withSeverity(trial, tried);
    const judged = decision.of(verdict);
    const severity = choices.find(({ value }) => value === judged)?.verdict;
    const texts = [...decision.texts, ...shortData.map(([, text]) => text)];
    points.push({
      id: pointId(key, decision.key, decision.key.includes(".") ? decision.texts : []),
      verdictKey: key,
      group: name,
      question: decision.question,
      choices,
      judged,
      isFinding: severity === "grave" || severity === "wrong" || typeof judged === "number",
      detail: [...decision.texts, ...shortData.map((entry) => entry.join(": "))].join("\n") || undefined,
      inAnswer: texts.find((text) => text.length > 3 && answer.includes(text)),
    });
  }
  return { points, lists };
}

/** The points and lists of all the verdicts that the task does not put before people itself. */
export async function defaultForm(trial: StoredTrial, base: Replay) {
  const asked = [...base.answered].filter(([, { question }]) => !question.reviewedByTask);
  const forms = [];
  for (const [key, answered] of asked) forms.push(await formOfVerdict(trial, base, key, answered));
  const [points, lists] = [forms.flatMap((form) => form.points), forms.flatMap((form) => form.lists)];
  const isAboutAnswer = ({ decisions, data = {} }: Question<unknown>) =>
    !decisions && Object.values(data).includes(trial.transcript.answer);
  const aboutAnswer = asked.find(([, { question }]) => isAboutAnswer(question))?.[1].question;
  if (aboutAnswer && points.length + lists.length + base.points.size + base.additionKinds.size === 0)
    throw cannotReview(
      trial,
      `the verdict on ${nameOf(aboutAnswer)} has no field with a fixed set of values.`,
    );
  return {
    points: points.length > FEW_POINTS ? points : points.map((point) => ({ ...point, isFinding: true })),
    lists,
  };
}
