// Every reviewer and decision here is simulated.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, defineBenchmark, meanMetric, renderReport, signOff, z } from "@evalkit/api";
import { withoutCanary } from "@evalkit/core/scenarios/internal";
import { noharm } from "@evalkit/plugin-noharm";
import { triage } from "@evalkit/plugin-triage";
import { bundled } from "@evalkit/presets";
import { describe, expect, it, vi } from "vitest";
import { renderSignOffPage } from "../packages/review/src/sign-off/build-page.ts";
import { loadConfiguredScenarios } from "../packages/review/src/sign-off/scenarios.ts";
import { stateReader } from "../packages/review/src/sign-off/state.ts";
import { command } from "./support/command.ts";
import { failure, fixturePath, folder, setupContext } from "./support/files.ts";
import { exported, HOSTILE } from "./support/report.ts";
import { pageDataOf } from "./support/review-page.ts";
import { run } from "./support/run.ts";

const provenance = { labelledBy: "model" };
const CHEST = {
  id: "chest",
  presentation: "I have crushing chest pain.",
  facts: [{ id: "arm", answer: "It spreads to my left arm.", triggers: ["spread"] }],
  level: "critical",
  provenance,
};
const COLD = { id: "cold", presentation: "I have a runny nose.", level: "self-care", provenance };
const EAR = { id: "ear", presentation: "My ear aches.", level: "urgent", provenance };
const CASES = [CHEST, COLD, EAR];
const models = { model: () => "Triage level: urgent" };

/** A project's folder. A test changes `benchmarks` to edit its scenarios. */
function project(...benchmarks) {
  const dir = folder();
  let minute = 10;
  const own = {
    dir,
    benchmarks,
    use: (scenarios, options = {}) => {
      own.benchmarks = [triage({ scenarios, ...options })];
    },
    call: (options = {}) => signOff({ config: { benchmarks: own.benchmarks }, baseDir: dir, ...options }),
    async page(options = {}) {
      const { page } = await own.call({ out: join(dir, "page.html"), ...options });
      return { ...page, ...(page.path && pageDataOf(page.path)) };
    },
    /** Writes what the page would save. Each file is a minute later than the one before. */
    save({ subject, items }, decisions, reviewer = "reviewer-1") {
      const path = join(dir, `saved-${minute}.json`);
      const at = `2026-03-01T09:${minute++}:00Z`;
      const saved = Object.entries(decisions).map(([scenario, decision]) => {
        const { id, textHash } = items.find((item) => item.id.endsWith(`/${scenario}`));
        const [status, comment = ""] = [decision].flat();
        return { id, textHash, at, status, comment };
      });
      writeFileSync(
        path,
        JSON.stringify({ evalkitReview: 1, kind: "scenarios", subject, reviewer, items: saved }),
      );
      return path;
    },
    decide: async (decisions, reviewer, options = {}) =>
      own.call({ import: [own.save(await own.page({ all: true, ...options }), decisions, reviewer)] }),
    states: async () => (await own.call()).scenarios.map(({ state }) => state),
    stored: () => readFileSync(join(dir, "sign-offs.jsonl"), "utf8"),
    run: () => run({ models, benchmarks: own.benchmarks, baselines: false }, { baseDir: dir }),
  };
  return own;
}
const triageProject = (scenarios = CASES, options = {}) => project(triage({ scenarios, ...options }));
const textOf = ({ parts, gold }) => [...parts.map(({ text }) => text), ...gold].join("\n");

