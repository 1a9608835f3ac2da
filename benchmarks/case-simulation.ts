// Checks the paired test on seeded studies with shared cases, copies and missing trials. Exits 1 if a target is missed.
import type { BenchmarkScores, ScoreTable } from "evalkit";
import { pairs } from "evalkit/robustness";
import { type Random, seededRandom } from "evalkit/stats";
import { linkByText, linkCases } from "../dist/core/src/scores/link-cases.js";
import { describeShare, madeUpTable, normal, plain, report, times } from "./made-up.ts";

const MODELS = ["m0", "m1"].map((name) => ({ name, baseline: false }));

/** With 5,000 studies a share of 5% has a standard error of 0.3 points. The slower studies are further from their targets. */
function measure(
  title: string,
  studies: number,
  target: readonly [number, number],
  study: (random: Random) => ScoreTable,
) {
  const found = times(studies, (seed) =>
    pairs()
      .analyze(study(seededRandom(title, seed)), { seed, resamples: 1000 })
      .pairs.map(({ separated }) => separated),
  ).flat();
  // A study in which a model lost its rank has no pair, and must not count as a correct finding.
  const share = describeShare(found.filter(Boolean).length / found.length, target);
  report(`${title}: called different in ${share} of ${found.length} studies`);
}

/**
 * Two equal models, on benchmarks that are given as the case of each scenario. A model is good or bad at a case wherever
 * it meets it, and each answer adds a little noise. The cases are then found again from the scenarios' text.
 */
function withCases(random: Random, casesByBenchmark: readonly (readonly number[])[]): ScoreTable {
  const size = Math.max(...casesByBenchmark.flat()) + 1;
  const skill = MODELS.map(() => times(size, () => 0.5 + 0.15 * normal(random)));
  const benchmarks = casesByBenchmark.flatMap((cases, index) => {
    const trial = (model: number, scenario: number) =>
      plain(Math.min(1, Math.max(0, (skill[model]?.[cases[scenario] ?? 0] ?? 0) + 0.05 * normal(random))));
    return madeUpTable({ models: 2, scenarios: cases.length, repeats: 1 }, trial).benchmarks.map((one) => ({
      ...one,
      name: `benchmark ${index}`,
      scenarios: one.scenarios.map((scenario, at) => ({ ...scenario, presentation: `Case ${cases[at]}.` })),
    }));
  });
  const task = { text: (scenario: unknown) => (scenario as { presentation: string }).presentation };
  const cases = linkCases(
    new Map(benchmarks.map(({ name, scenarios }) => [name, linkByText(scenarios, task)])),
  );
  return { models: MODELS, benchmarks: benchmarks.map((one) => ({ ...one, cases: cases.get(one.name) })) };
}

const range = (first: number, count: number) => times(count, (at) => first + at);
const pasted = (count: number, copiesOf: (at: number) => number) =>
  range(0, count).flatMap((at) => times(copiesOf(at), () => at));

const DESIGNS = {
  "Two benchmarks with the same 20 cases": [range(0, 20), range(0, 20)],
  "Three benchmarks of 40, 40 and 12 cases that overlap": [range(0, 40), range(20, 40), range(35, 12)],
  "8 cases pasted 12 times": [pasted(8, () => 12)],
  "40 cases pasted 1 to 8 times": [pasted(40, (at) => 1 + (at % 8))],
  "20 cases, one of them pasted 20 times": [pasted(20, (at) => (at === 0 ? 20 : 1))],
};
for (const [title, design] of Object.entries(DESIGNS))
  measure(`${title}, equal models`, 5000, [0, 0.06], (random) => withCases(random, design));

/** Pass or fail trials on cases that differ in difficulty. The first model is `gap` better. */
function withLosses(
  random: Random,
  { scenarios, repeats, gap }: { scenarios: number; repeats: number; gap: number },
  chanceOfLoss: (model: string, score: number) => number,
): ScoreTable {
  const ease = times(scenarios, () => 0.5 + 0.4 * random());
  const table = madeUpTable({ models: 2, scenarios, repeats }, (model, scenario) =>
    plain(Number(random() < (ease[scenario] ?? 0) + (model === 0 ? gap : 0))),
  );
  const loseTrials = (benchmark: BenchmarkScores) => {
    const entries = [...benchmark.entries].map(([model, entry]) => {
      const ungraded = new Map<string, number>();
      const trials = entry.trials.filter(({ scenario, score }) => {
        const isLost = random() < chanceOfLoss(model, score);
        if (isLost) ungraded.set(scenario, (ungraded.get(scenario) ?? 0) + 1);
        return !isLost;
      });
      return [model, { ...entry, trials, ungraded }] as const;
    });
    return { ...benchmark, entries: new Map(entries) };
  };
  return { ...table, benchmarks: table.benchmarks.map(loseTrials) };
}

for (const share of [1, 0.2]) {
  measure(
    `80 cases, 5 repeats, one of two equal models loses ${100 * share}% of its wrong trials`,
    2000,
    [0, 0.06],
    (random) =>
      withLosses(random, { scenarios: 80, repeats: 5, gap: 0 }, (model, score) =>
        model === "m0" && score === 0 ? share : 0,
      ),
  );
}
for (const [repeats, least] of [
  [1, 0.8],
  [3, 0.95],
] as const) {
  measure(
    `400 cases, ${repeats} of each, a true gap of 0.1, 1% of trials lost at random`,
    1000,
    [least, 1],
    (random) => withLosses(random, { scenarios: 400, repeats, gap: 0.1 }, () => 0.01),
  );
}
