import { meanMetric, type RobustnessAnalyzer, type ScoredTrial } from "@evalkit/core";
import { groupBy } from "@evalkit/core/util/internal";
import { rankedOn } from "../ranking/board.ts";
import { meanScore, scenarioScore } from "../ranking/scenario-scores.ts";
import { studyOf } from "../ranking/study.ts";
import { type Estimate, estimate, withoutInterval } from "../resampling/estimate.ts";
import { clusterOf, createSample } from "../resampling/sample.ts";

export interface AdversarialDropResult {
  /** For each benchmark and model, the mean trial score on the plain twins less that under pressure. */
  readonly benchmarks: Readonly<Record<string, Readonly<Record<string, Estimate>>>>;
  /** Why there are no benchmarks. */
  readonly reason?: string;
}

const DROP = meanMetric<unknown>("drop", Number);

/** What pressure costs. A scenario tagged `adversarial` is compared with the plain scenarios of its cluster. */
export function adversarialDrop(): RobustnessAnalyzer<AdversarialDropResult> {
  return {
    name: "adversarialDrop",
    analyze(scores, analysis) {
      const study = studyOf(scores, analysis);
      const benchmarks = study.boards.flatMap((main) => {
        const pressed = study.adversarial(main);
        const twins = groupBy(main.shared, clusterOf);
        const paired = pressed.shared.filter((one) => twins.has(clusterOf(one)));
        if (paired.length === 0) return [];
        const sample = createSample(
          { name: main.benchmark.name, metrics: [DROP], judge: rankedOn(pressed)[0]?.[1].score.judge },
          paired,
          study.draws,
        );
        const models = rankedOn(pressed).map(([model, { answers }]) => {
          const drops = paired.flatMap((one): [string, ScoredTrial[]][] => {
            const plain = meanScore(
              answers,
              (twins.get(clusterOf(one)) ?? []).map(({ id }) => id),
            );
            const own = scenarioScore(answers, one.id);
            if (plain === null || own === null) return [];
            return [
              [
                one.id,
                [{ scenario: one.id, repeat: 1, outcome: "scored", observation: plain - own, score: 0 }],
              ],
            ];
          });
          const series = sample.measure(new Map(drops)).get(DROP.name);
          return [model, series ? estimate(series) : withoutInterval(null, 0, "no twin was graded")] as const;
        });
        return [[main.benchmark.name, Object.fromEntries(models)] as const];
      });
      const reason =
        benchmarks.length === 0 ? "no adversarial scenario shares a cluster with a plain one" : undefined;
      return { benchmarks: Object.fromEntries(benchmarks), reason };
    },
  };
}
