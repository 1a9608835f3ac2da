import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { runFolderPaths } from "../run-folder/layout.ts";
import { inputError, systemCode } from "../util/errors.ts";
import { withStorageErrors } from "./json-lines.ts";
import { displayPath } from "./text-file.ts";

/** A container gives each run the same process id, so our own id in a lock proves nothing by itself. */
const heldHere = new Set<string>();

const TURN_WAIT_MS = 20;
/** A turn takes microseconds, so after this many waits its holder was killed in it. */
const MOST_TURN_WAITS = 150;

function readIfThere(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** On Linux: fields 3 and 22 of proc_pid_stat(5), which tell a live process from a zombie or a reused id. */
function statusOf(pid: number) {
  const fields = readIfThere(`/proc/${pid}/stat`)
    .replace(/^.*\) /s, "")
    .split(" ");
  return { isZombie: fields[0] === "Z", startedAt: fields[19] ?? "" };
}

export function isAlive(pid: number, startedAt = ""): boolean {
  const now = statusOf(pid);
  if (now.isZombie || (startedAt && now.startedAt && startedAt !== now.startedAt)) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
}

function refuseIfHeld(dir: string, path: string): void {
  const [owner = "", startedAt = ""] = readIfThere(path).split(/\r?\n/);
  const [pid, host] = owner.trim().split(" on ");
  if (!host) return;
  const here = Number(pid) === process.pid;
  if (host === hostname() && !(here ? heldHere.has(path) : isAlive(Number(pid), startedAt))) return;
  throw inputError(
    `${displayPath(dir)} is being written by process ${owner.trim()}.`,
    `Wait for it to end. If it has ended, delete ${displayPath(path)}.`,
  );
}

/** Without turns, two processes could both find a lock dead, and both take it. */
function inTurn(path: string, work: () => void): void {
  for (let waits = 0; waits < MOST_TURN_WAITS; waits++) {
    try {
      mkdirSync(path);
      break;
    } catch (error) {
      if (systemCode(error) !== "EEXIST") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, TURN_WAIT_MS);
    }
  }
  try {
    work();
  } finally {
    rmSync(path, { recursive: true, force: true });
  }
}

/** Lets one process write a run folder at a time, and takes over from a dead one. Gives the release. */
export function lockFolder(dir: string): () => void {
  const path = runFolderPaths(dir).lock;
  const release = () => {
    heldHere.delete(path);
    rmSync(path, { force: true });
  };
  withStorageErrors(path, () =>
    inTurn(`${path}.turn`, () => {
      refuseIfHeld(dir, path);
      try {
        release();
        writeFileSync(path, `${process.pid} on ${hostname()}\n${statusOf(process.pid).startedAt}\n`);
      } catch (error) {
        release();
        throw error;
      }
    }),
  );
  heldHere.add(path);
  return release;
}
