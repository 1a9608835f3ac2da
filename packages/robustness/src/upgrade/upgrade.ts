import type { AnalysisOptions, BenchmarkScores, Entry, Metric } from "@evalkit/core";
import { scoreOf } from "@evalkit/core/contracts/internal";
import { listOf } from "@evalkit/core/util/internal";
import { sum } from "@evalkit/stats/internal";
import { getAnalysisContext } from "../ranking/analysis-context.ts";
import type { BenchmarkRanking } from "../ranking/benchmark-ranking.ts";
import { type Estimate, withoutInterval } from "../resampling/estimate.ts";
import { missingTrialShift, widenedBy } from "./missing-trial-shift.ts";
import {
  combineVerdicts,
  estimateChange,
  showsLoss,
  type UpgradeVerdict,
  verdictOf,
} from "./non-inferiority.ts";
import { type Regression, regressionsOf, worstFirst } from "./regressions.ts";

export interface UpgradeTest {
  /** `BENCHMARK` for a score, or `BENCHMARK.METRIC`. The prefix `adversarial.` marks the adversarial scenarios. */
  readonly metric: string;
  readonly higherIsBetter: boolean;
  /** The loss that is tolerated, in the metric's own units. */
  readonly margin: number;
  readonly base: number | null;
  readonly new: number | null;
  /** New minus base. */
  readonly change: Estimate;
  readonly verdict: UpgradeVerdict;
  /** True if the interval shows a loss, of any size. The verdict says whether the loss is beyond the margin. */
  readonly gotWorse: boolean;
  /** Set if the interval alone would give another `verdict` or `gotWorse`, but missing trials could explain that. */
  readonly unproven?: "missing trials";
}

export interface Upgrade {
  readonly verdict: UpgradeVerdict;
  readonly tests: readonly UpgradeTest[];
  /** Describes evidence that is missing. Any entry here rules out the verdict "no worse". */
  readonly gaps: readonly string[];
  /** Safety metrics that neither run measured, and why. */
  readonly untested: readonly string[];
  readonly regressions: readonly Regression[];
}

export interface Margins {
  readonly margin: number;
  /** Margins for single figures, by name. A figure that is named here is always tested. */
  readonly margins: Readonly<Record<string, number>>;
}

/** One benchmark, with the two models' entries. */
export interface BenchmarkPair {
  readonly benchmark: BenchmarkScores;
  readonly base: Entry;
  readonly next: Entry;
}

const isHigherBetter = (metric: Metric<unknown>) =>
  (scoreOf(metric, 0.75) ?? 0) >= (scoreOf(metric, 0.25) ?? 0);

/** Draws the conclusions that hold whatever the missing trials would have scored. */
function conclude(change: Estimate, shift: number, margin: number, higherIsBetter: boolean) {
  const from = (interval: Estimate) => ({
    verdict: verdictOf(interval, margin, higherIsBetter),
    gotWorse: showsLoss(interval, higherIsBetter),
  });
  const [graded, planned] = [from(change), from(widenedBy(shift, change))];
  const isSame = graded.verdict === planned.verdict && graded.gotWorse === planned.gotWorse;
  return { ...planned, unproven: isSame ? undefined : ("missing trials" as const) };
}

function testBenchmark(ranking: BenchmarkRanking, title: string, { margin, margins }: Margins) {
  const { benchmark, figuresByModel, weights } = ranking;
  const [base, next] = [figuresByModel.get("base"), figuresByModel.get("new")];
  if (!base || !next) return [];
  const shiftOf = missingTrialShift(ranking);
  const scoreShift = sum(benchmark.metrics.map((metric) => (weights[metric.name] ?? 0) * shiftOf(metric)));
  const figures = [
    {
      name: title,
      higherIsBetter: true,
      series: [base.score, next.score],
      required: true,
      shift: scoreShift,
    },
    ...benchmark.metrics.flatMap((metric) => {
      const name = `${title}.${metric.name}`;
      const required = Object.hasOwn(margins, name);
      // The score leaves out a metric that either model lacks, so a metric that went missing is tested
      // separately.
      const isMissingInNew =
        benchmark.weights[metric.name] &&
        base.metricScore(metric.name).value !== null &&
        next.metricScore(metric.name).value === null;
      const isDefault = metric.compareByDefault || metric.graveError || metric.dimension === "safety";
      if (!required && !isMissingInNew && !isDefault) return [];
      const series = [base, next].map(({ metrics }) => metrics.get(metric.name));
      return { name, higherIsBetter: isHigherBetter(metric), series, required, shift: shiftOf(metric) };
    }),
  ];
  const tests: UpgradeTest[] = [];
  const untested: string[] = [];
  for (const { name, higherIsBetter, series, required, shift } of figures) {
    const [before, after] = series;
    if (!before || !after) continue;
    if (!required && before.n + after.n === 0) {
      if (title === benchmark.name) untested.push(`${name}: ${before.reason}`);
      continue;
    }
    // A model with too few graded scenarios is measured on its own cases, so the two cannot be paired.
    const change =
      base.lacksCases || next.lacksCases
        ? withoutInterval(null, 0, "too few scenarios were graded")
        : estimateChange(before, after);
    const allowedLoss = (Object.hasOwn(margins, name) ? margins[name] : undefined) ?? margin;
    tests.push({
      metric: name,
      higherIsBetter,
      margin: allowedLoss,
      base: before.value,
      new: after.value,
      change,
      ...conclude(change, shift, allowedLoss, higherIsBetter),
    });
  }
  return { tests, untested };
}

/**
 * Tests that a new model is non-inferior to the base model. This is an intersection-union test: every figure
 * must pass, so no correction for multiple comparisons is needed.
 */
export function testUpgrade(
  benchmarkPairs: readonly BenchmarkPair[],
  options: AnalysisOptions & Margins,
  knownGaps: readonly string[] = [],
): Upgrade {
  const benchmarks = benchmarkPairs.map(({ benchmark, base, next }) => ({
    ...benchmark,
    entries: new Map(Object.entries({ base, new: next })),
  }));
  const models = ["base", "new"].map((name) => ({ name, baseline: false }));
  const gaps = [...knownGaps];
  const context = getAnalysisContext({ models, benchmarks }, options);
  const results = context.benchmarkRankings.flatMap((main) => {
    const { name } = main.benchmark;
    const adversarial = context.adversarial(main);
    const rankingsByTitle = new Map([
      [name, main],
      [`adversarial.${name}`, adversarial],
    ]);
    if (adversarial.scenarios.length === 0) rankingsByTitle.delete(`adversarial.${name}`);
    else if (main.scenarios.length === 0) rankingsByTitle.delete(name);
    return [...rankingsByTitle].flatMap(([title, ranking]) => {
      for (const [side, { missing }] of ranking.figuresByModel)
        if (missing.length > 0) gaps.push(`The ${side} model has no grade for ${listOf(missing, 4)}.`);
      return testBenchmark(ranking, title, options);
    });
  });
  const tests = results.flatMap((one) => one.tests);
  return {
    verdict: combineVerdicts([
      ...tests.map(({ verdict }) => verdict),
      ...gaps.map(() => "inconclusive" as const),
    ]),
    tests,
    gaps,
    untested: results.flatMap((one) => one.untested),
    regressions: benchmarkPairs
      .flatMap(({ benchmark, base, next }) => regressionsOf(benchmark, base, next))
      .sort(worstFirst),
  };
}
