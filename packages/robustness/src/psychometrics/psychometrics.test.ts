import { describe, expect, it } from "vitest";
import { fixture } from "../../../../tests/support/files.ts";
import { analyzeRows, grid, noise } from "../../../../tests/support/scores.ts";

describe("psychometrics", () => {
  it("flag an erratic model's ICC, and say when repeats are identical", async () => {
    const rows = grid(
      ["steady", "erratic"],
      30,
      4,
      ({ model, index, repeat }) => 0.5 + noise(index, model === "steady" ? 0 : repeat),
    );
    const { steady, erratic } = (await analyzeRows(rows)).analyses.testRetest.models;
    expect(steady.scores).toMatchObject({
      value: 1,
      low: null,
      identical: true,
      withinSd: expect.closeTo(0),
      flagged: false,
    });
    expect(erratic.scores).toMatchObject({
      flagged: true,
      inconclusive: false,
      repeats: 4,
      n: 30,
      withinSd: expect.closeTo(0.29, 1),
    });
  });

  it("call a low alpha of few models inconclusive, and find a reversed item", async () => {
    const { input, expected } = fixture("golden/stats/item_analysis.json").cases.find(
      ({ name }) => name === "five models, twenty items",
    );
    const rows = grid([0, 1, 2, 3, 4], 20, 1, ({ model, index }) => input.scores[model][index]);
    const { internalConsistency, itemDiscrimination } = (await analyzeRows(rows, { range: [-1, 2] }))
      .analyses;
    expect(internalConsistency.benchmarks.scores).toMatchObject({
      value: expect.closeTo(expected.alpha, 9),
      n: 5,
      flagged: true,
      inconclusive: true,
    });
    const reversed = expected.corrected_item_total.flatMap((r, index) => (r < 0 ? `s${index}` : [])).sort();
    expect(itemDiscrimination.benchmarks.scores).toMatchObject({ exploratory: true, reversed });
  });
});
