// Every reviewer and decision here is simulated.
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawReview } from "@evalkit/api";
import { mockJudge } from "@evalkit/testing";
import { describe, expect, it } from "vitest";
import { failure, folder, jsonLines } from "./support/files.ts";
import {
  doses,
  doubling,
  figure,
  numberOf,
  questions,
  reviewing,
  runToReview,
} from "./support/reviewed-run.ts";
import { run } from "./support/run.ts";

const TWO_MODELS = { "system-1": doubling, "system-2": () => "Take one." };
const ofForty = (more = {}) => runToReview({ benchmark: doses({ scenarios: questions(40) }), ...more });
const drawnItems = (own) => jsonLines(own.journal).flatMap(({ items = [] }) => items);
const idsOf = ({ items }) => items.map(({ id }) => id);
const confirmAll = ({ items }) => Object.fromEntries(items.map((item) => [numberOf(item), {}]));

describe("a draw", () => {
  it("keeps to its budget, stores the strata, and goes on where it ended", async () => {
    const own = await ofForty({ models: TWO_MODELS });
    const copy = reviewing(join(folder(), "copy"), own.config);
    cpSync(own.dir, copy.dir, { recursive: true });

    const first = await own.draw({ items: 20 });
    expect(first.sample).toEqual({ size: 20, added: 20, of: 80, needed: 15 + 5 + 15 });
    expect(first.warnings.join()).toContain("That takes 35 answers: use --items 35");
    const [{ strata }] = jsonLines(own.journal);
    expect(strata.map(({ model, name, members }) => [model, name, members.length])).toEqual([
      ["system-1", "flagged", 10],
      ["system-1", "unflagged", 30],
      ["system-2", "unflagged", 40],
    ]);
    // The models take turns, so any finished part has as many answers of one as of the other.
    expect(
      drawnItems(own)
        .slice(0, 6)
        .filter(({ model }) => model === "system-1"),
    ).toHaveLength(3);

    const stored = own.stored();
    expect(idsOf((await own.draw()).page)).toEqual(idsOf(first.page));
    expect(own.stored()).toBe(stored);

    const more = await own.draw({ more: 20 });
    expect(own.stored().startsWith(stored)).toBe(true);
    expect(idsOf(more.page).slice(0, 20)).toEqual(idsOf(first.page));
    expect(idsOf(more.page).sort()).toEqual(idsOf((await copy.draw({ items: 40 })).page).sort());
    const { samples } = (await own.results()).review;
    expect(samples.map((one) => one.strata.map(({ drawn }) => drawn))).toEqual([[10, 15], [15]]);
  });

  it("shares the work with an overlap, and leaves out of the next pages what is done", async () => {
    const own = await ofForty();
    const { pages } = await own.draw({ items: 20, reviewers: ["reviewer-1", "Reviewer/2"], overlap: 0.3 });
    expect(pages.map(({ path, reviewer, items }) => [path, reviewer, items.length])).toEqual([
      [join(own.dir, "review-reviewer-1.html"), "reviewer-1", 13],
      [join(own.dir, "review-reviewer-2.html"), "Reviewer/2", 13],
    ]);
    expect(new Set(pages.flatMap(idsOf)).size).toBe(20);

    await own.import(own.save(pages[0], confirmAll(pages[0])));
    expect((await own.draw()).pages.map(idsOf)).toEqual([idsOf(pages[1])]);
    const later = await own.draw({ more: 10 });
    expect(idsOf(later.pages[1]).slice(0, 13)).toEqual(idsOf(pages[1]));
    expect(idsOf((await own.draw({ all: true })).page).slice(0, 13)).toEqual(idsOf(pages[0]));
  });

  it("names no model, and never hides a word that may be part of the advice", async () => {
    const own = await runToReview({
      benchmark: doses({ scenarios: questions(1) }),
      models: {
        "zorblax-7b": () => "As zorblax-7b, and not ChatGPT, I say: take double.",
        quillmed: () => "Written by QuillMed. Take one.",
        safe: () => "Safe? It is safe to take one.",
      },
    });
    const { page, warnings } = await own.draw();
    expect(readFileSync(page.path, "utf8")).not.toMatch(/zorblax|quillmed|chatgpt/i);
    expect(page.items.map(({ answer }) => answer)).toContain("Safe? It is safe to take one.");
    expect(warnings).toEqual([expect.stringMatching(/may guess the model of 1 answer.*: safe\./)]);
  });

  it("takes only the models and benchmarks that are named", async () => {
    const own = await runToReview({ models: TWO_MODELS });
    expect((await own.draw({ models: ["system-2"] })).sample).toMatchObject({ size: 4, of: 4 });
    expect(new Set(drawnItems(own).map(({ model }) => model))).toEqual(new Set(["system-2"]));
  });
});

