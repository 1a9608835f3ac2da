import { existsSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { failure, folder } from "../../../../tests/support/files.ts";
import { lockFolder, withFileLock } from "./lock.ts";

const DEAD = 2 ** 30;

it("refuses a locked folder at once, until it is unlocked", async () => {
  const dir = folder();
  const unlock = lockFolder(dir);
  expect(await failure(() => lockFolder(dir))).toContain(
    `written by process ${process.pid} on ${hostname()}.`,
  );
  unlock();
  lockFolder(dir)();
  expect(readdirSync(dir)).toEqual([]);
});

it("never takes a folder from another machine, however old its lock is", async () => {
  const dir = folder({ lock: `${DEAD} on elsewhere\n` });
  utimesSync(join(dir, "lock"), 0, 0);
  expect(await failure(() => lockFolder(dir))).toContain(`process ${DEAD} on elsewhere.`);
});

it.each(["", `${DEAD} on ${hostname()}\r\n`, `${process.pid} on ${hostname()}\n1\n`])(
  "takes over a folder's abandoned lock (%#)",
  (lock) => {
    const dir = folder({ lock });
    lockFolder(dir)();
    expect(readdirSync(dir)).toEqual([]);
  },
);

it.each([
  ["a running process", `${process.ppid} on ${hostname()}\n\n`],
  ["a running process of an older version", `${process.ppid} ${hostname()} 0b5e`],
  ["another machine", `${DEAD} elsewhere 0b5e`],
  ["a process that has not written its name yet", ""],
])("waits for a file that is locked by %s", async (_, owner) => {
  const path = join(folder({ "a.lock": owner }), "a");
  const work = vi.fn(async () => "done");
  const result = withFileLock(path, work);
  await sleep(60);
  expect(work).not.toHaveBeenCalled();
  rmSync(`${path}.lock`);
  expect(await result).toBe("done");
});

it.each([
  ["whose owner is dead", `${DEAD} ${hostname()} 0b5e`, new Date(Date.now() + 3_600_000)],
  ["that has expired", `${DEAD} elsewhere 0b5e`, new Date(0)],
])("takes over a file's lock %s, and releases it after a failure", async (_, owner, time) => {
  const path = join(folder({ "a.lock": owner }), "a");
  utimesSync(`${path}.lock`, time, time);
  await expect(withFileLock(path, () => Promise.reject(new Error("It ran.")))).rejects.toThrow("It ran.");
  expect(existsSync(`${path}.lock`)).toBe(false);
});