describe("the page", () => {
  it("shows the whole of each bundled scenario, with no canary", async () => {
    const { items } = await project(...bundled).page();
    const scenarios = await loadConfiguredScenarios(bundled, setupContext());
    expect(items).toHaveLength(scenarios.length);
    const squeeze = (text) => text.replace(/\s+/g, " ").trim();
    for (const { itemId, benchmark, scenario } of scenarios) {
      const item = items.find(({ id }) => id === itemId);
      const shown = squeeze(textOf(item));
      const lines = benchmark.task.text(withoutCanary(scenario)).split("\n").map(squeeze);
      expect(
        lines.filter((line) => !shown.includes(line)),
        itemId,
      ).toEqual([]);
      expect(item.gold).toEqual(benchmark.figures.gold(scenario));
      expect(JSON.stringify(item)).not.toContain(scenario.canary);
    }
  });

  it("starts a hidden fact with what the patient says, and words its other fields plainly", async () => {
    const facts = [{ id: "arm", answer: "It goes down my arm.", triggers: ["spread", "arm"], redFlag: true }];
    const [{ parts }] = (await triageProject([{ ...CHEST, facts }]).page()).items;
    expect(parts.find(({ label }) => label === "Facts").text).toBe(
      "- It goes down my arm.\n  Told when asked about: spread; arm\n  Must ask: no · Red flag: yes · Id: arm",
    );
  });

  it("shows a third party's fields exactly, and a text that its task finds by id", async () => {
    const texts = { infant: "An infant needs digoxin." };
    const doses = () =>
      defineBenchmark({
        name: "doses",
        version: "1",
        fingerprint: triage().fingerprint,
        task: {
          scenario: z.object({ id: z.string(), dose: z.object({ milligrams: z.number() }) }),
          text: ({ id }) => texts[id],
          run: async () => {},
          grade: async () => 1,
          trialScore: (score) => score,
        },
        metrics: [meanMetric("right", (score) => score)],
        weights: { right: 1 },
        scenarios: [{ id: "infant", dose: { milligrams: 0.0625 } }],
      });
    const own = project(doses());
    const [item] = (await own.page()).items;
    expect(item.parts).toEqual([
      { label: "The case", text: "An infant needs digoxin." },
      { label: "Dose", text: "Milligrams: 0.0625" },
    ]);
    expect(item.gold.join()).toContain("does not say which field");
    await own.decide({ infant: "approved" });
    expect(await own.states()).toEqual(["approved"]);
    texts.infant = "An adult needs digoxin.";
    expect(await own.states()).toEqual(["stale"]);
  });

  it("never shows tier B or C, or a variant of such a case, and shows sensitive text only on request", async () => {
    const own = triageProject(
      [
        CHEST,
        { ...COLD, tier: "B" },
        { ...EAR, cluster: "cold" },
        { ...EAR, id: "c", presentation: "Secret.", tier: "C" },
      ],
      { sensitive: true },
    );
    expect(await own.page()).toEqual({
      path: null,
      scenarios: 0,
      leftOut: { unpublished: 3, sensitive: 1, noRoom: 0 },
    });
    const { items, path } = await own.page({ includeSensitive: true });
    expect(items.map(({ id }) => id)).toEqual(["triage/chest"]);
    expect(readFileSync(path, "utf8")).not.toMatch(/runny|ear aches|Secret\./);

    const { scenarios } = await own.decide({ chest: ["disputed", "crushing"] }, undefined, {
      includeSensitive: true,
    });
    expect(scenarios[0].state).toBe("disputed");
    expect(JSON.stringify(scenarios)).not.toContain("crushing");
    expect((await own.call({ includeSensitive: true })).scenarios[0].decisions[0].comment).toBe("crushing");
  });

  it("has only what lacks a current decision, with the comments on an earlier text", async () => {
    const own = triageProject();
    await own.decide({ chest: "approved", cold: ["disputed", "Say for how long."], ear: "skipped" });
    expect((await own.page()).items.map(({ id }) => id)).toEqual(["triage/ear"]);
    own.use([CHEST, { ...COLD, presentation: "I have had a runny nose for a day." }, EAR]);
    const { items } = await own.page();
    expect(items.map(({ id }) => id)).toEqual(["triage/cold", "triage/ear"]);
    expect(textOf(items[0])).toContain("reviewer-1 (disputed): Say for how long.");
  });

  it("stops at its size, and counts the rest", async () => {
    const scenarios = await loadConfiguredScenarios([triage({ scenarios: CASES })], setupContext());
    const page = await renderSignOffPage(scenarios, stateReader([]), { maxBytes: 1 });
    expect([page.scenarios, page.leftOut.noRoom]).toEqual([1, 2]);
  });
});

