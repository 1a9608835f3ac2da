import { describe, expect, it } from "vitest";
import { analyzeRows, grid, noise } from "../../../../tests/support/scores.ts";

describe("tiers", () => {
  const study = async (models, dropOf) => {
    const rows = grid(models, 60, 1, ({ model, index }) => ({
      tier: index < 30 ? "A" : "C",
      score: 0.7 + noise(model, index) / 5 - (index < 30 ? 0 : dropOf(model)),
    }));
    return (await analyzeRows(rows)).analyses.crossTier;
  };

  it("flag nobody for a tier that is harder for all, and say so", async () => {
    expect(await study(["a", "b", "c", "d"], () => 0.3)).toMatchObject({
      flagged: [],
      warnings: [expect.stringContaining("Every model does worse on tier C")],
    });
  });

  it("do not flag a model that merely gains less than the others", async () => {
    expect((await study(["a", "b", "c"], (model) => (model === "a" ? -0.05 : -0.2))).flagged).toEqual([]);
  });

  it("flag by the raw gap where there are under three models", async () => {
    expect(await study(["a", "b"], (model) => (model === "a" ? 0.3 : 0))).toMatchObject({
      flagged: ["a"],
      warnings: [],
    });
  });
});
