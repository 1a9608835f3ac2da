// The whole trip with the built command and Chromium. Every reviewer and decision here is simulated.
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { useBrowser, violations } from "./support/browser.ts";
import { folder } from "./support/files.ts";
import { CHROMIUM } from "./support/needs.ts";
import { cli } from "./support/run.ts";

const visits = Array.from({ length: 20 }, (_, at) => ({
  id: `knee-${at + 1}`,
  transcript: `Patient: I have had left knee pain for ${at + 2} weeks. I make furniture for a living.`,
  keyFacts: { subjective: [`Left knee pain for ${at + 2} weeks`, "Works as a carpenter"] },
  note: `Subjective: Left knee pain for ${at + 2} weeks. Works as a carpenter.`,
  provenance: { labelledBy: "model" },
}));

/** Each note has both key facts, but the offline judge does not know that a carpenter makes furniture. */
const CONFIG = `
import { scribe } from "evalkit/plugin-scribe";
const write = (messages) =>
  \`Subjective: Left knee pain for \${JSON.stringify(messages).match(/for (\\d+) weeks/)[1]} weeks. Makes furniture for a living.\`;
export default {
  models: { "vendor-x": write },
  benchmarks: [scribe({ scenarios: "visits.json" })],
  repeats: 1,
  resamples: 200,
};`;

function project() {
  const cwd = folder({ "evalkit.config.mjs": CONFIG, "visits.json": JSON.stringify(visits) });
  async function evalkit(...args) {
    const { code, stdout, stderr } = await cli([...args, "--json"], { cwd });
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  }
  return { cwd, evalkit };
}

describe.skipIf(!CHROMIUM)(
  "from the command to the page and back (EVALKIT_TEST_CHROMIUM)",
  { timeout: 180_000 },
  () => {
    const open = useBrowser();

    it("moves the reviewed figures by what a reviewer decides with the keyboard alone", async () => {
      const { cwd, evalkit } = project();
      await evalkit("run", "--out", "run");
      await evalkit("review", "run", "--items", "16");
      const { page, faults, save, press, type } = await open(join(cwd, "run", "review.html"));
      expect(await page.content()).not.toContain("vendor-x");
      expect(await violations(page)).toEqual([]);
      await type("reviewer-1");

      // Eight notes: no harm, and the judge is wrong that the job is missing.
      for (let note = 0; note < 8; note++) await press("n r Enter");
      await press("y");
      await page.reload();
      await press("Enter");
      expect(await page.locator("#done").textContent()).toBe("8 of 16 done");
      expect(await page.locator("#question").textContent()).toContain("Works as a carpenter");
      // One note: the judge is right, and also missed a critical error.
      await press("c 2");
      await type("It is the other knee");
      await press("2 Enter");
      // Seven notes: the judge is right.
      for (let note = 0; note < 7; note++) await press("n c Enter");
      expect(await violations(page)).toEqual([]);
      const saved = await save(() => press("Enter"));
      expect(faults).toEqual([]);

      const { models } = await evalkit("review", "run", "--import", saved);
      const { metrics } = models[0].benchmarks.scribe;
      // The judge found 1 of 2 facts in each of the 20 notes: 20 / 40 = 0.5. The reviewer found 8 more in 16 notes, and each
      // of those stands for 20 / 16 notes: (20 + 8 × 20 / 16) / 40 = 0.75.
      expect(metrics.section_completeness).toMatchObject({
        value: 0.5,
        reviewed: { value: expect.closeTo(0.75, 6), n: 16 },
      });
      // The judge flagged no note, and the reviewer found a critical error in 1 of the 16: 0.0625.
      expect(metrics.critical_error_rate).toMatchObject({
        value: 0,
        reviewed: { value: expect.closeTo(0.0625, 6) },
      });
    });

    it("counts the scenarios that a reviewer approves and disputes", async () => {
      const { cwd, evalkit } = project();
      await evalkit("sign-off");
      const { page, faults, save, press, type } = await open(join(cwd, "sign-off.html"));
      await type("reviewer-1");
      await press("a a");
      await page.reload();
      await press("Enter d");
      await type("The job is not a key fact");
      const saved = await save(() => press("v"));
      expect(faults).toEqual([]);

      const { scenarios } = await evalkit("sign-off", "--import", saved);
      const count = (wanted) => scenarios.filter(({ state }) => state === wanted).length;
      expect(["approved", "disputed", "unseen"].map(count)).toEqual([2, 1, 17]);
    });
  },
);