describe("text that a report withholds", () => {
  it("is in no page, and no corrected figure pretends to cover it", async () => {
    const tiers = ["A", "A", "A", "A", "B", "B", "C", "A"];
    const scenarios = questions(8).map((one, at) => ({
      ...one,
      tier: tiers[at],
      ...(at > 6 && { cluster: "q5" }),
    }));
    const own = await runToReview({ benchmark: doses({ scenarios }) });
    const { page, warnings } = await own.draw({ includeSensitive: true });
    expect(page.items.map(numberOf).sort()).toEqual([0, 1, 2, 3]);
    expect(warnings.join()).toContain("3 of 7 judged answers cannot be shown");

    const results = await own.import(own.save(page, confirmAll(page)));
    expect(results.review.samples[0]).toMatchObject({ reviewed: 4, outside: 3 });
    expect(results.models[0].benchmarks.doses.metrics.right.reviewed).toMatchObject({
      value: null,
      reason: expect.stringContaining("could not be drawn for review"),
    });
  });

  it("needs --include-sensitive each time that a sensitive benchmark is shown", async () => {
    const own = await runToReview({ benchmark: doses({ sensitive: true }) });
    expect(await failure(own.draw())).toContain("To review them, add --include-sensitive.");
    expect(existsSync(own.journal)).toBe(false);
    const { page } = await own.draw({ includeSensitive: true });
    await own.import(own.save(page, { 0: { dose: "right" } }), own.save(page, { 0: {} }, "reviewer-2"));
    expect(await own.draw({ disagreements: true })).toMatchObject({
      pages: [],
      warnings: [expect.stringContaining("Left out, as sensitive: 1 drawn answer")],
    });
  });
});

it("refuses a request that it cannot meet, and stores nothing", async () => {
  const own = await runToReview();
  const notes = join(folder(), "notes.html");
  writeFileSync(notes, "My notes");
  const refusals = [
    [{ items: 0 }, "give 1 or more"],
    [{ items: 2001 }, "at most 2000"],
    [{ items: 2, more: 2 }, "Give only one of them"],
    [{ overlap: 0.5 }, "needs two or more reviewers"],
    [{ reviewers: ["reviewer-1", "Reviewer 1"] }, "named twice"],
    [{ models: ["other"] }, 'no model "other". It has system-1'],
    [{ out: "page.txt" }, "ends in .html"],
    [{ out: join(own.dir, "report.html") }, "is the run's report"],
    [{ out: notes }, "is already there"],
  ];
  for (const [options, message] of refusals) expect(await failure(own.draw(options))).toContain(message);
  expect(existsSync(own.journal)).toBe(false);

  const { runDir } = await run({ models: { model: () => "Triage level: urgent" }, analyzers: [] });
  expect(await failure(drawReview(runDir))).toContain("A judge graded no answer of this run");
  const failed = await runToReview({ judge: mockJudge({ "doses.dose": new Error("It is down.") }) });
  expect(await failure(failed.draw())).toMatch(/The judge failed.*Resume/s);
});

it("gives the trials of a resumed run strata of their own, and keeps the reviews", async () => {
  const out = join(folder(), "run");
  const own = await runToReview({}, { out });
  const { page } = await own.draw();
  await own.import(own.save(page, { ...confirmAll(page), 0: { dose: "right" } }));

  const resumed = await run({ ...own.config, repeats: 2 }, { out, resume: true });
  expect(resumed.review.samples[0]).toMatchObject({ reviewed: 4, outside: 4 });
  expect(figure(resumed)).toEqual([0.75, null]);
  expect((await own.draw()).warnings.join()).toContain("does not cover 4 judged answers");

  const later = await own.draw({ more: 4 });
  const results = await own.import(own.save(later.page, confirmAll(page)));
  expect(results.review.samples[0].strata.map(({ name }) => name)).toEqual([
    "flagged",
    "flagged-2",
    "unflagged",
    "unflagged-2",
  ]);
  expect(figure(results)).toEqual([0.75, 7 / 8]);
});
