// For evalkit's own packages, never for a plugin.
export { gradingDifferences, workerDifferences } from "./differences.ts";
export { forEachFinishedTrial } from "./finished-trials.ts";
export { type Journal, openJournal, refuseUsedFolder } from "./journal.ts";
export { runFolderPaths } from "./layout.ts";
export { currentSet, type ManifestBenchmark, manifestSchema } from "./manifest.ts";
export { type MergedRun, mergeRuns } from "./merge.ts";
export {
  forEachTranscriptLine,
  type RunDescription,
  readManifest,
  readRun,
  readStoredJson,
  type StoredRun,
} from "./read.ts";
export {
  type CallRecord,
  type GradeRecord,
  replySchema,
  type TrialId,
  trialKey,
} from "./records.ts";
export { type Cost, type Spending, SpendingTally } from "./spending.ts";
