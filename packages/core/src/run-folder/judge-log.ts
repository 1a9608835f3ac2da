import { z } from "zod";
import { type Appender, openAppender, refuseLink } from "../io/json-lines.ts";
import { forEachRow } from "./journal-rows.ts";
import { runFolderPaths } from "./layout.ts";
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

/** A resumed run needs only the verdicts of its unfinished trials, which are the latest. This bounds its memory. */
const MAX_VERDICTS = 20_000;

/** Gives the numbers of the damaged lines. */
export function forEachJudgeLine(dir: string, visit: (line: JudgeLine) => unknown): Promise<number[]> {
  return forEachRow(runFolderPaths(dir).judgeCalls, lineSchema, visit);
}

/** The journal of the judges' calls and verdicts. It writes only between `open` and `close`. */
export class JudgeLog {
  #path: string | undefined;
  #file: Appender<JudgeLine> | undefined;
  #olderVerdicts = new Map<string, string>();
  #newerVerdicts = new Map<string, string>();

  async open(dir: string, { resume }: { resume: boolean }): Promise<void> {
    this.#path = runFolderPaths(dir).judgeCalls;
    // The file is opened at the first call, which is too late to refuse it.
    refuseLink(this.#path);
    if (!resume) return;
    await forEachJudgeLine(dir, (line) => {
      if (line.type !== "verdict") return;
      if (this.#newerVerdicts.size === MAX_VERDICTS) {
        this.#olderVerdicts = this.#newerVerdicts;
        this.#newerVerdicts = new Map();
      }
      this.#newerVerdicts.set(`${line.key} ${line.judge}`, line.text);
    });
  }

  write(line: JudgeLine): void {
    // A plugin may leave a question unawaited, and its answer may come after the folder has been unlocked.
    if (this.#path === undefined) return;
    this.#file ??= openAppender(this.#path);
    this.#file.append(line);
  }

  /** A verdict that was paid for before the run was resumed. */
  earlierVerdict(name: string, key: string): string | undefined {
    return this.#newerVerdicts.get(`${key} ${name}`) ?? this.#olderVerdicts.get(`${key} ${name}`);
  }

  close(): void {
    this.#path = undefined;
    this.#file?.close();
  }
}
