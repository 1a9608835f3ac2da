import { expect, it } from "vitest";
import { analyzeRows, grid, rowOf, within } from "../../../../tests/support/scores.ts";

it("finds a lead that rests on the weights", async () => {
  const study = (scores) =>
    analyzeRows(
      ["x", "y"].flatMap((benchmark, at) =>
        grid(["a", "b"], 3, 1, ({ model }) => ({ benchmark, score: scores[model][at] })),
      ),
    );
  const frail = await study({ a: [0.9, 0.11], b: [0.1, 0.9] });
  within(frail.analyses.weightSensitivity.leaderSurvives, { value: 0.5, tolerance: 0.07 });
  expect(rowOf(frail.analyses.sensitivity, "y").observation).toBe(
    "b rises from second to first and a falls from first to second.",
  );
  expect((await study({ a: [0.9, 0.2], b: [0.8, 0.1] })).analyses.weightSensitivity.leaderSurvives).toBe(1);
});
