import { existsSync } from "node:fs";
import { join } from "node:path";
import { validate } from "@evalkit/core";
import {
  displayPath,
  readTextFile,
  replaceFile,
  streamJsonLines,
  withFileLock,
} from "@evalkit/core/io/internal";
import { inertJson, inputError, isRecord, refuseLaterFormat } from "@evalkit/core/util/internal";
import { z } from "zod";
import { reviewerSchema } from "../read-saved-file.ts";

const SIGN_OFF_FORMAT = 1;
const RESTORE = "Restore it from version control.";

/** One line of the file. Each has its own version, so that the lines of two branches can be merged. */
const lineSchema = z.object({
  format: z.literal(SIGN_OFF_FORMAT),
  /** The names that the scenario ran under. They only serve to tell a stale scenario from an unseen one. */
  benchmarks: z.array(z.string()),
  scenario: z.string(),
  status: z.enum(["approved", "disputed", "skipped", "open"]),
  reviewer: reviewerSchema,
  at: z.iso.datetime({ precision: 3, error: "expected a time such as 2026-03-01T09:30:00.000Z" }),
  comment: z.string(),
  textHash: z.string().min(1),
  /** Identifies the page on which it was made. */
  page: z.string(),
});

export type Decision = Omit<z.output<typeof lineSchema>, "format">;

export const signOffPath = (dir: string) => join(dir, "sign-offs.jsonl");

async function parseDecisions(content: string, path: string): Promise<Decision[]> {
  const file = displayPath(path);
  if (/^<{7} /m.test(content))
    throw inputError(`${file} has a merge conflict.`, "Resolve it, keeping the lines of both sides.");
  const decisions: Decision[] = [];
  for await (const { number, value } of streamJsonLines([content], file, RESTORE)) {
    if (isRecord(value))
      refuseLaterFormat(`${file}:${number}: this has format`, value.format, SIGN_OFF_FORMAT);
    const { format: _format, ...decision } = validate(lineSchema, value, `${file}:${number}`);
    decisions.push(decision);
  }
  return decisions;
}

/** The decisions in these folders' files, or undefined if none has a file. A damaged line may hide a dispute, so it is an error. */
export async function readDecisions(dirs: readonly string[]): Promise<Decision[] | undefined> {
  const paths = dirs.map(signOffPath).filter((path) => existsSync(path));
  if (paths.length === 0) return undefined;
  return (
    await Promise.all(paths.map(async (path) => parseDecisions(await readTextFile(path), path)))
  ).flat();
}

/** Adds the decisions that `choose` gives, all or none. It sees the file as it is under the lock. */
export function appendDecisions(
  dir: string,
  choose: (stored: readonly Decision[]) => readonly Decision[],
): Promise<readonly Decision[]> {
  const path = signOffPath(dir);
  return withFileLock(path, async () => {
    const content = existsSync(path) ? await readTextFile(path) : "";
    const added = choose(await parseDecisions(content, path));
    const lines = added.map((one) => `${inertJson(lineSchema.parse({ format: SIGN_OFF_FORMAT, ...one }))}\n`);
    if (added.length > 0) replaceFile(path, [content.trim() && `${content.trimEnd()}\n`, ...lines]);
    return added;
  });
}
