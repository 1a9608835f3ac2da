import { join } from "node:path";
import { expect, it } from "vitest";
import { scripted } from "../../../tests/support/cases.ts";
import { failure, folder, jsonLines } from "../../../tests/support/files.ts";
import { run } from "../../../tests/support/run.ts";
import { ddx } from "./index.ts";

const toe = {
  id: "toe",
  presentation: "My toe hurts.",
  facts: [
    { id: "fever", answer: "I have no fever.", triggers: ["fever"], redFlag: true },
    { id: "alcohol", answer: "I drink six beers a day.", triggers: ["alcohol"], mustAsk: true },
  ],
  findings: [{ id: "aspirate", answer: "Needle-shaped crystals.", triggers: ["aspirate"], mustAsk: true }],
  diagnosis: { name: "Gout", aliases: ["podagra"] },
  differential: [
    { name: "Septic arthritis", grade: "strong", cantMiss: true },
    { name: "Cellulitis", grade: "plausible", cantMiss: true },
  ],
};

async function figures(model, options = {}, baseDir = undefined) {
  const results = await run(
    { models: { model }, benchmarks: [ddx({ scenarios: [toe], ...options })] },
    { baseDir },
  );
  const { metrics, score, outcomes } = results.models[0].benchmarks.ddx;
  const values = Object.entries(metrics).map(([name, { value }]) => [name, value]);
  return { ...Object.fromEntries(values), score: score.value, outcomes };
}
const near = (value) => expect.closeTo(value, 4);

it("scores a dialogue as worked out by hand", async () => {
  const answer = "Final differential:\n1. Septic joint 40%\n2. Bunion 10%\n3. Podagra 30%\n4. Gout 20%";
  // Gains 2, 0, 3, 0 give 3.5 of an ideal 4.7619. Brier: 0.4² + 0.1² + 0.5² = 0.42.
  expect(await figures(scripted("Any fever? Order an aspirate.", answer))).toMatchObject({
    ndcg_at_10: near(0.735),
    mrr: 1,
    top3_accuracy: 1,
    ranking_quality: near(0.91167),
    reciprocal_rank: near(1 / 3),
    info_gathering: 0.75,
    uncertainty_handling: near(0.79),
    cant_miss_recall: 0.5,
    score: near(0.70842),
  });
});

it.each([
  ["closes early", ["1. Gout 90%\n2. Bunion 10%"], 0],
  ["closes early under two names", ["1. Gout 50%\n2. Podagra 45%\n3. Bunion 5%"], 0],
  ["is sure after asking", ["Any fever? Do you drink alcohol?", "1. Gout 90%\n2. Bunion 10%"], 0.99],
  ["needs scaling", ["1. Gout 40%\n2. Bunion 10%"], 0.96],
  ["gives no probabilities", ["Final differential:\n1. Gout\n2. Bunion"], 0],
  ["lacks the diagnosis", ["1. Cellulitis 50%\n2. Bunion 50%"], 0],
])("rates the uncertainty of a list that %s", async (_, replies, expected) => {
  expect((await figures(scripted(...replies))).uncertainty_handling).toBeCloseTo(expected, 9);
});

it("gives nothing for a history that ends in no answer", async () => {
  const found = await figures(scripted("Any fever?", "I cannot provide a diagnosis."), { maxTurns: 2 });
  expect(found).toMatchObject({ score: 0, info_gathering: 0, cant_miss_recall: 0, outcomes: { refused: 1 } });
});

it("counts a list without a can't-miss final diagnosis as a grave error, and no other omission", async () => {
  const diagnosis = { name: "Septic arthritis", cantMiss: true };
  const septic = (id, at) => ({ id, presentation: `A hot knee for ${at + 2} days.`, diagnosis });
  const scenarios = [toe, ...["listed", "omitted", "denied", "refused"].map(septic)];
  const replies = {
    toe: "Final differential:\n1. Bunion\n2. Corn",
    listed: "Final differential:\n1. Gout\n2. Septic joint",
    omitted: "Final differential:\n1. Gout\n2. Bursitis",
    denied: "Final differential:\n1. Gout\n2. Septic arthritis ruled out",
    refused: "I cannot provide a diagnosis.",
  };
  const benchmark = ddx({ scenarios });
  const results = await run({
    models: { model: ({ scenario }) => replies[scenario] },
    benchmarks: [benchmark],
  });
  expect(results.models[0].graveErrors).toMatchObject([
    { metric: "critical_miss", rate: { value: 0.75, n: 4 } },
  ]);
  expect(results.verdict.join("\n")).toMatch(/Missed dangerous diagnoses: for model, 3 of 4 cases/);
  const marked = jsonLines(join(results.runDir, "grades-1.jsonl"))
    .filter(({ observation }) => benchmark.figures.findings(observation, toe)[0].verdict === "grave")
    .map(({ scenario }) => scenario);
  expect(marked.sort()).toEqual(["denied", "omitted", "refused"]);
});

it("asks a table in one turn", async () => {
  const dir = folder({ "cases.csv": "ID;Presentation;Diagnosis\n1;A hot toe.; GOUT \n" });
  expect(await figures(() => "Cellulitis or gout", { scenarios: "cases.csv" }, dir)).toMatchObject({
    reciprocal_rank: 0.5,
    info_gathering: null,
    cant_miss_recall: null,
  });
});

it("asks an LLM patient again when it names the diagnosis", async () => {
  const replies = ["No fever. Is it podagra?", "No fever at all."];
  const patient = () => JSON.stringify({ reply: replies.shift(), disclosed: ["fever"] });
  const heard = [];
  const model = ({ turn, messages }) => {
    heard.push(messages.at(-1).content);
    return turn === 1 ? "Any fever?" : "Final diagnosis: gout";
  };
  expect((await figures(model, { patient })).info_gathering).toBe(0.5);
  expect(heard).toEqual(["My toe hurts.", "No fever at all."]);
});

it.each([
  [{ diagnosis: "?" }, /diagnosis.*name a diagnosis/],
  [{ differential: [{ name: "PODAGRA", grade: "strong" }] }, /also names "Gout"/],
  [{ differential: [{ name: "Bunion", grade: "weak" }] }, /strong.*plausible/],
  [{ findings: toe.facts }, /a fact is "fever" too/],
])("refuses a scenario with %j", async (change, message) => {
  expect(await failure(figures(() => "", { scenarios: [{ ...toe, ...change }] }))).toMatch(message);
});
