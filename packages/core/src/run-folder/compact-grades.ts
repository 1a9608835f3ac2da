import { redact } from "../calls/secrets.ts";
import type { GradeRecord } from "./records.ts";

/** Long observations seldom recur, and remembering them would cost more than it saves. */
const MAX_JSON_LENGTH = 500;
const MAX_OBSERVATIONS = 10_000;

/** Makes the grades of one journal share their names, errors and equal observations, which halves their memory. */
export function gradeCompactor(): (grade: GradeRecord) => GradeRecord {
  const names = new Map<string, string>();
  const observations = new Map<string, unknown>();
  const errors = new Map<string, string>();
  return (grade) => {
    for (const field of ["model", "benchmark", "scenario", "outcome"] as const) {
      const known = names.get(grade[field]);
      if (known === undefined) names.set(grade[field], grade[field]);
      else (grade as Record<typeof field, string>)[field] = known;
    }
    if ("error" in grade) {
      // An older evalkit did not mask the keys in the errors of a rescore.
      const masked = errors.get(grade.error) ?? redact(grade.error);
      errors.set(grade.error, masked);
      grade.error = masked;
    }
    if (!("observation" in grade) || typeof grade.observation !== "object") return grade;
    const json = JSON.stringify(grade.observation);
    if (json.length > MAX_JSON_LENGTH) return grade;
    if (observations.has(json)) grade.observation = observations.get(json);
    else if (observations.size < MAX_OBSERVATIONS) observations.set(json, grade.observation);
    return grade;
  };
}
