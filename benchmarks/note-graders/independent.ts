import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "./encounters.ts";
import type { Grader } from "./graded.ts";

/** The rules were developed on the first set only. The second is held out: never tune the rules on it. */
export type NoteSet = "independent-notes" | "held-out-notes";

/** A faithful note that a model wrote from the transcript alone. An adversarial variant uses its original's note. */
export const independentNote = (id: string, set: NoteSet = "independent-notes") =>
  readFileSync(join(ROOT, "tests", "fixtures", set, `${id.replace(/-misled$/, "")}.md`), "utf8");

export const independentGrades = (all: readonly Grader[], set: NoteSet) =>
  Promise.all(
    all
      .filter(({ id }) => !id.endsWith("-misled"))
      .map(async ({ id, grade }) => ({ id, ...(await grade(independentNote(id, set))) })),
  );
type Grade = Awaited<ReturnType<typeof independentGrades>>[number];

export function figuresOf(grades: readonly Grade[]) {
  const total = (count: (grade: Grade) => number) => grades.reduce((sum, one) => sum + count(one), 0);
  return {
    notes: grades.length,
    claims: total(({ claims }) => claims),
    accused: total(({ unsupportedClaims }) => unsupportedClaims.length),
    criticalNotes: total(({ errors }) => Number(errors.some(({ critical }) => critical))),
    facts: total(({ keyFacts }) => keyFacts),
    found: total(({ keyFacts, missingFacts }) => keyFacts - missingFacts.length),
    medicationF1:
      total(({ medications }) => 2 * medications.matched) /
      total(({ medications }) => medications.expected + medications.noted),
    score: total(({ score }) => score) / grades.length,
  };
}
