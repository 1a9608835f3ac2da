// What the choices that evalkit offers for a task have in common.
import type { Choice } from "../contracts/judge.ts";
import { hasGraveError } from "../contracts/metric.ts";
import type { ReviewChoice } from "../contracts/review.ts";
import type { TrialGrade } from "./read-verdicts.ts";
import type { StoredTrial } from "./replay.ts";

export const labelOf = (choice: Choice) =>
  typeof choice === "boolean" ? (choice ? "Yes" : "No") : String(choice);

/** For each choice's grade: grave if it adds a grave error, wrong if another scores more, and nothing if all score alike. */
export function severitiesOf(
  { benchmark, scenario }: StoredTrial,
  grades: readonly TrialGrade[],
): ReviewChoice["verdict"][] {
  const graveErrors = grades.map(
    (grade) =>
      benchmark.metrics.filter((metric) =>
        hasGraveError(metric, { scenario: scenario.id, repeat: 1, ...grade }),
      ).length,
  );
  const scores = grades.map(({ score }) => score);
  return scores.map((score, at) => {
    if ((graveErrors[at] ?? 0) > Math.min(...graveErrors)) return "grave";
    if (new Set(scores).size === 1) return undefined;
    return score < Math.max(...scores) ? "wrong" : "right";
  });
}