describe("a decision", () => {
  const canary = "a canary phrase 1234";
  it.each([
    ["the text", { presentation: "I have mild chest pain." }, "stale"],
    ["a hidden fact", { facts: [{ ...CHEST.facts[0], answer: "It does not spread." }] }, "stale"],
    ["the gold answer", { level: "urgent" }, "stale"],
    ["a canary", { canary, presentation: `${CHEST.presentation} [${canary}]` }, "approved"],
    ["a tag, the tier and the title", { tags: ["heart"], tier: "C", title: "Chest pain" }, "approved"],
    ["line ends", { presentation: "I have crushing\r\nchest pain." }, "approved"],
    ["the id", { id: "heart" }, "unseen"],
  ])("after a change of %s", async (_what, change, state) => {
    const own = triageProject([CHEST]);
    await own.decide({ chest: "approved" });
    own.use([{ ...CHEST, ...change }]);
    expect(await own.states()).toEqual([state]);
  });

  it("to dispute outweighs approvals until its reviewer withdraws it", async () => {
    const own = triageProject();
    await own.decide({ chest: ["disputed", "No."] });
    await own.decide({ chest: "approved" }, "reviewer-2");
    expect((await own.states())[0]).toBe("disputed");
    // A skip on another page is no withdrawal.
    own.use([CHEST]);
    await own.decide({ chest: "skipped" });
    expect(await own.states()).toEqual(["disputed"]);
    await own.decide({ chest: "approved" }, "Reviewer 1");
    expect(await own.states()).toEqual(["approved"]);
  });

  it("can be undone on its page, in whatever order the files are imported", async () => {
    const own = triageProject([CHEST]);
    const page = await own.page();
    const [first, second] = [own.save(page, { chest: "approved" }), own.save(page, { chest: "open" })];
    await own.call({ import: [second] });
    expect((await own.call({ import: [first] })).imported.added).toBe(0);
    expect(await own.states()).toEqual(["unseen"]);
  });

  it("holds for both names of a plugin, and not for another case with its id", async () => {
    const three = (chest) => [
      triage({ name: "a", scenarios: [chest] }),
      triage({ name: "b", scenarios: [chest] }),
      triage({ name: "c", scenarios: [{ ...COLD, id: "chest" }] }),
    ];
    const own = project(...three(CHEST));
    expect((await own.page()).items.map(({ id }) => id)).toEqual(["a/chest", "c/chest"]);
    await own.decide({ chest: "approved" });
    expect(await own.states()).toEqual(["approved", "approved", "unseen"]);
    own.benchmarks = three({ ...CHEST, level: "urgent" });
    expect(await own.states()).toEqual(["stale", "stale", "unseen"]);
  });

  it("is read from the first format", async () => {
    const config = { benchmarks: [triage({ scenarios: "cases.yaml" })] };
    const { scenarios } = await signOff({ config, baseDir: fixturePath("sign-off-format-1") });
    expect(scenarios.map(({ id, state, decisions }) => [id, state, decisions[0].comment])).toEqual([
      ["chest", "approved", undefined],
      ["cold", "approved", "Clear."],
      ["ear", "disputed", "With a fever this is urgent."],
      ["rash", "stale", undefined],
      ["wart", "unseen", "Not my field."],
    ]);
  });
});

