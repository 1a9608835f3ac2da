export { latestDecisions } from "./latest-decisions.ts";
export { readSavedFile, reviewerKey } from "./read-saved-file.ts";
export { drawSample, inRandomOrder, leastSampleSize } from "./sample.ts";
export type { SavedFile } from "./saved-file.ts";
