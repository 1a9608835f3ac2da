// For evalkit's own packages, never for a plugin.
export { closedFields, decisionsOf, jsonSchemaOf } from "./decisions.ts";
export { type Graders, gradeTranscript, questionKey } from "./grade-transcript.ts";
export { type JudgedModel, openJudge } from "./open-judge.ts";
export { regrade, scenarioFinder } from "./regrade.ts";
export type {
  Addition,
  AdditionKind,
  ReviewChoice,
  ReviewDecisions,
  ReviewForm,
  ReviewPoint,
} from "./review-points.ts";
export { GradeTimeLimit } from "./time-limit.ts";
