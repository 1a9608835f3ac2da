import { z } from "zod";
import { type Appender, openAppender } from "../io/json-lines.ts";
import { runFolderPaths } from "./layout.ts";
import { forEachRow } from "./read.ts";
import { guessedSchema, usageSchema } from "./records.ts";
import { storedId } from "./stored-secrets.ts";

const judge = storedId;
const lineSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("call"),
    judge,
    usage: usageSchema.optional(),
    guessed: guessedSchema.optional(),
    milliseconds: z.number(),
  }),
  z.object({ type: z.literal("cached"), judge }),
  z.object({ type: z.literal("verdict"), judge, key: z.string(), text: z.string() }),
]);
type JudgeLine = z.output<typeof lineSchema>;

/** What a run's judges were paid for. */
export interface JudgeLog {
  write(line: JudgeLine): void;
  /** A verdict from an earlier sitting of this run. */
  recall(judge: string, key: string): string | undefined;
  close(): void;
}

/** Those of unfinished trials are the latest, so memory need not grow with the run. */
const MOST_RECALLED = 20_000;

export function forEachJudgeLine(dir: string, visit: (line: JudgeLine) => unknown): Promise<void> {
  return forEachRow(runFolderPaths(dir).judgeCalls, lineSchema, visit);
}

export async function openJudgeLog(dir: string, recall: boolean): Promise<JudgeLog> {
  let [older, newer] = [new Map<string, string>(), new Map<string, string>()];
  if (recall) {
    await forEachJudgeLine(dir, (line) => {
      if (line.type !== "verdict") return;
      if (newer.size === MOST_RECALLED) [older, newer] = [newer, new Map()];
      newer.set(`${line.key} ${line.judge}`, line.text);
    });
  }
  let file: Appender<JudgeLine> | undefined;
  let closed = false;
  return {
    write(line) {
      // A plugin may leave a question unawaited, and the folder is no longer ours by the time it is answered.
      if (closed) return;
      file ??= openAppender(runFolderPaths(dir).judgeCalls);
      file.append(line);
    },
    recall: (name, key) => newer.get(`${key} ${name}`) ?? older.get(`${key} ${name}`),
    close() {
      closed = true;
      file?.close();
    },
  };
}
