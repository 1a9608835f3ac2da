import {
  type Benchmark,
  type Choice,
  type Decision,
  EvalkitError,
  type Judge,
  type Question,
  type ScenarioMeta,
} from "@evalkit/core";
import { decisionsOf, gradeTranscript, questionKey, scenarioFinder } from "@evalkit/core/grading/internal";
import { forEachFinishedTrial, type StoredRun } from "@evalkit/core/run-folder/internal";
import { byCodeUnit, hashOf } from "@evalkit/core/util/internal";

/** One question that a judge is asked, with each thing that it decides under an id that tells nothing. */
export interface LabelQuestion {
  readonly key: string;
  readonly question: Question<unknown>;
  readonly items: readonly { readonly id: string; readonly decision: Decision<unknown> }[];
}

export const showChoice = (choice: Choice) =>
  typeof choice === "boolean" ? (choice ? "yes" : "no") : String(choice);

/**
 * The questions that grading a run puts to a judge, found without calling one. A task that needs one verdict to
 * ask the next is given the offline rule's.
 */
export async function collectJudgeQuestions(
  run: StoredRun,
  benchmarks: readonly Benchmark[],
  include: (benchmark: string, scenario: ScenarioMeta) => boolean,
): Promise<LabelQuestion[]> {
  const found = new Map<string, Question<unknown>>();
  const listener: Judge = {
    id: "listener",
    async ask(question) {
      found.set(questionKey(question), question);
      if (question.offline) return question.offline({});
      throw new EvalkitError("declined", "It only listens.");
    },
  };
  const baselines = new Set(run.manifest.models.flatMap(({ name, baseline }) => (baseline ? name : [])));
  const scenarioOf = scenarioFinder(run);
  await forEachFinishedTrial(run.dir, async ({ id, transcript }) => {
    const [benchmark, scenario] = [
      benchmarks.find(({ name }) => name === id.benchmark),
      scenarioOf(id.benchmark, id.scenario),
    ];
    if (!benchmark || !scenario || baselines.has(id.model) || !include(id.benchmark, scenario)) return;
    // The grade is not wanted, so nor is its failure.
    await gradeTranscript(benchmark, scenario, transcript, { judge: listener }).catch(() => {});
  });
  return [...found]
    .sort(([a], [b]) => byCodeUnit(a, b))
    .map(([key, question]) => ({
      key,
      question,
      // A letter first, or a spreadsheet would take some for numbers.
      items: decisionsOf(question).map((decision) => ({
        id: `i${hashOf([key, decision.key]).slice(0, 12)}`,
        decision,
      })),
    }))
    .filter(({ items }) => items.length > 0);
}
