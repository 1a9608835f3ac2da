// For evalkit's own packages. Every run's results load this, so it must not load the report.
export { countSignOffs } from "./counts.ts";
export { readDecisions, signOffPath } from "./file.ts";
export type { SignOffImport } from "./import-files.ts";
export { stateReader } from "./state.ts";
export { listSignOffs, type ScenarioSignOff } from "./status.ts";
