import type { Benchmark } from "../contracts/benchmark.ts";
import type { Question } from "../contracts/judge.ts";
import type { ReviewPoint } from "../contracts/review.ts";
import type { ScenarioMeta } from "../contracts/scenario.ts";
import type { Transcript } from "../contracts/task.ts";
import { describeError, inputError } from "../util/errors.ts";
import { canonicalJson, isRecord } from "../util/hash.ts";
import { type DefaultPoint, defaultPoints } from "./default-points.ts";
import { RESCORE_HINT, type StoredVerdicts, type TrialGrade } from "./read-verdicts.ts";
import { verdictKey } from "./record-verdicts.ts";
import { type Answered, declinedError, type Replay, replay, type StoredTrial } from "./replay.ts";
import type { ReviewDecisions, ReviewForm } from "./review-points.ts";

const describeTrial = ({ benchmark, scenario }: StoredTrial) =>
  `an answer to ${scenario.id} of ${benchmark.name}`;

/** The first judged metric on which two grades differ. */
function differingMetric({ benchmark: { metrics }, scenario }: StoredTrial, ...grades: TrialGrade[]) {
  const judged = metrics.some((metric) => metric.judged)
    ? metrics.filter((metric) => metric.judged)
    : metrics;
  return judged.find((metric) => {
    const tallies = grades.map((grade) =>
      metric.tally([{ scenario: scenario.id, repeat: 1, weight: 1, ...grade }]),
    );
    return new Set(tallies.map(canonicalJson)).size > 1;
  });
}

/**
 * Replays the judge's verdicts unchanged. That must give the stored grade, or a change in the plugin would be counted
 * as people's correction of the judge.
 */
async function replayJudge(trial: StoredTrial): Promise<Replay> {
  const { byRules, grade: stored } = trial.verdicts;
  const refusal = (why: string) =>
    inputError(
      `The stored grade of ${describeTrial(trial)} cannot be reproduced, so it cannot be reviewed: ${why} The plugin or its options may have changed since the run was graded.`,
      RESCORE_HINT,
    );
  const onNewQuestion = ({ name = "a question", offline }: Question<unknown>) => {
    if (byRules && offline) return offline({});
    throw new Error(`the run holds no verdict on ${name} as the plugin asks it now.`);
  };
  const replayed = await replay(trial, { onNewQuestion }).catch((error: unknown) => {
    throw refusal(describeError(error));
  });
  const differing =
    stored.outcome === replayed.grade.outcome
      ? differingMetric(trial, stored, replayed.grade)?.name
      : "outcome";
  if (differing) throw refusal(`with the same verdicts, its ${differing} is now different.`);
  return replayed;
}

const SEVERITIES = ["grave", "wrong", undefined, "right"];
const rankOf = ({ isFinding, choices, judged }: ReviewPoint) =>
  isFinding ? SEVERITIES.indexOf(choices.find(({ value }) => value === judged)?.verdict) : SEVERITIES.length;

/** What people can decide about one answer. Throws if their decisions could not be applied. */
export async function listReviewPoints(
  benchmark: Benchmark,
  scenario: ScenarioMeta,
  transcript: Transcript,
  verdicts: StoredVerdicts,
): Promise<ReviewForm> {
  const trial = { benchmark, scenario, transcript, verdicts };
  const base = await replayJudge(trial);
  const defaults = (await defaultPoints(trial, base)).map(({ verdictKey: _key, choices, ...point }) => ({
    ...point,
    choices: choices.map(({ value, label, verdict }) => ({ value, label, ...(verdict && { verdict }) })),
  }));
  return {
    points: [...base.points.values(), ...defaults].sort((a, b) => rankOf(a) - rankOf(b)),
    additionKinds: [...base.additionKinds.values()],
  };
}

