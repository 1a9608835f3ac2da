// For evalkit's own packages, never for a plugin.
export { caseOf } from "./link-cases.ts";
export { readScoreFile, SCORE_COLUMNS } from "./score-file.ts";
export { scoreTableOf } from "./score-table.ts";
