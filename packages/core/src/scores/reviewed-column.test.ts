import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { failure, folder } from "../../../../tests/support/files.ts";
import { readScoreFile } from "./score-file.ts";

const SCORES = [0.2, 0.9, 0.4, 0.7];
const tableOf = (reviewed, scores = SCORES, heading = "reviewed") =>
  `model,scenario,score,${heading}\n${scores.map((score, at) => `a,s${at},${score},${reviewed[at] ?? ""}`).join("\n")}\n`;

async function read(content, { range, columns, name = "t.csv" } = {}) {
  const { table, warnings } = await readScoreFile(join(folder({ [name]: content }), name), range, columns);
  const { entries } = table.benchmarks[0];
  return { entries, warnings, people: entries.get("a").trials.map(({ review }) => review?.grade?.score) };
}

/** A workbook whose last column has these cells, given as XML. */
function workbook(lastCells) {
  const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const rows = [
    ["model", "scenario", "score", "reviewed"].map(text),
    ...lastCells.map((cell, at) => [text("a"), text(`s${at}`), `<c><v>${SCORES[at]}</v></c>`, cell]),
  ].map((cells, at) => `<row r="${at + 1}">${cells.join("")}</row>`);
  return zipSync({
    "xl/workbook.xml": strToU8('<workbook><sheets><sheet name="S" r:id="one"/></sheets></workbook>'),
    "xl/_rels/workbook.xml.rels": strToU8('<R><Relationship Id="one" Target="s.xml"/></R>'),
    "xl/s.xml": strToU8(`<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`),
  });
}

it("puts each model's trials in one stratum, whether or not any of them was reviewed", async () => {
  const { entries, warnings } = await read(`${tableOf([0.5, "", 0])}b,s0,1,\n`);
  const unreviewed = { stratum: "all", flagged: false };
  const graded = (score) => ({ ...unreviewed, grade: { outcome: "scored", observation: score, score } });
  expect(entries.get("a").trials.map(({ review }) => review)).toEqual([
    graded(0.5),
    unreviewed,
    graded(0),
    unreviewed,
  ]);
  expect(entries.get("b").trials[0].review).toEqual(unreviewed);
  expect(warnings).toEqual([]);
});

const jsonl = [0.5, null, 0, undefined]
  .map((reviewed, at) => JSON.stringify({ model: "a", scenario: `s${at}`, score: SCORES[at], reviewed }))
  .join("\n");
it.each([
  ["with marks for no value", tableOf(["50%", "NA", 0, "#N/A"])],
  ["under another heading", tableOf([0.5, "", 0], SCORES, "Doctor"), { columns: { reviewed: "Doctor" } }],
  ["on a reversed scale", tableOf([3, "-", 5], [1, 2, 3, 4]), { range: [5, 1] }],
  ["in JSONL", jsonl, { name: "t.jsonl" }],
  ["in a workbook", workbook(["<c><v>0.5</v></c>", '<c t="e"><v>#N/A</v></c>', "<c><v>0</v></c>", ""])],
])("reads people's scores %s", async (_, content, options) => {
  expect(await read(content, options)).toMatchObject({
    people: [0.5, undefined, 0, undefined],
    warnings: [],
  });
});

it.each([
  ["a sample", tableOf([0, 1]), [0, 1, undefined, undefined]],
  ["every row, if they follow the judge's", tableOf([0, 1, 0, 1]), [0, 1, 0, 1]],
])("takes 0 and 1 as scores on %s", async (_, content, people) => {
  expect(await read(content)).toMatchObject({ people, warnings: [] });
});

it.each([
  ["yes and no", tableOf(["yes", "no", "", "yes"])],
  ["names", tableOf(["reviewer-1", "", "reviewer-2"])],
  ["dates", tableOf(["2024-03-01", "20240302", "45352.5"])],
  ["a workbook's dates", workbook(['<c t="d"><v>2024-03-01T00:00:00</v></c>', "", "", ""])],
  ["counts", tableOf([0, 1, 1, 2])],
  ["only 1s", tableOf([1, "", 1])],
  ["0 or 1 in every row", tableOf([1, 1, 0, 0])],
  ["0 or 1 beside scores of 1 to 5", tableOf([0, 1], [1, 2, 3, 4]), { range: [1, 5] }],
])("leaves out a column of %s, with a warning", async (_, content, options) => {
  const { people, warnings } = await read(content, options);
  expect(people).toEqual([undefined, undefined, undefined, undefined]);
  expect(warnings).toEqual([expect.stringMatching(/reviewed was not used: .*--columns reviewed=reviewed/)]);
});

it("takes a column that the user names to hold scores", async () => {
  const named = { columns: { reviewed: "reviewed" } };
  expect((await read(tableOf([1, "", 1]), named)).people).toEqual([1, undefined, 1, undefined]);
  expect(await failure(read(tableOf(["yes"]), named))).toMatch(/t\.csv:2: reviewed: "yes" is not a number/);
});

it.each([
  [[0.5, 7, 0.1], /t\.csv:3: reviewed: "7" is outside 0 to 1; .*--range/],
  [[1.5], /t\.csv:2: reviewed: "1.5" is outside 0 to 1/],
  [[0.5, 0.1, "good"], /t\.csv:4: reviewed: "good" is not a number/],
])("refuses a bad cell among scores: %j", async (reviewed, message) => {
  expect(await failure(read(tableOf(reviewed)))).toMatch(message);
});

it("warns of a review that has no score beside it", async () => {
  const { people, warnings } = await read(tableOf([0.5, 0.3], ["", 0.9]));
  expect(people).toEqual([0.3]);
  expect(warnings[1]).toMatch(/The review of 1 row was not used.*t\.csv:2/);
});

it("warns if only the worst rows were reviewed", async () => {
  const scores = Array.from({ length: 100 }, (_, at) => at / 100);
  expect((await read(tableOf(scores.slice(0, 20), scores))).warnings).toEqual([
    expect.stringContaining("The reviewed rows of a do not look like a random sample"),
  ]);
  const everyFifth = scores.map((score, at) => (at % 5 === 0 ? score : ""));
  expect((await read(tableOf(everyFifth, scores))).warnings).toEqual([]);
});