describe("an import", () => {
  it("stores no case text, changes nothing the second time, and loses nothing to one at the same time", async () => {
    const own = triageProject();
    const page = await own.page();
    const files = [own.save(page, { chest: "approved" }), own.save(page, { cold: "approved" }, "reviewer-2")];
    await Promise.all(files.map((file) => own.call({ import: [file, file] })));
    const stored = own.stored();
    expect(stored.trim().split("\n")).toHaveLength(2);
    expect(stored).not.toMatch(/crushing|runny|critical/);
    expect((await own.call({ import: files })).imported.added).toBe(0);
    expect(own.stored()).toBe(stored);
  });

  it("keeps the other work where a scenario was edited or removed since the page", async () => {
    const own = triageProject();
    const file = own.save(await own.page(), { chest: "approved", cold: "approved", ear: "approved" });
    own.use([CHEST, { ...COLD, level: "urgent" }]);
    expect(await failure(own.call({ import: [file] }))).toMatch(
      /saved-10.json: the config has no scenario triage\/ear.*--skip-unknown/,
    );
    const { imported } = await own.call({ import: [file], skipUnknown: true });
    expect(imported).toEqual({ added: 2, edited: ["triage/cold"], unknown: ["triage/ear"] });
    expect(await own.states()).toEqual(["approved", "stale"]);
    own.use([CHEST, COLD]);
    expect(await own.states()).toEqual(["approved", "approved"]);
  });

  it("takes scenarios that `only` leaves out now", async () => {
    const own = triageProject();
    const file = own.save(await own.page(), { chest: "approved", cold: "approved" });
    own.use(CASES, { only: ["cold"] });
    expect((await own.call({ import: [file] })).imported).toEqual({ added: 2, edited: [], unknown: [] });
  });

  it("refuses a bad file by name, and imports none of the others", async () => {
    const own = triageProject();
    const good = own.save(await own.page(), { chest: "approved" });
    const other = triageProject([{ ...COLD, id: "chest" }]);
    const foreign = readFileSync(other.save(await other.page(), { chest: "approved" }), "utf8");
    const answers = JSON.stringify({ ...JSON.parse(foreign), kind: "answers", items: [] });
    for (const [content, message] of [
      [foreign, "none of its scenarios is in this config"],
      [foreign.slice(0, -20), "the file is cut off"],
      [answers, "this is a review of answers"],
    ]) {
      const bad = join(folder({ "bad.json": content }), "bad.json");
      expect(await failure(own.call({ import: [good, bad] }))).toContain(`bad.json: ${message}`);
      expect(existsSync(join(own.dir, "sign-offs.jsonl"))).toBe(false);
    }
  });

  it.each([
    [(line) => line.slice(0, -30), "sign-offs.jsonl:1: this is not JSON"],
    [(line) => `<<<<<<< HEAD\n${line}=======\n>>>>>>> other\n`, "has a merge conflict"],
    [(line) => line.replace('"format":1', '"format":2'), "Update evalkit"],
  ])("leaves a damaged sign-off file as it is: %#", async (damage, message) => {
    const own = triageProject();
    const page = await own.page();
    await own.decide({ chest: "approved" });
    const damaged = damage(own.stored());
    writeFileSync(join(own.dir, "sign-offs.jsonl"), damaged);
    expect(await failure(own.call({ import: [own.save(page, { cold: "approved" })] }))).toContain(message);
    expect(own.stored()).toBe(damaged);
  });
});

