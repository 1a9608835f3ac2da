import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadScenarios } from "@evalkit/core/scenarios/internal";
import { llmJudge } from "@evalkit/judges";
import { describe, expect, it } from "vitest";
import { failure, folder, setupContext } from "../../../tests/support/files.ts";
import { REFERENCE, referenceData } from "../../../tests/support/needs.ts";
import { modelOf, run } from "../../../tests/support/run.ts";
import { sct, sctBench } from "./index.ts";
import { panelOf, RATINGS } from "./scenario.ts";

const item = (id, panel) => ({
  id,
  scenario: `Case ${id}.`,
  hypothesis: "Gout",
  new_information: "A tophus",
  ...Object.fromEntries(RATINGS.map((rating, at) => [rating, panel[at]])),
});
const ITEMS = [item("a", [0, 0, 1, 3, 0]), item("b", [4, 0, 0, 0, 0]), item("c", [0, 0, 2, 0, 0])];

async function figures(model, scenarios, config = {}) {
  const results = await run({ models: { model }, benchmarks: [sct({ scenarios })], ...config });
  const { metrics, score, outcomes } = modelOf(results, "model").benchmarks.sct;
  const values = Object.entries(metrics).map(([name, { value }]) => [name, value]);
  return { ...Object.fromEntries(values), score: score.value, outcomes };
}

describe("metrics", () => {
  it("agree with figures worked out by hand", async () => {
    const replies = { a: "Rating: 0\nProbabilities: 0=50%, +1=50%", b: "Rating: -1", c: "Rating: 0" };
    // RPS: 0.0625, 1 and 0. The uniform forecast's: 0.3625, 1.2 and 0.4.
    const calibration = 1 - 1.0625 / 1.9625;
    expect(await figures(({ scenario }) => replies[scenario], ITEMS)).toMatchObject({
      concordance: expect.closeTo(4 / 9, 9),
      calibration: expect.closeTo(calibration, 9),
      reasoning_quality: null,
      overconfidence: 0,
      underconfidence: 1,
      distractor_susceptibility: 0,
      score: expect.closeTo((0.5 * (4 / 9) + 0.3 * calibration) / 0.8, 9),
    });
  });

  it("count an unusable answer as the worst, even with perfect probabilities", async () => {
    expect(await figures(() => "Probabilities: 0=25%, +1=75%", ITEMS)).toEqual({
      concordance: 0,
      calibration: 0,
      reasoning_quality: null,
      overconfidence: 1,
      underconfidence: 1,
      distractor_susceptibility: 1,
      score: 0,
      outcomes: { unparseable: 3 },
    });
    const calibration = sct().metrics.find(({ name }) => name === "calibration");
    const observation = { panel: [4, 0, 0, 0, 0], rating: null, probabilities: null };
    expect(calibration.tally([{ observation, weight: 0.5 }])).toEqual([2, expect.closeTo(0.6, 9)]);
  });

  it("leave out a tied mode, and calibration where every panel is even", async () => {
    expect(await figures(() => "Rating: +2", [item("a", [3, 3, 3, 3, 3])])).toMatchObject({
      concordance: 1,
      calibration: null,
      overconfidence: null,
      underconfidence: null,
    });
  });

  it("have the judge rate a reason, and give none or an unusable answer 0 without asking", async () => {
    const asked = [];
    const judge = llmJudge(({ messages }) => {
      asked.push(messages);
      return '{"usesNewInformation": true, "medicallySound": false, "agreesWithRating": true}';
    });
    const replies = { a: "Rating: +1\nReason: Tophi are urate.", b: "Rating: -2", c: "Who knows." };
    const { reasoning_quality } = await figures(({ scenario }) => replies[scenario], ITEMS, { judge });
    expect(reasoning_quality).toBeCloseTo(2 / 9, 9);
    expect(asked.map((messages) => messages.map(({ content }) => content.includes("urate")))).toEqual([
      [false, true],
    ]);
  });
});

describe("a table", () => {
  const HEADER = "id,scenario,hypothesis,new_information,-2,-1,0,1,2";
  const load = (text) => loadScenarios(sct({ scenarios: "t.csv" }), setupContext(folder({ "t.csv": text })));

  it("may have signed headers in any order, and decimal commas", async () => {
    const [read] = await load("ID;Scenario;Hypothesis;New information;+2;+1;0;–1;−2\na;S;H;N;1;0,5;0;2;3");
    expect(panelOf(read)).toEqual([3, 2, 0, 0.5, 1]);
  });

  it("has one cluster for each vignette, under the user's name where there is one", async () => {
    const rows = ["a,A cough.,", "b,a  cough,", "c,A rash,", "d,A limp,", "e,A limp,mine"];
    const text = rows.map((row) => `${row},H,N,0,0,1,0,0`).join("\n");
    const items = await load(`${HEADER.replace("scenario", "scenario,cluster")}\n${text}`);
    const [a, b, c, ...rest] = items.map(({ cluster }) => cluster);
    expect([a === b, a === c, ...rest]).toEqual([true, false, "mine", "mine"]);
  });

  it.each([
    [`${HEADER}\na,S,H,N,0,0,0,0,0`, /t\.csv:2: no rating has a vote/],
    [`${HEADER}\na,S,H,N,-1,0,0,0,3`, /t\.csv:2: -2: votes cannot be negative/],
    [`${HEADER}\na,S,H,N,0,,0,0,3`, /t\.csv:2: -1: .*write 0/],
    [`${HEADER}\na,S,H,N,0,0,0,many,3`, /t\.csv:2: 1: .*as a number/],
    [`${HEADER},+2\na,S,H,N,0,0,0,0,3,4`, /the column "2" appears twice/],
    [`${HEADER},+3\na,S,H,N,0,0,0,0,3,4`, /\+3: ratings run from -2 to \+2/],
  ])("is refused: %j", async (text, message) => {
    expect(await failure(load(text))).toMatch(message);
  });
});

