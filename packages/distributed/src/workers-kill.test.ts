import { describe, expect, it } from "vitest";
import { REDIS_SERVER } from "../../../tests/support/needs.ts";
import { startRedis } from "../../../tests/support/redis.ts";
import { CALLS, CONCURRENCY, kill, study, undisturbedFigures } from "../../../tests/support/study.ts";

const NAMES = ["one", "two", "three"];
const SLOTS = 3 * CONCURRENCY;
let undisturbed = null;

/** Runs the study on three workers, with 20% faults, and calls `strike` at its fiftieth reply. */
async function struck(strike) {
  const redis = await startRedis();
  const heard = new Set();
  let striking = null;
  let allJoined = () => {};
  const joined = new Promise((resolve) => {
    allJoined = resolve;
  });
  const onCall = async (count, who) => {
    if (heard.add(who).size === NAMES.length) allJoined();
    await joined;
    if (count === 50) striking = strike({ redis, run, worker: workers.get(who) });
    // A worker that was still reconnecting when the run ended would wait for the next run.
    if (count === 50 || count >= CALLS) await striking;
  };
  const project = await study({ faults: 0.2, config: { workers: redis.url }, onCall });
  undisturbed ??= undisturbedFigures();
  const workers = new Map(NAMES.map((name) => [name, project.start(["worker"], name)]));
  const run = project.run();
  let ended = await run;
  if (ended.code === null) {
    project.noteJournalled();
    ended = await project.run("--resume");
  }
  const paidTwice = project.check(ended, await undisturbed);
  const codes = (await Promise.all(workers.values())).map(({ code }) => code);
  expect([...heard].sort()).toEqual(NAMES.toSorted());
  expect(await redis.keys()).toEqual([]);
  return { paidTwice, codes, stderr: ended.stderr };
}

describe.skipIf(!REDIS_SERVER)(
  "three workers end with one undisturbed process's figures (EVALKIT_TEST_REDIS_SERVER)",
  { timeout: 300_000 },
  () => {
    it("when one of them is killed", async () => {
      const { paidTwice, codes, stderr } = await struck(({ worker }) => kill(worker));
      expect(paidTwice).toBeGreaterThan(0);
      expect(paidTwice).toBeLessThanOrEqual(SLOTS);
      expect(codes.sort()).toEqual([0, 0, null]);
      expect(stderr).toMatch(/Worker \S+ is gone\. Others will make its \d+ call/);
    });

    it("when the coordinator is killed", async () => {
      const { paidTwice, codes } = await struck(({ run }) => kill(run));
      expect(paidTwice).toBeGreaterThan(0);
      expect(paidTwice).toBeLessThanOrEqual(3 * SLOTS);
      expect(codes).toEqual([0, 0, 0]);
    });

    it("when Redis restarts with nothing saved", async () => {
      const { paidTwice, codes, stderr } = await struck(({ redis }) => redis.restart());
      // Workers keep their replies. Only on a machine that stalls for seconds is one given up for dead.
      expect(paidTwice).toBeLessThanOrEqual(/is gone|has left/.test(stderr) ? 3 * SLOTS : 0);
      expect(codes).toEqual([0, 0, 0]);
    });
  },
);