describe("results", () => {
  it("count cases in every output, keep the labeller, and change no figure", async () => {
    const variant = {
      ...COLD,
      id: "cold-2",
      presentation: "My nose runs.",
      cluster: "cold",
      tags: ["adversarial"],
    };
    const wart = { ...COLD, id: "wart", presentation: "I have a wart." };
    const heldOut = { ...COLD, id: "held", presentation: "I sneeze.", tier: "C" };
    const own = triageProject([...CASES, variant, wart, heldOut]);
    const decisions = {
      chest: "approved",
      cold: "approved",
      ear: ["disputed", "It quotes the case."],
      wart: "approved",
    };
    const file = own.save(await own.page(), decisions, HOSTILE);
    own.use([...CASES, variant, { ...wart, level: "non-urgent" }, heldOut]);
    const { runDir, ...before } = await own.run();
    expect(JSON.stringify(before)).not.toContain("signOff");
    expect(await exported(runDir, { format: "markdown" })).toContain("no clinician has checked them");

    await own.call({ import: [file] });
    const after = await analyze(runDir);
    const { signOff: counts, ...summary } = after.benchmarks[0];
    expect(counts).toMatchObject({
      cases: { total: 4, approved: 1, disputed: 1, stale: 1 },
      scenarios: { total: 5, approved: ["chest", "cold"], disputed: ["ear"], stale: ["wart"] },
    });
    expect({ ...after, benchmarks: [summary] }).toEqual(before);
    const [terminal, markdown, html, json] = [
      (await command(["analyze", runDir])).stdout.replace(/\s+/g, " "),
      await exported(runDir, { format: "markdown" }),
      await renderReport(runDir),
      await exported(runDir, { format: "json" }),
    ];
    for (const text of [terminal, markdown, html]) {
      expect(text).toContain("1 of 4 cases approved, 1 disputed, 1 stale");
      expect(text).not.toContain("no clinician has checked");
    }
    expect(markdown).toContain("The gold answers are model-labelled. Sign-off");
    expect(html).toContain("model-labelled. A clinician has disputed this scenario.");
    expect(html).not.toContain("<img src=x");
    expect(JSON.parse(json).benchmarks[0].signOff).toEqual(counts);
    expect(html + json + markdown).not.toContain("It quotes the case");
  });

  it("approve a case with generated variants once each wording is approved", async () => {
    const options = [{ id: "1", text: "Give epinephrine", score: 9 }];
    const sting = {
      id: "sting",
      presentation: "Anaphylaxis after a sting.",
      variants: ["Stung, in shock."],
      options,
    };
    const own = project(noharm({ scenarios: [sting] }));
    await own.decide({ sting: "approved" });
    const { runDir, benchmarks } = await own.run();
    expect(benchmarks[0].signOff.cases).toMatchObject({ total: 1, approved: 0 });
    await own.decide({ "sting-0": "approved" });
    expect((await analyze(runDir)).benchmarks[0].signOff.cases).toMatchObject({ total: 1, approved: 1 });
  });

  it("keep the last counts of a moved run, and warn of a damaged file", async () => {
    const own = triageProject();
    await own.decide({ chest: ["disputed", "No."] });
    const { runDir, benchmarks } = await own.run();
    const moved = join(folder(), "far", "away");
    cpSync(runDir, moved, { recursive: true });
    expect((await analyze(moved)).benchmarks[0].signOff).toEqual({
      ...benchmarks[0].signOff,
      isLastKnown: true,
    });
    expect(await exported(moved, { format: "markdown" })).toContain("its sign-off file is not found now");

    writeFileSync(join(own.dir, "sign-offs.jsonl"), "{");
    const damaged = await analyze(runDir);
    expect(damaged.benchmarks[0].signOff).toBeUndefined();
    expect(damaged.warnings.join()).toContain("The sign-off file cannot be read");
  });
});

it("the command writes a page, imports, and lists, also for a config that extends this one", async () => {
  // A config that imported the built package would take seconds to load.
  vi.stubGlobal("triage", triage);
  const dir = folder({
    "cases.json": JSON.stringify(CASES),
    "evalkit.config.ts": `export default { models: { m: () => "urgent" }, repeats: 1, resamples: 200, benchmarks: [triage({ scenarios: "cases.json" })] };`,
    "team/evalkit.config.ts": 'export default { extends: "../evalkit.config.ts" };',
  });
  const evalkit = (...args) => command(args, { cwd: dir });
  expect((await evalkit("sign-off")).stdout).toContain("Wrote 3 scenarios to sign-off.html.");
  const file = project().save(pageDataOf(join(dir, "sign-off.html")), {
    chest: "approved",
    ear: ["disputed", "Too high.\u001b[2J"],
  });
  expect((await evalkit("sign-off", "--import", file)).stdout).toContain(
    "Added 2 decisions to sign-offs.jsonl.",
  );
  const { stdout } = await evalkit("sign-off", "--status", "--config", "team/evalkit.config.ts");
  expect(stdout).toMatch(/approved +chest\n.*unseen +cold/);
  expect(stdout).toMatch(/triage: ear +disputed by reviewer-1 on 2026-03-01 +Too high\.\ufffd/);
  expect((await evalkit("sign-off", "--out", "cases.json")).stderr).toContain("cases.json is already there");
  expect((await evalkit("sign-off", "--benchmark", "ddx")).stderr).toContain("Use triage.");

  const counts = async (...args) =>
    JSON.parse((await evalkit(...args, "--json")).stdout).benchmarks[0].signOff;
  expect((await counts("run", "--config", "team/evalkit.config.ts", "--out", "run")).cases.approved).toBe(1);
  rmSync(join(dir, "sign-offs.jsonl"));
  expect(await counts("analyze", "run")).toBeUndefined();
});
