import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { EvalkitError, inputError, systemCode } from "../util/errors.ts";
import { withStorageErrors } from "./storage-errors.ts";
import { displayPath } from "./text-file.ts";

/** A container gives each run the same process id, so our own id in a lock file does not prove that we hold it. */
const heldByThisProcess = new Set<string>();

/** The process id, the host and the start time. Older ledger locks have the form "PID HOST UUID". */
const OWNER = /^\s*(?<pid>\d+) (?:on (?<host>[^\r\n]+)\s*(?<startedAt>\d*)|(?<olderHost>\S+) )/;

const TURN_WAIT_MS = 20;
/** A turn takes microseconds. After this many waits, the process whose turn it is must have been killed. */
const MAX_TURN_WAITS = 150;
/** A file is locked for milliseconds, so a lock this old is abandoned, whichever machine wrote it. */
const FILE_LOCK_EXPIRY_MS = 30_000;

function readOrEmpty(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** On Linux, fields 3 and 22 of proc_pid_stat(5) tell a running process from a zombie or from a reused id. */
function processStatus(pid: number) {
  const fields = readOrEmpty(`/proc/${pid}/stat`)
    .replace(/^.*\) /s, "")
    .split(" ");
  return { isZombie: fields[0] === "Z", startedAt: fields[19] ?? "" };
}

function isRunning(pid: number, startedAt: string): boolean {
  const status = processStatus(pid);
  if (status.isZombie || (startedAt && status.startedAt && startedAt !== status.startedAt)) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
}

function isHeld(lock: string, expiryMs?: number): boolean {
  const file = statSync(lock, { throwIfNoEntry: false });
  if (!file || (expiryMs !== undefined && Date.now() - file.mtimeMs > expiryMs)) return false;
  const owner = OWNER.exec(readOrEmpty(lock))?.groups;
  // Its owner may be about to write its name. Waiting for that is safe only if the lock expires.
  if (!owner) return expiryMs !== undefined;
  // We cannot see the processes of another machine.
  if ((owner.host?.trim() ?? owner.olderHost) !== hostname()) return true;
  const pid = Number(owner.pid);
  return pid === process.pid ? heldByThisProcess.has(resolve(lock)) : isRunning(pid, owner.startedAt ?? "");
}

/** Runs `work` in one process at a time. Otherwise two could both find a lock abandoned, and both take it. */
function inTurn<Result>(lock: string, work: () => Result): Result {
  const turn = `${lock}.turn`;
  for (let waits = 0; waits < MAX_TURN_WAITS; waits++) {
    try {
      mkdirSync(turn);
      break;
    } catch (error) {
      if (systemCode(error) !== "EEXIST") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, TURN_WAIT_MS);
    }
  }
  try {
    return work();
  } finally {
    rmSync(turn, { recursive: true, force: true });
  }
}

/** Takes a lock that is free or abandoned, and returns the function that releases it. */
function tryLock(lock: string, expiryMs?: number): (() => void) | undefined {
  const key = resolve(lock);
  const release = () => {
    heldByThisProcess.delete(key);
    rmSync(key, { force: true });
  };
  const take = () => {
    if (isHeld(lock, expiryMs)) return undefined;
    release();
    try {
      const owner = `${process.pid} on ${hostname()}\n${processStatus(process.pid).startedAt}\n`;
      writeFileSync(lock, owner, { flag: "wx" });
    } catch (error) {
      // Older versions take a ledger's lock without waiting for a turn.
      if (systemCode(error) === "EEXIST") return undefined;
      release();
      throw error;
    }
    heldByThisProcess.add(key);
    return release;
  };
  return withStorageErrors(lock, () => inTurn(lock, take));
}

export const folderLockPath = (dir: string) => join(dir, "lock");

/** Locks a folder for a long job, or fails at once if it is in use. Returns the function that unlocks it. */
export function lockFolder(dir: string): () => void {
  const lock = folderLockPath(dir);
  const release = tryLock(lock);
  if (release) return release;
  const [owner = ""] = readOrEmpty(lock).split("\n");
  throw inputError(
    `${displayPath(dir)} is being written by ${owner ? `process ${owner.trim()}` : "another process"}.`,
    `Wait for it to end. If it has ended, delete ${displayPath(lock)}.`,
  );
}

/** Locks a file for one short change. It waits for other writers, so that none of them loses a change. */
export async function withFileLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const lock = `${path}.lock`;
  const deadline = Date.now() + 2 * FILE_LOCK_EXPIRY_MS;
  while (Date.now() < deadline) {
    const release = tryLock(lock, FILE_LOCK_EXPIRY_MS);
    if (release) return work().finally(release);
    await sleep(5 + Math.random() * 20);
  }
  throw new EvalkitError("storage", `${displayPath(path)} is being written by another process.`, {
    hint: `Try again. If none is running, delete ${displayPath(lock)}.`,
  });
}
