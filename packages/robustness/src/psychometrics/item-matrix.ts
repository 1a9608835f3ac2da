import { sum } from "@evalkit/stats/internal";
import { type BenchmarkRanking, rankedModels } from "../ranking/benchmark-ranking.ts";
import { scenarioScore } from "../ranking/scenario-scores.ts";

/**
 * Mean trial scores, with a row for each ranked model and a column for each item. An item is a list of shared
 * scenarios, whose scores are added. Human arms are left out, because they did not answer every scenario.
 */
export function itemMatrix(ranking: BenchmarkRanking, items: readonly (readonly string[])[]): number[][] {
  const rows = rankedModels(ranking)
    .filter(([, { isHumanArm }]) => !isHumanArm)
    .map(([, { answers }]) => items.map((ids) => sum(ids.map((id) => scenarioScore(answers, id) ?? 0))));
  // Rows are sorted by score, so that not even rounding error depends on the models' names.
  const byFirstDifference = (a: number[], b: number[]) =>
    a.map((score, at) => score - (b[at] ?? 0)).find(Boolean) ?? 0;
  return rows.sort(byFirstDifference);
}