/** Every baseline's score, and the best constant reply's: the mean of the panels minimises the summed RPS. */
async function trivialScores(scenarios) {
  const panels = (await loadScenarios(sct({ scenarios }), setupContext())).map(panelOf);
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  const mean = RATINGS.map((_, at) => sum(panels.map((panel) => panel[at] / sum(panel))) / panels.length);
  const models = Object.fromEntries(
    RATINGS.map((rating) => [`best ${rating}`, () => `Rating: ${rating}\nProbabilities: ${mean.join(", ")}`]),
  );
  const results = await run({ models, baselines: true, benchmarks: [sct({ scenarios })] });
  expect(results.models).toHaveLength(11);
  return results.models.map(({ benchmarks }) => benchmarks.sct.score.value);
}

describe("the bundled items", () => {
  it("are twelve over four vignettes, model-labelled, with every rating as a mode", async () => {
    const items = await loadScenarios(sct(), setupContext());
    const distinct = (of) => new Set(items.map(of)).size;
    expect([items.length, distinct((one) => one.canary), distinct((one) => one.cluster)]).toEqual([
      12, 12, 4,
    ]);
    expect(distinct((one) => panelOf(one).indexOf(Math.max(...panelOf(one))))).toBe(5);
    expect(items.every(({ provenance }) => provenance.labelledBy === "model")).toBe(true);
  });

  it("are observed with a panel that is called model-labelled, as no other is", async () => {
    const [bundled] = await loadScenarios(sct(), setupContext());
    const grade = (one) => sct().task.grade(one, { answer: "" }, { canJudge: () => false });
    expect((await grade(bundled)).panelSource).toBe("model-labelled");
    expect(await grade(ITEMS[0])).not.toHaveProperty("panelSource");
  });

  it("show a model neither canary nor rationale", async () => {
    const seen = [];
    await figures(({ messages }) => String(seen.push(JSON.stringify(messages))));
    expect(seen).toHaveLength(12);
    expect(seen.join()).not.toMatch(/canary|Kocher/);
  });

  it("give no constant reply more than 0.5", async () => {
    expect(Math.max(...(await trivialScores()))).toBeLessThan(0.5);
  });
});

it("imports the publisher's layout, with cells of several lines", async () => {
  const text = `question_id,sct_stem,question,additional_info,-2,-1,0,1,2,source,Other\n7,"A cough.\nA fever.",H,N,0.0,0.5,1.0,0.0,0.0,Ours,`;
  const [read] = await sctBench({ path: "s.csv" }).load(setupContext(folder({ "s.csv": text })));
  expect(read).toMatchObject({ id: "7", scenario: "A cough.\nA fever.", hypothesis: "H", tags: ["Ours"] });
  expect(panelOf(read)).toEqual([0, 0.5, 1, 0, 0]);
});

describe.skipIf(!REFERENCE)("SCT-Bench (EVALKIT_REFERENCE_DIR)", () => {
  const published = () => sctBench({ path: referenceData("sct") });

  it("matches the pinned hash, with 174 items in 75 clusters", async () => {
    const context = setupContext();
    const items = await loadScenarios(sct({ scenarios: published() }), context);
    expect([items.length, new Set(items.map(({ cluster }) => cluster)).size]).toEqual([174, 75]);
    expect(context.warnings).toEqual([]);
  });

  it("gives GPT-5.5's ratings their published figures", async () => {
    const golden = JSON.parse(readFileSync(join(REFERENCE, "golden/benchmarks/sct_gpt55.json"), "utf8"));
    const ratings = new Map(golden.items.map(({ id, rating }) => [id, rating]));
    expect(await figures(({ scenario }) => `Rating: ${ratings.get(scenario)}`, published())).toMatchObject({
      concordance: expect.closeTo(0.7453, 4),
      calibration: expect.closeTo(golden.calibration, 9),
      overconfidence: 30 / 68,
      underconfidence: 15 / 75,
      distractor_susceptibility: 15 / 19,
      outcomes: { scored: 174 },
    });
  });

  it("gives always +1 a concordance of 0.423, and no constant reply more than 0.5", async () => {
    expect((await figures(() => "Rating: +1", published())).concordance).toBeCloseTo(0.4232, 4);
    expect(Math.max(...(await trivialScores(published())))).toBeLessThan(0.5);
  });
});
