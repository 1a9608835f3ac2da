import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { type ZodType, z } from "zod";
import { type ScenarioMeta, scenarioMetaSchema } from "../contracts/scenario.ts";
import { forEachLine } from "../io/json-lines.ts";
import { displayPath, readTextFile } from "../io/text-file.ts";
import { validate } from "../io/validate.ts";
import { groupBy } from "../util/collections.ts";
import { inputError } from "../util/errors.ts";
import { isRecord } from "../util/hash.ts";
import { gradeCompactor } from "./compact-grades.ts";
import { runFolderPaths } from "./layout.ts";
import { type Manifest, manifestSchema, RUN_FORMAT } from "./manifest.ts";
import {
  type GradeRecord,
  gradeSchema,
  type TranscriptLine,
  transcriptLineSchema,
  trialKey,
} from "./records.ts";
import { maskStoredResults } from "./stored-secrets.ts";

/** What a run is made of, before any call. */
export interface RunDescription {
  readonly manifest: Manifest;
  /** By benchmark name. */
  readonly scenarios: ReadonlyMap<string, readonly ScenarioMeta[]>;
}

export interface StoredRun extends RunDescription {
  readonly dir: string;
  /** The latest grade of each trial, by `trialKey`. */
  readonly grades: ReadonlyMap<string, GradeRecord>;
}

const scenarioLineSchema = z.object({ benchmark: z.string(), scenario: scenarioMetaSchema.loose() });

function parseStored(json: string, place: () => string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw inputError(`${place()}: this is damaged: it is not JSON.`, "Restore the run folder from a copy.");
  }
}

export function forEachRow<Row>(
  path: string,
  schema: ZodType<Row>,
  visit: (row: Row) => unknown,
): Promise<void> {
  return forEachLine(path, (line, number) => {
    const place = () => `${displayPath(path)}:${number}`;
    const row = parseStored(line, place);
    return visit(schema.safeParse(row).data ?? validate(schema, row, place()));
  });
}

export async function readStoredJson(path: string): Promise<unknown> {
  const json = parseStored(await readTextFile(path), () => displayPath(path));
  return path === runFolderPaths(dirname(path)).results ? maskStoredResults(json) : json;
}

export async function readManifest(dir: string): Promise<Manifest> {
  const path = runFolderPaths(dir).manifest;
  if (!existsSync(path)) {
    throw inputError(`${displayPath(dir)} is not a run folder.`, "Name a folder that holds a manifest.json.");
  }
  const manifest = await readStoredJson(path);
  if (isRecord(manifest) && typeof manifest.format === "number" && manifest.format > RUN_FORMAT) {
    throw inputError(
      `${displayPath(dir)} has run format ${manifest.format}, and this evalkit reads up to ${RUN_FORMAT}.`,
      "Update evalkit.",
    );
  }
  return validate(manifestSchema, manifest, displayPath(path));
}

/** The manifest as it was when an earlier set of grades was current. */
function withGrades(manifest: Manifest, id: number): Manifest {
  const { sets } = manifest.grades;
  const set = sets.find((one) => one.id === id);
  if (!set)
    throw inputError(
      `The run has no set of grades ${id}.`,
      `It has ${sets.map((one) => `${one.id} (${one.judge})`).join(", ")}.`,
    );
  const benchmarks = manifest.benchmarks.map((one) => ({
    ...one,
    ...set.weights?.find(({ name }) => name === one.name),
  }));
  return { ...manifest, benchmarks, grades: { sets, current: id } };
}

/** With the current set of grades, unless `gradeSet` names another. Equal observations may be one object. */
export async function readRun(dir: string, gradeSet?: number): Promise<StoredRun> {
  const files = runFolderPaths(dir);
  const stored = await readManifest(dir);
  const manifest = withGrades(stored, gradeSet ?? stored.grades.current);
  const lines: z.output<typeof scenarioLineSchema>[] = [];
  await forEachRow(files.scenarios, scenarioLineSchema, (line) => lines.push(line));
  const groups = groupBy(lines, ({ benchmark }) => benchmark);
  const scenarios = new Map(
    [...groups].map(([name, group]) => [name, group.map(({ scenario }) => scenario)]),
  );
  const lost = manifest.benchmarks.find(({ name }) => !scenarios.has(name));
  if (lost) {
    throw inputError(
      `${displayPath(files.scenarios)}: the scenarios of ${lost.name} are missing.`,
      "Restore the run folder from a copy.",
    );
  }
  const grades = new Map<string, GradeRecord>();
  const compact = gradeCompactor();
  await forEachRow(files.grades(manifest.grades.current), gradeSchema, (grade) =>
    grades.set(trialKey(grade), compact(grade)),
  );
  return { dir, manifest, scenarios, grades };
}

/** Streams the transcript journal, which can be far larger than memory. */
export function forEachTranscriptLine(dir: string, visit: (line: TranscriptLine) => unknown): Promise<void> {
  return forEachRow(runFolderPaths(dir).transcripts, transcriptLineSchema, visit);
}
