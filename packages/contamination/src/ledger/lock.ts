import { randomUUID } from "node:crypto";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { EvalkitError } from "@evalkit/core";
import { displayPath, isAlive, withStorageErrors } from "@evalkit/core/io/internal";
import { systemCode } from "@evalkit/core/util/internal";

/** A write takes milliseconds, so a lock this old has no live owner, on whatever machine it was. */
const ABANDONED_MS = 30_000;
const LONGEST_WAIT_MS = 2 * ABANDONED_MS;

function create(path: string): boolean {
  return withStorageErrors(path, () => {
    try {
      writeFileSync(path, `${process.pid} ${hostname()} ${randomUUID()}`, { flag: "wx" });
      return true;
    } catch (error) {
      if (systemCode(error) === "EEXIST") return false;
      throw error;
    }
  });
}

function isAbandoned(path: string): boolean {
  try {
    const owner = readFileSync(path, "utf8");
    const [pid, host] = owner.split(" ");
    const gone = host === hostname() && !isAlive(Number(pid));
    // Its owner may have released it and ended since it was read, and the lock be another's by now.
    return (
      (gone || Date.now() - statSync(path).mtimeMs > ABANDONED_MS) && readFileSync(path, "utf8") === owner
    );
  } catch {
    return false;
  }
}

/** Under a lock of its own, or a second waiter could remove the lock that the first has just taken. */
function removeIfAbandoned(lock: string): void {
  if (!isAbandoned(lock)) return;
  const guard = `${lock}.takeover`;
  if (isAbandoned(guard)) rmSync(guard, { force: true });
  if (!create(guard)) return;
  if (isAbandoned(lock)) rmSync(lock, { force: true });
  rmSync(guard, { force: true });
}

/** Waits for its turn at `path`, so that two writers both keep their changes. */
export async function withLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const lock = `${path}.lock`;
  const started = Date.now();
  while (!create(lock)) {
    if (Date.now() - started > LONGEST_WAIT_MS) {
      throw new EvalkitError("storage", `${displayPath(path)} is being written by another process.`, {
        hint: `Try again. If none is running, delete ${displayPath(lock)}.`,
      });
    }
    removeIfAbandoned(lock);
    await sleep(5 + Math.random() * 20);
  }
  try {
    return await work();
  } finally {
    rmSync(lock, { force: true });
  }
}
