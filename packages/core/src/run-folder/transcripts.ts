import type { Transcript } from "../contracts/task.ts";
import { forEachRow } from "./journal-rows.ts";
import { runFolderPaths } from "./layout.ts";
import {
  type CallRecord,
  type TranscriptLine,
  type TrialId,
  toTranscript,
  transcriptLineSchema,
  trialKey,
} from "./records.ts";

export interface FinishedTrial {
  readonly id: TrialId;
  readonly participant: string | undefined;
  readonly calls: readonly CallRecord[];
  readonly transcript: Transcript;
}

const MAX_VISITS_AT_ONCE = 256;

/** Streams the transcript journal, which can be far larger than memory. Gives the numbers of the damaged lines. */
export function forEachTranscriptLine(
  dir: string,
  visit: (line: TranscriptLine, number: number, damagedSoFar: number) => unknown,
): Promise<number[]> {
  return forEachRow(runFolderPaths(dir).transcripts, transcriptLineSchema, visit);
}

/**
 * Adds a call to a trial's calls so far, in place. A call that follows a lost one is left out, since a resumed run
 * makes both again. Gives false in that case.
 */
export function addCall(calls: CallRecord[], call: CallRecord): boolean {
  const { index, helper, turn } = call;
  if (index === undefined && turn !== calls.filter((other) => other.helper === helper).length + 1) {
    // Older journals have no index, so it is not known which call was lost.
    calls.length = 0;
    return false;
  }
  if (index !== undefined && index > calls.length) return false;
  calls.splice(index ?? calls.length, Infinity, call);
  return true;
}

interface UnfinishedTrial {
  readonly calls: CallRecord[];
  /** A line of its transcript is known to be lost. */
  isDamaged: boolean;
  /** How many of the journal's lines before its last call are damaged. */
  damagedBeforeLastCall: number;
}

/**
 * Visits each trial whose conversation ended and whose transcript is whole, once, and several at a time. It stops at
 * the first error. It gives the other trials, by `trialKey`, and whether the journal has a damaged line.
 */
export async function forEachFinishedTrial(dir: string, visit: (trial: FinishedTrial) => Promise<void>) {
  const unfinished = new Map<string, UnfinishedTrial>();
  const finished = new Set<string>();
  const visits = new Set<Promise<void>>();
  const errors: unknown[] = [];

  const readLine = (line: TranscriptLine, _number: number, damagedSoFar: number) => {
    if (errors.length > 0) throw errors[0];
    const key = trialKey(line);
    if (finished.has(key)) return undefined;
    const trial = unfinished.get(key) ?? { calls: [], isDamaged: false, damagedBeforeLastCall: 0 };
    unfinished.set(key, trial);
    const { calls } = trial;
    if (line.type === "call") {
      trial.isDamaged = (trial.isDamaged && line.index === undefined) || !addCall(calls, line);
      trial.damagedBeforeLastCall = damagedSoFar;
      return undefined;
    }
    // Older journals do not count a trial's calls, so any damaged line after its last call may have been one more.
    const mayLackLastCall = damagedSoFar > trial.damagedBeforeLastCall;
    trial.isDamaged =
      line.calls === undefined ? trial.isDamaged || mayLackLastCall : line.calls !== calls.length;
    if (trial.isDamaged) return undefined;
    unfinished.delete(key);
    finished.add(key);
    const { model, benchmark, scenario, repeat, participant, events } = line;
    const id = { model, benchmark, scenario, repeat };
    const work = visit({ id, participant, calls, transcript: toTranscript(calls, events) })
      .catch((error: unknown) => void errors.push(error))
      .finally(() => visits.delete(work));
    return visits.add(work).size >= MAX_VISITS_AT_ONCE ? Promise.race(visits) : undefined;
  };

  const damagedLines = await forEachTranscriptLine(dir, readLine).finally(() => Promise.all(visits));
  if (errors.length > 0) throw errors[0];
  return { finished, unfinished, hasDamagedLines: damagedLines.length > 0 };
}
