import { expect, it } from "vitest";
import { modelOf } from "../../../../tests/support/run.ts";
import { analyzeRows, grid } from "../../../../tests/support/scores.ts";

it("holds worst-of-K to the fewest repeats, and gives the expected worst for each k", async () => {
  const scores = { three: [0.9, 0.6, 0.3], two: [0.5, 0.7], one: [0.1] };
  const results = await analyzeRows(
    grid(Object.keys(scores), 4, 3, ({ model, repeat }) => scores[model][repeat]),
  );
  expect(["three", "two", "one"].map((name) => modelOf(results, name).worstOfK.value)).toEqual([
    0.6,
    0.5,
    null,
  ]);
  expect(results.analyses.worstOfK.benchmarks.scores).toMatchObject({
    k: 2,
    models: { three: [expect.closeTo(0.6), expect.closeTo(0.4)] },
  });
});

it("does not let one stray repeat shrink everyone's K", async () => {
  const rows = grid(["a", "stray"], 9, 4, ({ model, index, repeat }) =>
    model === "a" || repeat < (index ? 1 : 2) ? 1 - repeat / 4 : undefined,
  );
  expect((await analyzeRows(rows)).models.map(({ worstOfK }) => worstOfK.value)).toEqual([null, 0.25]);
});
