import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { replaceFile, replaceJson } from "../io/atomic-write.ts";
import { openAppender } from "../io/json-lines.ts";
import { lockFolder } from "../io/lock.ts";
import { withStorageErrors } from "../io/storage-errors.ts";
import { displayPath } from "../io/text-file.ts";
import { EvalkitError, inputError } from "../util/errors.ts";
import { resumeDifferences } from "./differences.ts";
import { runFolderPaths } from "./layout.ts";
import { forEachTranscriptLine, type RunDescription, readRun } from "./read.ts";
import { type CallRecord, type GradeRecord, type TranscriptLine, type TrialId, trialKey } from "./records.ts";

/** The record of a run, as the engine sees it. */
export interface Journal {
  isGraded(trial: TrialId): boolean;
  /** The calls that an earlier attempt at the trial has already paid for. */
  earlierCalls(trial: TrialId): readonly CallRecord[];
  writeTranscript(line: TranscriptLine): void;
  writeGrade(grade: GradeRecord): void;
  writeResults(results: object): void;
  close(): void;
}

/** What a run leaves if it is killed before it has a manifest. It has called nothing, and cannot be resumed. */
const FALSE_START = /^(?:lock|lock\.turn|scenarios\.jsonl(?:\.partial)?|manifest\.json\.partial)$/;

export function refuseUsedFolder(dir: string): void {
  const found = withStorageErrors(dir, () => statSync(dir, { throwIfNoEntry: false }));
  if (!found) return;
  const names = found.isDirectory() ? readdirSync(dir) : [dir];
  // Without a lock beside it, a scenarios.jsonl may be the user's own.
  const isOurs = names.length === 0 || names.some((name) => name.startsWith("lock"));
  if (isOurs && names.every((name) => FALSE_START.test(name))) return;
  throw inputError(
    `${displayPath(dir)} already exists, and evalkit never overwrites a run folder.`,
    "Add --resume to continue the run in it, or name another folder with --out.",
  );
}

async function takeOver(dir: string, next: RunDescription) {
  const stored = await readRun(dir);
  const differences = resumeDifferences(stored, next);
  if (differences.length > 0) {
    throw inputError(
      `Cannot resume ${displayPath(dir)}, which was run with another config:\n  ${differences.join("\n  ")}`,
      stored.manifest.grades.sets.length > 1
        ? "The run was rescored, so use the judge and the weights of its last rescore, or start a new run."
        : "Undo the change, or start a new run: it reuses cached replies.",
    );
  }
  const graded = new Set([...stored.grades].flatMap(([key, grade]) => ("score" in grade ? key : [])));
  const calls = new Map<string, CallRecord[]>();
  await forEachTranscriptLine(dir, (line) => {
    const key = trialKey(line);
    if (line.type === "call" && !graded.has(key)) calls.set(key, [...(calls.get(key) ?? []), line]);
  });
  const { createdAt, grades } = stored.manifest;
  const models = next.manifest.models.map((model) => {
    const earlier = stored.manifest.models.find(({ name }) => name === model.name)?.origins ?? [];
    return { ...model, origins: [...new Set([...earlier, ...model.origins])] };
  });
  return { graded, calls, manifest: { ...next.manifest, models, createdAt, grades } };
}

/** Starts a run folder, or continues one. It stays locked until the journal is closed. */
export async function openJournal(dir: string, run: RunDescription, resume: boolean): Promise<Journal> {
  const files = runFolderPaths(dir);
  withStorageErrors(dir, () => mkdirSync(dir, { recursive: true }));
  const unlock = lockFolder(dir);
  try {
    if (!resume) refuseUsedFolder(dir);
    const earlier = resume ? await takeOver(dir, run) : undefined;
    const manifest = earlier?.manifest ?? run.manifest;
    const scenarios = [...run.scenarios].flatMap(([benchmark, all]) =>
      all.map((scenario) => `${JSON.stringify({ benchmark, scenario })}\n`),
    );
    replaceFile(files.scenarios, scenarios.join(""));
    replaceJson(files.manifest, manifest);
    // Transcripts may hold patient data. Someone who wants a run in git deletes this.
    if (!resume) replaceFile(files.gitignore, "*\n");
    // They describe the journals as they were, and must not outlive a crash from here on.
    rmSync(files.results, { force: true });
    const transcripts = openAppender<TranscriptLine>(files.transcripts);
    const grades = openAppender<GradeRecord>(files.grades(manifest.grades.current));
    return {
      isGraded: (trial) => earlier?.graded.has(trialKey(trial)) ?? false,
      earlierCalls: (trial) => earlier?.calls.get(trialKey(trial)) ?? [],
      writeTranscript: transcripts.append,
      writeGrade: grades.append,
      writeResults: (results) => replaceJson(files.results, results),
      close() {
        transcripts.close();
        grades.close();
        unlock();
      },
    };
  } catch (error) {
    // A start that found the disk full leaves an empty folder, which can be used again.
    if (EvalkitError.is(error, "storage") && !existsSync(files.manifest))
      rmSync(files.scenarios, { force: true });
    unlock();
    throw error;
  }
}
