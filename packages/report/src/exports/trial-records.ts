import type { Transcript } from "@evalkit/core";
import { forEachFinishedTrial, type GradeRecord, trialKey } from "@evalkit/core/run-folder/internal";
import type { Report } from "../report.ts";
import { graveCheck } from "../trials/order.ts";

function recordOf(report: Report, grade: GradeRecord, graveError: boolean, transcript?: Transcript) {
  const { model, benchmark, scenario, repeat, outcome } = grade;
  const { tier, specialty, withheld, scenario: open } = report.caseOf(grade);
  const graded = "score" in grade ? grade : undefined;
  return {
    ...{ model, benchmark, scenario, repeat, participant: graded?.participant, tier, specialty, outcome },
    score: graded?.score ?? null,
    // Only its plugin can tell.
    graveError: report.plugins.has(benchmark) ? graveError : null,
    apart: report.whyApart(grade),
    withheld,
    title: open?.title,
    error: "error" in grade && report.withheld.size === 0 ? grade.error : undefined,
    observation: open && graded?.observation,
    messages: open && transcript?.messages,
  };
}
export type TrialRecord = ReturnType<typeof recordOf>;

/** Every finished trial, with its text where that may be shown, in the journal's order so that none is held. */
export async function forEachTrialRecord(
  report: Report,
  visit: (record: TrialRecord) => Promise<void>,
): Promise<void> {
  const isGrave = graveCheck(report);
  const waiting = new Map(report.grades);
  await forEachFinishedTrial(report.dir, async ({ id, transcript }) => {
    const grade = waiting.get(trialKey(id));
    waiting.delete(trialKey(id));
    if (grade) await visit(recordOf(report, grade, isGrave(grade), transcript));
  });
  for (const grade of waiting.values()) await visit(recordOf(report, grade, isGrave(grade)));
}
