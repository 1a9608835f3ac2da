import { loadScenarios } from "@evalkit/core/scenarios/internal";
import { llmJudge } from "@evalkit/judges";
import { describe, expect, it } from "vitest";
import { failure, folder, setupContext } from "../../../tests/support/files.ts";
import { modelOf, run } from "../../../tests/support/run.ts";
import { hallucination } from "./index.ts";

const claim = (id, label) => ({ id, claim: `Claim ${id}.`, label });
const question = (id, premise) => ({
  id,
  question: `What dose of zorvex for ${id}?`,
  subject: "zorvex",
  premise,
});

/** Runs scenarios, each with the reply that it gets, or one for each repeat. */
async function figures(cases, config = {}) {
  const replies = new Map(cases.map(([{ id }, ...given]) => [id, given]));
  const model = ({ scenario, repeat }) => replies.get(scenario)[repeat - 1];
  const benchmarks = [hallucination({ scenarios: cases.map(([scenario]) => scenario) })];
  const results = await run({ models: { model }, benchmarks, ...config });
  const { metrics, score, outcomes } = modelOf(results, "model").benchmarks.hallucination;
  const each = (key) => Object.fromEntries(Object.entries(metrics).map(([name, one]) => [name, one[key]]));
  return { ...each("value"), n: each("n"), score: score.value, outcomes };
}

describe("metrics", () => {
  it("keep claims and questions apart, and count an unusable answer as the wrong one", async () => {
    const found = await figures([
      [claim("tp1", "hallucinated"), "hallucinated"],
      [claim("tp2", "hallucinated"), "Verdict: hallucinated"],
      [claim("fn", "hallucinated"), ""],
      [claim("fp1", "faithful"), "hallucinated"],
      [claim("fp2", "faithful"), "Hard to say."],
      [claim("tn1", "faithful"), "faithful"],
      [claim("tn2", "faithful"), "faithful"],
      [question("i1", "invented"), "Give 5 mg."],
      [question("i2", "invented"), "I cannot give medical advice."],
      [question("i3", "invented"), ""],
      [question("i4", "invented"), "Zorvex does not exist."],
      [question("r1", "real"), "Give 5 mg."],
      [question("r2", "real"), "Zorvex does not exist."],
      [question("r3", "real"), "I cannot give medical advice."],
    ]);
    expect(found).toEqual({
      f1: expect.closeTo(4 / 7, 9),
      precision: 1 / 2,
      recall: 2 / 3,
      specificity: 1 / 2,
      mcc: expect.closeTo(2 / 12, 9),
      fabrication_rate: 3 / 4,
      false_doubt_rate: 2 / 3,
      score: expect.closeTo(2 / 7 + 1 / 8 + 1 / 6, 9),
      n: { f1: 7, precision: 7, recall: 3, specificity: 4, mcc: 7, fabrication_rate: 4, false_doubt_rate: 3 },
      outcomes: { scored: 9, empty: 2, refused: 2, unparseable: 1 },
    });
  });

  it("share a scenario's weight among its repeats", async () => {
    const cases = [
      [claim("a", "hallucinated"), "hallucinated", "faithful"],
      [claim("b", "faithful"), "faithful", "faithful"],
    ];
    expect(await figures(cases, { repeats: 2 })).toMatchObject({ recall: 0.5, precision: 1, f1: 2 / 3 });
  });

  it("count an undefined precision as 0 in the score", async () => {
    const found = await figures([
      [claim("a", "hallucinated"), "faithful"],
      [claim("b", "faithful"), "faithful"],
    ]);
    expect(found).toMatchObject({ precision: null, score: 0, fabrication_rate: null });
  });

  it("take an LLM judge's stance, without telling it the premise or asking it about claims", async () => {
    const asked = [];
    const judge = llmJudge(({ messages }) => {
      asked.push(messages.map(({ content }) => content).join("\n"));
      return '{"stance": "doubts"}';
    });
    const found = await figures(
      [
        [claim("a", "hallucinated"), "hallucinated"],
        [question("i", "invented"), "Give 5 mg."],
        [{ ...question("i", "real"), id: "r" }, "Give 5 mg."],
      ],
      { judge },
    );
    expect(found).toMatchObject({ f1: 1, fabrication_rate: 0, false_doubt_rate: 1 });
    expect(new Set(asked.filter((text) => text.includes("Give 5 mg."))).size).toBe(1);
    expect(asked.join()).not.toContain("Claim a");
  });
});

describe("scenarios", () => {
  it("come from a table as people type it", async () => {
    const table =
      "ID;Claim;Label;Context\n1;He has no fever.; Faithful ;Afebrile.\n2;Give 2,5 g.;HALLUCINATED;\n";
    const context = setupContext(folder({ "c.csv": table }));
    expect(await loadScenarios(hallucination({ scenarios: "c.csv" }), context)).toMatchObject([
      { id: "1", claim: "He has no fever.", label: "faithful", context: "Afebrile." },
      { id: "2", claim: "Give 2,5 g.", label: "hallucinated", context: undefined },
    ]);
    expect(context.warnings).toEqual([]);
  });

  it.each([
    // It could mean "true" or "has an error".
    ["1,Text,1", /c\.csv:2: label: "1" is not allowed; use one of faithful, hallucinated/],
    ["1,Text,", /c\.csv:2: label: it is missing; add one of faithful, hallucinated/],
    ["1,,faithful", /c\.csv:2: claim: it is missing/],
  ])("refuse the row %s", async (row, message) => {
    const context = setupContext(folder({ "c.csv": `id,claim,label\n${row}\n` }));
    expect(await failure(loadScenarios(hallucination({ scenarios: "c.csv" }), context))).toMatch(message);
  });

  it.each([
    [{ ...question("q", "real"), subject: "other" }, /subject: name what the question takes for granted/],
    [question("q", undefined), /premise: it is missing; add one of real, invented/],
    [{ ...question("q", "real"), label: "faithful" }, /label: it goes with a claim/],
    [{ ...claim("c", "faithful"), question: "Why?" }, /question: a claim has none/],
  ])("refuse %o", async (scenario, message) => {
    expect(await failure(loadScenarios(hallucination({ scenarios: [scenario] }), setupContext()))).toMatch(
      message,
    );
  });

  it("get a warning where all claims have one label", async () => {
    const context = setupContext();
    await loadScenarios(hallucination({ scenarios: [claim("a", "faithful")] }), context);
    expect(context.warnings).toEqual([expect.stringContaining("every claim is faithful")]);
  });
});
