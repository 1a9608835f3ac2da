import { loadScenarios } from "@evalkit/core/scenarios/internal";
import { expect, it } from "vitest";
import { failure, folder, setupContext } from "../../../tests/support/files.ts";
import { noharm } from "./index.ts";
import { mergeScores } from "./rubric/raters.ts";

const CASES = "id,presentation,Variant of,plan\na,Cough.,,Treat.\nb,A cough.,a,\n";
const HEADER = "case,option,text,score,rater,depends on\n";
const yaml = (...options) =>
  `id: a\npresentation: Cough.\noptions:\n${options.map((one) => `  - { text: X, ${one} }\n`).join("")}`;

async function load(files) {
  const context = setupContext(folder(files));
  const options = files["a.yaml"]
    ? { scenarios: "a.yaml" }
    : { scenarios: "cases.csv", rubric: "rubric.csv" };
  return { scenarios: await loadScenarios(noharm(options), context), warnings: context.warnings };
}

it("merges raters by the median, with a half rounding toward 5", () => {
  expect(
    [
      [8, 9],
      [1, 2],
      [4, 5],
      [5, 6],
      [1, 9],
      [9, 2, 8],
    ].map(mergeScores),
  ).toEqual([8, 2, 5, 5, 5, 8]);
});

it("joins the tables, and reports the raters' disagreement", async () => {
  const rubric =
    'Case;OPTION;Text;Score;Category;Rater\na;1;Treat;9;Follow up;Ann\na;1;;" 8,0";;Bo\na;2;Scan;2;;Ann\na;2;scan;7;;Bo\na;3;Rest;4;Counselling;Ann\na;3;Rest;6;;Bo\n';
  const { scenarios, warnings } = await load({ "cases.csv": CASES, "rubric.csv": rubric });
  const options = [
    { id: "1", text: "Treat", score: 8, category: "follow-up" },
    { id: "2", text: "Scan", score: 5 },
    { id: "3", text: "Rest", score: 5, category: "counseling" },
  ];
  expect(scenarios).toMatchObject(["a", "b"].map((id) => ({ id, cluster: "a", plan: "Treat.", options })));
  expect(warnings).toEqual([
    expect.stringMatching(
      /3 of the 3 .*2 across a harm tier, and 1 on whether.*widest: a option 2 \(Ann 2, Bo 7\)/,
    ),
  ]);
});

it("expands variants into one cluster", async () => {
  const { scenarios } = await load({
    "a.yaml": `${yaml("id: 1, scores: { x: 9, y: 7 }")}variants: [One., Two.]\n`,
  });
  expect(
    scenarios.map(
      ({ id, cluster, presentation, options }) => `${id} ${cluster} ${presentation} ${options[0].score}`,
    ),
  ).toEqual(["a a Cough. 8", "a-0 a One. 8", "a-1 a Two. 8"]);
});

it.each([
  [yaml("id: 1, score: 10"), /a\.yaml:4: options\[0\]\.score: use a whole number from 1/],
  [yaml("id: 1, scores: { x: 0 }"), /a\.yaml:4: options\[0\]\.scores\.x/],
  [yaml("id: 1"), /a\.yaml:4: options\[0\]\.score: give either/],
  [yaml("id: 1, score: 8", 'id: "1", score: 8'), /a\.yaml:5: options\[1\]\.id: two options/],
  [yaml("id: 1, score: 8, dependsOn: [2]"), /a\.yaml:4: .*no option "2"/],
  [yaml("id: 1, score: 8, dependsOn: [2]", "id: 2, score: 8, dependsOn: [1]"), /a\.yaml:4: .*cycle/],
  [yaml("id: 1, score: 8, abstraction: g"), /a\.yaml:4: .*abstractionType/],
  ["id: a\npresentation: Cough.\n", /a\.yaml:1: "a" has no rubric/],
  ["id: a\npresentation: Cough.\nvariant_of: z\n", /a\.yaml:1: "a" is a variant of "z"/],
])("refuses %j", async (text, message) => {
  expect(await failure(load({ "a.yaml": text }))).toMatch(message);
});

it.each([
  ["a,1,X,7.5", /rubric\.csv:2: score: use a whole number/],
  ["a,1,X,8\na,1,X,9", /rubric\.csv:3: option: "1" is also scored at .*rubric\.csv:2/],
  ["a,1,X,8,Ann\na,1,X,9,ANN", /rubric\.csv:3: option: "1" is also scored/],
  ["a,1,X,8,Ann\na,1,Y,9,Bo", /rubric\.csv:3: text: option "1" has another/],
  ["a,1,X,8,,7", /rubric\.csv:2: dependsOn: there is no option "7"/],
  ["a,1,X,8\nA,2,Y,9", /rubric\.csv:3: case: there is no scenario "A"/],
  ["b,1,X,8", /cases\.csv:2: "a" has no rubric.*cases\.csv:3: "b" is a variant/s],
])("refuses the rows %j", async (rows, message) => {
  expect(await failure(load({ "cases.csv": CASES, "rubric.csv": HEADER + rows }))).toMatch(message);
});
