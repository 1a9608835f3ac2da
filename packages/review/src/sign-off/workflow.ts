// What only the `sign-off` command needs. It loads the report, so import it when it is used.
export { renderSignOffPage } from "./build-page.ts";
export { importSignOffFiles } from "./import-files.ts";
export { loadConfiguredScenarios } from "./scenarios.ts";