function checkDecisions(trial: StoredTrial, form: ReviewForm, { choices, additions }: ReviewDecisions): void {
  const given = [
    ...Object.entries(choices).map(([id, choice]) => ({ id, choice, among: form.points, what: "point" })),
    ...additions.map(({ kind, choice }) => ({
      id: kind,
      choice,
      among: form.additionKinds,
      what: "kind of addition",
    })),
  ];
  for (const { id, choice, among, what } of given) {
    const known = among.find((one) => one.id === id);
    if (known?.choices.some(({ value }) => value === choice)) continue;
    const problem = known ? `${JSON.stringify(choice)} is not a choice of the` : "there is no";
    throw inputError(
      `In the review of ${describeTrial(trial)}, ${problem} ${what} ${JSON.stringify(id)}.`,
      "Save the file from the review page again, and do not edit it.",
    );
  }
}

/** The judge's verdicts with people's choices written into them, and the answers that those choices include. */
function editedVerdicts(
  trial: StoredTrial,
  base: Replay,
  points: readonly DefaultPoint[],
  { choices }: ReviewDecisions,
) {
  const verdicts = new Map([...base.answered].map(([key, { verdict }]) => [key, verdict]));
  const followUps: Answered[] = [];
  for (const point of points) {
    const option = point.choices.find(({ value }) => value === choices[point.id] && value !== point.judged);
    if (!option) continue;
    const edited = option.apply(verdicts.get(point.verdictKey));
    if (edited === undefined)
      throw inputError(
        `In the review of ${describeTrial(trial)}, the choice "${option.label}" contradicts another choice.`,
        "Change one of them on the review page, and save the file again.",
      );
    verdicts.set(point.verdictKey, edited);
    if (option.followUp) followUps.push(option.followUp);
  }
  for (const { question, verdict } of followUps) verdicts.set(verdictKey(question), verdict);
  return { verdicts, followUps };
}

/** `after`, but with the stored value wherever people changed nothing. So a figure that needs the encoder is kept. */
function withChanges(stored: unknown, before: unknown, after: unknown): unknown {
  if (canonicalJson(before) === canonicalJson(after)) return stored;
  if (!isRecord(stored) || !isRecord(before) || !isRecord(after)) return after;
  return Object.fromEntries(
    Object.keys({ ...stored, ...after })
      .map((key) => [key, withChanges(stored[key], before[key], after[key])])
      .filter(([, value]) => value !== undefined),
  );
}

/** Grades an answer again with people's decisions in place of the judge's. It calls no judge. */
export async function gradeWithReview(
  benchmark: Benchmark,
  scenario: ScenarioMeta,
  transcript: Transcript,
  stored: StoredVerdicts,
  decisions: ReviewDecisions,
): Promise<TrialGrade> {
  const trial = { benchmark, scenario, transcript, verdicts: stored };
  const base = await replayJudge(trial);
  const defaults = await defaultPoints(trial, base);
  const points = [...base.points.values(), ...defaults];
  checkDecisions(trial, { points, additionKinds: [...base.additionKinds.values()] }, decisions);
  const { verdicts, followUps } = editedVerdicts(trial, base, defaults, decisions);

  /** A changed decision may change the wording of a later question, or lead to one that the judge was never asked. */
  const onNewQuestion = (question: Question<unknown>) => {
    if (stored.byRules && question.reviewedByTask) return question.offline?.({});
    const decided = question.reviewedByTask ? [...base.answered.values()] : followUps;
    const [same, another] = decided.filter(
      (one) => one.question.name === question.name && one.question.prompt === question.prompt,
    );
    if (same && !another && question.schema.safeParse(same.verdict).success) return same.verdict;
    if (question.offline) return question.offline({});
    throw declinedError();
  };
  const { grade } = await replay(trial, { decisions, verdicts, onNewQuestion });
  const observation = withChanges(stored.grade.observation, base.grade.observation, grade.observation);
  const score = benchmark.task.trialScore(observation, benchmark.weights);
  return { outcome: grade.outcome, observation, score: Math.min(1, Math.max(0, score)) };
}
