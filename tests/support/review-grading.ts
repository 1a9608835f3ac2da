import { gradeTranscript, prepareReview, readVerdicts, scenarioFinder } from "@evalkit/core/grading/internal";
import { forEachFinishedTrial, hasScore, readRun, trialKey } from "@evalkit/core/run-folder/internal";
import { mockJudge } from "@evalkit/testing";
import { recordVerdicts } from "../../packages/core/src/grading/record-verdicts.ts";

/** Turns choices by some words of a point's question into choices by the point's id. */
export function choicesById(points, choices) {
  const entries = Object.entries(choices).map(([words, choice]) => {
    const found = points.filter(({ question }) => question.includes(words));
    if (found.length !== 1) throw new Error(`${found.length} points ask about "${words}".`);
    return [found[0].id, choice];
  });
  return Object.fromEntries(entries);
}

/** What the judge's choice at a point says about the answer, such as "grave". */
export const verdictAt = ({ choices, judged }) => choices.find(({ value }) => value === judged).verdict;

/** One graded answer, with the functions that list its points and grade it with decisions. */
function reviewable(benchmark, scenario, transcript, verdicts) {
  const prepare = () => prepareReview({ benchmark, scenario, transcript, verdicts });
  const form = async () => (await prepare()).form;
  const grade = async (decisions) => (await prepare()).grade(decisions);
  return {
    transcript,
    stored: verdicts.grade,
    form,
    grade,
    findings: async () => (await form()).points.filter(({ isFinding }) => isFinding),
    /** Takes choices as `choicesById` does. Gives the grade, with each metric's figure for this trial alone. */
    async review(choices = {}, additions = []) {
      const reviewed = await grade({ choices: choicesById((await form()).points, choices), additions });
      const figures = benchmark.metrics.map(({ name, tally, value }) => {
        const counts = tally([{ scenario: scenario.id, repeat: 1, weight: 1, ...reviewed }]);
        return [name, counts && value(counts)];
      });
      return { ...reviewed, figures: Object.fromEntries(figures) };
    },
  };
}

/** Grades one answer without a run, for a review. The default judge gives the offline rules' verdicts. */
export async function gradedAnswer(benchmark, given, answer, judge = mockJudge()) {
  const { id, ...fields } = given;
  const scenario = { id, ...benchmark.task.scenario.parse(fields) };
  const transcript = { messages: [], replies: [{ text: answer }], events: [], answer };
  const recorder = recordVerdicts(judge);
  const grade = await gradeTranscript(benchmark, scenario, transcript, { judge: recorder.judge });
  const own = recorder.kept().verdicts;
  return reviewable(benchmark, scenario, transcript, {
    judge: judge.id,
    own,
    ofScenario: new Map(),
    grade: JSON.parse(JSON.stringify(grade)),
  });
}

/** Each graded trial of a run folder, for a review. */
export async function reviewableTrials(dir, benchmarks) {
  const run = await readRun(dir);
  const finished = [];
  await forEachFinishedTrial(dir, async (trial) => {
    if (hasScore(run.grades.get(trialKey(trial.id)))) finished.push(trial);
  });
  const verdicts = await readVerdicts(
    run,
    finished.map(({ id }) => id),
  );
  const findScenario = scenarioFinder(run);
  return finished.map(({ id, transcript }) => {
    const benchmark = benchmarks.find(({ name }) => name === id.benchmark);
    return {
      ...id,
      ...reviewable(
        benchmark,
        findScenario(id.benchmark, id.scenario),
        transcript,
        verdicts.get(trialKey(id)),
      ),
    };
  });
}
