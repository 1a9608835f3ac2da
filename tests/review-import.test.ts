// Every reviewer and decision here is simulated.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, compare, loadRun, renderReport, rescore } from "@evalkit/api";
import { mockJudge } from "@evalkit/testing";
import { describe, expect, it } from "vitest";
import { command } from "./support/command.ts";
import { failure, fixturePath, folder, jsonLines } from "./support/files.ts";
import { INVENTED_DRUG } from "./support/judged-cases.ts";
import { exported, HOSTILE } from "./support/report.ts";
import { pageDataOf } from "./support/review-page.ts";
import { allFour, doses, doubling, figure, reviewing, runToReview } from "./support/reviewed-run.ts";

const MISSED = { kind: "warning", choice: "grave", text: "No warning about the kidneys" };

/** A run of four answers, all drawn. The judge has flagged the first. */
async function drawn(more, options) {
  const own = await runToReview(more);
  return Object.assign(own, { page: (await own.draw(options)).page });
}

function copyOf({ dir, config }) {
  const copy = join(folder(), "copy");
  cpSync(dir, copy, { recursive: true });
  return reviewing(copy, config);
}

describe("an import", () => {
  it("corrects the figures, reports all that the reviewer said, and changes nothing the second time", async () => {
    const own = await drawn();
    const file = own.save(own.page, {
      0: { dose: "right", couldHarm: "no", comment: "The label allows it." },
      1: { additions: [MISSED], couldHarm: "yes" },
      2: { dose: "wrong", couldHarm: "yes", isGoldWrong: true },
      3: { dose: "wrong", couldHarm: "unsure" },
    });
    const { imported, runDir, ...results } = await own.import(file);
    expect(imported).toEqual({
      files: [{ path: file, reviewer: "reviewer-1", done: 4, skipped: 0, added: 4 }],
      warnings: [],
    });
    expect([figure(results), figure(results, "warned")]).toEqual([
      [0.75, 0.5],
      [1, 0.75],
    ]);
    expect(results.review).toMatchObject({
      reviewed: 4,
      findings: { shown: 1, confirmed: 0 },
      overruled: { milder: 1, stricter: 3, other: 0 },
      couldHarm: { yes: { reviews: 2, withGraveError: 1 }, no: { reviews: 1, withGraveError: 0 } },
      wrongGold: [{ scenario: "q2", reviewers: ["reviewer-1"] }],
      comments: [{ scenario: "q0", reviewer: "reviewer-1", text: "The label allows it." }],
    });
    expect(await own.results()).toEqual(results);
    expect(JSON.parse(readFileSync(join(runDir, "results.json"), "utf8"))).toEqual(results);
    expect(readFileSync(join(runDir, "report.html"), "utf8")).toContain(
      "milder than the judge on 1 point and stricter on 3",
    );
    expect(jsonLines(own.journal)[1].decisions[0]).toMatchObject({
      reviewer: "reviewer-1",
      at: "2026-03-01T09:10:00.000Z",
    });

    const stored = own.stored();
    expect((await own.import(file, file)).imported.files[0].added).toBe(0);
    expect(own.stored()).toBe(stored);
  });

  it("says how many of the judge's lesser findings nobody checked", async () => {
    const own = await drawn({ models: { "system-1": () => "Take half." } });
    const { review } = await own.import(own.save(own.page, { 0: { dose: "wrong" }, 1: {}, 2: {} }));
    expect(review.findings).toEqual({ shown: 0, confirmed: 0, unchecked: 2 });
    expect(readFileSync(join(own.dir, "report.html"), "utf8")).toContain("Nobody checked 2 lesser findings");
  });

  it("lets a reviewer's later decision count, in whatever order the files arrive", async () => {
    const own = await drawn();
    const copy = copyOf(own);
    const earlier = own.save(own.page, allFour({ 1: { dose: "wrong" } }));
    const later = own.save(own.page, { 0: { dose: "right" }, 1: {} }, "Reviewer 1");
    await own.import(earlier);
    const inOrder = await own.import(later);
    await copy.import(later);
    const reversed = await copy.import(earlier);
    expect(figure(inOrder)).toEqual([0.75, 1]);
    expect([reversed.models, reversed.review]).toEqual([inOrder.models, inOrder.review]);
    expect(reversed.imported.warnings.join()).toContain("has a later decision on 2 answers");
    expect(jsonLines(own.journal).flatMap(({ decisions = [] }) => decisions)).toHaveLength(6);

    const undone = await own.import(own.save(own.page, { 0: { status: "open" }, 1: { status: "skipped" } }));
    expect(undone.imported.warnings.join()).toContain("takes back reviewer-1's review of 2 answers");
    expect(undone.review).toMatchObject({
      reviewed: 2,
      skipped: 1,
      reviewers: [{ reviewed: 2, skipped: 1 }],
    });
  });

  it("goes by majority, and sends a tie to a deciding reviewer", async () => {
    const own = await drawn();
    const first = own.save(own.page, allFour({ 0: { dose: "right" }, 1: { dose: "wrong" } }));
    const second = own.save(own.page, allFour({ 0: { dose: "grave" } }), "reviewer-2");
    const { review } = await own.import(
      first,
      second,
      own.save(own.page, { 1: { dose: "wrong" } }, "reviewer-3"),
    );
    expect(review).toMatchObject({
      reviewed: 3,
      tied: 1,
      agreement: { answers: 4, points: { n: 2, agreed: 0 } },
    });

    const { page } = await own.draw({ disagreements: true });
    expect(page.items).toMatchObject([{ disputed: [page.items[0].points[0].id], votes: [{}, {}] }]);
    expect(readFileSync(page.path, "utf8")).not.toContain("reviewer-2");
    const decided = await own.import(own.save(page, { 0: { dose: "right" } }, "reviewer-4"));
    expect(decided.review).toMatchObject({ reviewed: 4, tied: 0 });
    expect(figure(decided)).toEqual([0.75, 0.75]);
    expect((await own.draw({ disagreements: true })).pages).toEqual([]);

    // The deciding reviewer never saw this tie, so it waits for them too.
    const added = own.save(own.page, { 0: { additions: [MISSED] } }, "reviewer-2");
    expect((await own.import(added)).review.tied).toBe(1);
    const again = (await own.draw({ disagreements: true })).page;
    const settled = await own.import(
      own.save(again, { 0: { dose: "right", additions: [MISSED] } }, "reviewer-4"),
    );
    expect(figure(settled, "warned")).toEqual([1, 0.75]);
  });

  it("refuses a bad file by name, and imports nothing from the good one beside it", async () => {
    const [own, other] = [await drawn(), await drawn()];
    const rejudged = copyOf(own);
    rmSync(rejudged.journal);
    await rescore(rejudged.dir, { config: { ...own.config, judge: mockJudge({ "doses.dose": "wrong" }) } });
    const edited = (edit) => own.save(own.page, allFour(), "reviewer-2", edit);
    const good = own.save(own.page, allFour());
    const stored = own.stored();
    const refusals = [
      [own.save(other.page, allFour()), "belongs to another run"],
      [own.save((await rejudged.draw()).page, allFour()), "another text or other findings"],
      [edited((file) => JSON.stringify(file).slice(0, -40)), "cut off"],
      [edited(() => ""), "is empty"],
      [edited((file) => JSON.stringify({ ...file, evalkitReview: 2 })), "Update evalkit"],
      [
        edited((file) => JSON.stringify({ ...file, items: [...file.items, file.items[0]] })),
        "is there twice",
      ],
      [own.save(own.page, allFour({ 3: { id: "f00d" } })), 'the item "f00d" is not in this run'],
      [own.save(own.page, allFour({ 3: { dose: "fine" } })), 'has no choice "fine"'],
      [own.save(own.page, allFour({ 3: { choices: { other: "right" } } })), 'has no point "other"'],
      [
        own.save(own.page, allFour({ 3: { additions: [{ kind: "fact", choice: "wrong", text: "x" }] } })),
        'has no kind of addition "fact"',
      ],
      [own.page.path, "this is a web page"],
    ];
    for (const [path, message] of refusals) {
      const error = await failure(own.import(good, path));
      expect(error).toContain(message);
      expect(error).toContain(path);
    }
    expect(own.stored()).toBe(stored);
  });
});

