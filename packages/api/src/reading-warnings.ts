import type { GradeRecord, MergedRun } from "@evalkit/core/run-folder/internal";
import { byCodeUnit, groupBy, plural } from "@evalkit/core/util/internal";

const WARNINGS = {
  notEnglish:
    "had a case or a reply that is not in English, and the rules that graded it read only English. Those grades may be wrong in either direction. An LLM judge replaces some of the rules: see docs/answers.md.",
  tooLong: "had a reply over the length limit, which counts as unusable. The model may be repeating itself.",
} as const;

/** Warns of the trials whose replies could not be read as usual, once for each benchmark and cause. */
export function readingWarnings({ manifest, grades }: MergedRun): string[] {
  const baselines = new Set(manifest.models.flatMap(({ name, baseline }) => (baseline ? name : [])));
  return Object.entries(WARNINGS).flatMap(([mark, warning]) => {
    const marked: GradeRecord[] = [];
    for (const grade of grades.values()) if (mark in grade && !baselines.has(grade.model)) marked.push(grade);
    return [...groupBy(marked, ({ benchmark }) => benchmark)]
      .map(([benchmark, own]) => {
        const counts = [...groupBy(own, ({ model }) => model)]
          .sort(([a], [b]) => byCodeUnit(a, b))
          .map(([model, trials]) => `${plural(trials.length, "trial")} of ${model}`);
        return `${benchmark}: ${counts.join(", ")} ${warning}`;
      })
      .sort(byCodeUnit);
  });
}
