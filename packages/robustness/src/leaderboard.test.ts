import { expect, it } from "vitest";
import { analyzeRows, grid, noise, rowOf } from "../../../tests/support/scores.ts";

it("ranks those with every part, names the rest, and ranks everyone on what they share", async () => {
  const level = { a: 0.6, b: 0.5, scribe: 0.8 };
  const rows = ["notes", "triage"].flatMap((benchmark) =>
    grid(benchmark === "notes" ? ["a", "b", "scribe"] : ["a", "b"], 20, 1, ({ model, index }) => ({
      benchmark,
      score: level[model] + noise(model, benchmark, index) / 10,
    })),
  );
  const { analyses, verdict } = await analyzeRows(rows);
  expect(rowOf(analyses.sensitivity, "composite")).toMatchObject({
    parts: ["notes", "triage"],
    top: ["a", "b"],
    leftOut: [{ model: "scribe", reason: "it was not evaluated on triage" }],
  });
  expect(rowOf(analyses.sensitivity.shared, "composite")).toMatchObject({
    parts: ["notes"],
    top: ["scribe", "a", "b"],
  });
  expect(verdict).toContain(
    "On notes alone, scribe scores higher than every other model, by more than chance explains.",
  );
});

it("ranks nobody overall when a benchmark's trials failed for all, and ranks them on the rest", async () => {
  const rows = ["easy", "hard"].flatMap((benchmark) =>
    grid(["a", "b"], 20, 1, ({ model, index }) => ({
      benchmark,
      score: benchmark === "hard" && index < 2 ? "" : Number((model === "a") === (benchmark === "easy")),
    })),
  );
  const { models, verdict } = await analyzeRows(rows);
  expect(models.map(({ rank }) => rank)).toEqual([null, null]);
  expect(verdict.join("\n")).toMatch(/90% of the scenarios in hard.*On easy alone, a scores higher/s);
});

it("widens a rate's interval where one cluster carries most of it", async () => {
  const rows = grid(["a"], 150, 1, ({ index }) => ({
    cluster: index < 100 ? "big" : index,
    score: Number(index < 125),
  }));
  const [{ composite }] = (await analyzeRows(rows)).models;
  expect(composite.n).toBe(51);
  expect(composite.low).toBeLessThan(0.2);
});