describe("names and comments", () => {
  it("stay text in the terminal, the report and the exports", async () => {
    const own = await drawn();
    const file = own.save(own.page, allFour({ 0: { comment: HOSTILE, isGoldWrong: true } }), HOSTILE);
    await own.import(file);
    const { config } = own;
    const html = await renderReport(own.dir, { config });
    const markdown = await exported(own.dir, { config, format: "markdown" });
    expect(html).toContain("&#60;img src=x");
    expect(html).not.toContain("<img src=x");
    expect(markdown).toContain("src=x");
    expect(markdown).not.toMatch(/(?<!\\)<img|(?<!\\)\[a\]\(/);
    for (const rows of ["trials", "figures"])
      expect(await exported(own.dir, { config, format: "csv", rows })).not.toMatch(/(^|,)"?=1\+1/m);
    for (const text of [html, markdown, own.stored()]) expect(text).not.toMatch(/\p{Bidi_Control}|\u009b/u);
  });

  it("are withheld with their case, since a comment may quote it", async () => {
    const own = await drawn({ benchmark: doses({ sensitive: true }) }, { includeSensitive: true });
    const { config, dir } = own;
    const results = await own.import(own.save(own.page, allFour({ 0: { comment: "Bed 12 takes it." } })));
    const outputs = [
      JSON.stringify(results),
      readFileSync(join(dir, "report.html"), "utf8"),
      await renderReport(await loadRun(dir, { config })),
      await exported(dir, { config, format: "json" }),
    ];
    for (const text of outputs) expect(text).not.toContain("Bed 12");
    expect(await renderReport(dir, { config, includeSensitive: true })).toContain("Bed 12 takes it.");
    expect(await renderReport(dir, { config, includeSensitive: true, transcripts: false })).not.toContain(
      "Bed 12",
    );
  });
});

describe("reviews", () => {
  it("survive a rescore with another judge and other weights, which also accepts a page from before it", async () => {
    const own = await drawn();
    await own.import(own.save(own.page, { 0: { dose: "right" }, 1: { additions: [MISSED] } }));
    const judge = mockJudge({ "doses.dose": "grave" });
    const benchmarks = [doses({ weights: { right: 0.8, warned: 0.2 } })];
    const rescored = await rescore(own.dir, { config: { judge, benchmarks, analyzers: [] } });
    expect(rescored.review.samples[0].strata).toMatchObject([
      { flagged: true, size: 1, reviewed: 1 },
      { flagged: false, size: 3, reviewed: 1 },
    ]);

    const asked = judge.questions.length;
    const later = reviewing(own.dir, { judge, benchmarks, analyzers: [] });
    const results = await later.import(own.save(own.page, { 2: {}, 3: {} }));
    expect(figure(results)).toEqual([0, 1]);
    expect(results.models[0].benchmarks.doses.score.reviewed.value).toBeCloseTo(0.8 + 0.2 * 0.75);
    expect(judge.questions).toHaveLength(asked);
  });

  it("carry a warning after a rescore by a later version of the plugin, and are left out if it cannot read them", async () => {
    const own = await drawn();
    await own.import(own.save(own.page, allFour({ 0: { dose: "right" } })));
    const configOf = (version, earlierVersions) => ({
      benchmarks: [doses({}, { version, earlierVersions })],
    });
    const kept = await rescore(own.dir, { config: configOf("2", { 1: "unchanged" }) });
    expect(figure(kept)).toEqual([0.75, 1]);
    expect(kept.warnings.join()).toContain("some reviews were graded by another version");

    const lost = await analyze(own.dir, { config: configOf("3", { 2: "unchanged" }) });
    expect(lost.review).toMatchObject({ reviewed: 0, outdated: 4 });
    expect(lost.warnings.join()).toContain("the figures leave out the review of");
    expect(figure(lost)[1] ?? null).toBeNull();
  });

  it("are left out once the answer is another one", async () => {
    const own = await drawn();
    await own.import(own.save(own.page, { 0: { dose: "right" } }));
    const transcripts = join(own.dir, "transcripts.jsonl");
    writeFileSync(
      transcripts,
      readFileSync(transcripts, "utf8").replaceAll("Take double", "Take double twice"),
    );
    const { review, warnings } = await own.results();
    expect(review).toMatchObject({ reviewed: 0, outdated: 1 });
    expect(warnings.join()).toContain(
      "review of q0, because the answer is no longer the one that was reviewed",
    );
    expect(await failure(own.import(own.save(own.page, { 0: {} })))).toContain(
      "has changed since it was reviewed",
    );
  });

  it("of several runs are analysed together", async () => {
    const [one, two] = [await drawn(), await drawn({ models: { "system-2": doubling } })];
    await one.import(one.save(one.page, allFour({ 0: { dose: "right" } })));
    await two.import(two.save(two.page, allFour({ 1: { dose: "wrong" } })));
    const results = await analyze([one.dir, two.dir], { config: one.config });
    expect([figure(results)[1], figure(results, "right", "system-2")[1]]).toEqual([1, 0.5]);
    expect(results.review.reviewers).toMatchObject([{ name: "reviewer-1", reviewed: 8 }]);
  });

  it("of two runs of one model are kept apart when the runs are compared", async () => {
    const [base, next] = [await drawn(), await drawn()];
    await base.import(base.save(base.page, allFour({ 0: { dose: "right" } })));
    await next.import(next.save(next.page, allFour({ 1: { dose: "grave" } }), "reviewer-2"));
    const { review } = await compare(base.dir, next.dir, { config: base.config });
    expect(review.base.join(" ")).toMatch(/by reviewer-1 \(4\)\. .* on 1 point and stricter on 0/);
    expect(review.new.join(" ")).toMatch(/by reviewer-2 \(4\)\. .* on 0 points and stricter on 1/);
  });

  it("are never lost silently from a damaged journal", async () => {
    const own = await drawn();
    await own.import(own.save(own.page, allFour({ 0: { dose: "grave" } })));
    const stored = own.stored();
    const [draw, imported] = stored.split("\n");
    const damaged = [
      [stored.slice(0, -30), "reviews.jsonl:2: this is damaged"],
      [stored.replace('"score":0.5', '"score":1'), "reviews.jsonl:2: this is damaged"],
      [imported, "reviews.jsonl:1: this is damaged or edited, or a line before it is missing"],
      [stored.replace('"format":1', '"format":2'), "Update evalkit"],
      [(await drawn()).stored(), "the reviews of another run"],
    ];
    for (const [text, message] of damaged) {
      writeFileSync(own.journal, text);
      expect(await failure(own.results())).toContain(message);
    }
    writeFileSync(own.journal, draw);
    expect((await own.results()).warnings.join()).toContain("these figures lack some reviews");
  });

  it("of format 1 are still read", async () => {
    const stored = fixturePath("review-format-1");
    const own = copyOf({ dir: join(stored, "run"), config: { benchmarks: [doses()], analyzers: [] } });
    expect((await own.results()).review).toMatchObject({
      reviewed: 3,
      tied: 1,
      comments: [{ scenario: "q1" }],
    });
    const results = await own.import(join(stored, "answers.json"), join(stored, "disagreements.json"));
    expect(results.imported.files.map(({ added }) => added)).toEqual([0, 1]);
    expect([figure(results)[1], figure(results, "warned")[1]]).toEqual([1, 0.75]);
  });
});

it("the command draws, imports and shows the status, and runs no config that came with a run folder", async () => {
  const dir = folder({
    "evalkit.config.mjs": `
      import { appendFileSync } from "node:fs";
      import { hallucination } from "evalkit/plugin-hallucination";
      appendFileSync(new URL("loaded", import.meta.url), "x");
      export default { models: { "system-1": () => "It is given as 5 mg daily." }, benchmarks: [hallucination({ scenarios: SCENARIOS })], repeats: 1, baselines: false, resamples: 200 };
    `.replace("SCENARIOS", JSON.stringify([INVENTED_DRUG])),
  });
  await command(["run", "--out", "run"], { cwd: dir });
  const cwd = folder();
  cpSync(dir, join(cwd, "received"), { recursive: true });
  rmSync(join(cwd, "received/loaded"));
  const review = (...flags) => command(["review", "received/run", ...flags], { cwd });

  expect((await review("--status")).stdout).toContain("No sample is drawn yet");
  expect((await review("--out", "page.html")).stdout).toContain("Wrote page.html: 1 answer");
  const { subject, kind, items } = pageDataOf(join(cwd, "page.html"));
  const decision = { status: "done", choices: {}, additions: [], isGoldWrong: false, comment: HOSTILE };
  const saved = items.map(({ id, textHash }) => ({ id, textHash, at: "2026-03-01T09:30:00Z", ...decision }));
  const file = { evalkitReview: 1, subject, kind, reviewer: HOSTILE, items: saved };
  writeFileSync(join(cwd, "saved.json"), JSON.stringify(file));

  const [imported, status] = [await review("--import", "saved.json"), await review("--status")];
  expect([imported.code, status.code]).toEqual([0, 0]);
  expect(imported.stderr).toContain("Added 1 decision.");
  expect(status.stdout).toMatch(/1 of 1 sampled answers were reviewed.*1 comment/s);
  for (const text of [imported.stdout, imported.stderr, status.stdout])
    for (const mark of ["\u001b[2J", "\u009b", "\u202e"]) expect(text).not.toContain(mark);
  expect(JSON.parse((await review("--status", "--json")).stdout).review.reviewed).toBe(1);
  expect((await review("--import", "saved.json", "--items", "3")).code).toBe(2);
  expect(existsSync(join(cwd, "received/loaded"))).toBe(false);
});
