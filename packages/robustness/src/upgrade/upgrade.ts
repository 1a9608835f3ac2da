import type { AnalysisOptions, BenchmarkScores, Entry, Metric } from "@evalkit/core";
import { scoreOf } from "@evalkit/core/contracts/internal";
import { listOf, plural } from "@evalkit/core/util/internal";
import { sum } from "@evalkit/stats/internal";
import { reviewCounts } from "../grave-errors/review-counts.ts";
import { getAnalysisContext } from "../ranking/analysis-context.ts";
import type { BenchmarkRanking, ModelFigures } from "../ranking/benchmark-ranking.ts";
import { type Estimate, type ReviewedEstimate, withoutInterval } from "../resampling/estimate.ts";
import { missingTrialShift, widenedBy } from "./missing-trial-shift.ts";
import {
  combineVerdicts,
  estimateChange,
  showsLoss,
  type UpgradeVerdict,
  verdictOf,
} from "./non-inferiority.ts";
import { type Regression, regressionsOf, worstFirst } from "./regressions.ts";
import { type ReviewedChange, reviewedChange } from "./reviewed-change.ts";

export interface UpgradeTest {
  /** `BENCHMARK` for a score, or `BENCHMARK.METRIC`. The prefix `adversarial.` marks the adversarial scenarios. */
  readonly metric: string;
  readonly higherIsBetter: boolean;
  /** The loss that is tolerated, in the metric's own units. */
  readonly margin: number;
  readonly base: number | null;
  readonly new: number | null;
  /** New minus base. Like `base` and `new` it is the judge's, and `change.reviewed` is the reviewed one. */
  readonly change: Estimate;
  /** Present if the figure depends on the judge, and people have reviewed some trials of either model. */
  readonly review?: {
    /** What `verdict` and `gotWorse` rest on, for both models. It is `review` only if both have enough of it. */
    readonly restsOn: "review" | "judge";
    readonly base: ReviewedEstimate;
    readonly new: ReviewedEstimate;
    /** Set if an unfinished review keeps the verdict from being "no worse", and says why. */
    readonly doubt?: string;
  };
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
  !metric.graveError && (scoreOf(metric, 0.75) ?? 0) >= (scoreOf(metric, 0.25) ?? 0);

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

/** An unfinished review cannot show that the new model is no worse, but it can put the judge's word in doubt. */
function doubtFrom(reviewed: ReviewedChange, test: UpgradeTest, missedErrors: number) {
  if (missedErrors > 0)
    return `people found ${plural(missedErrors, "grave error")} of the new model that the judge missed`;
  // Often only one of the runs is reviewed, so the other counts as the judge graded it.
  const soFar = (side: "base" | "new") => {
    const { n, value, atLeast } = reviewed[side];
    return (n > 0 ? (value ?? atLeast) : undefined) ?? test[side] ?? 0;
  };
  const change = soFar("new") - soFar("base");
  return (test.higherIsBetter ? -change : change) > test.margin
    ? "the review so far shows a loss beyond the margin"
    : undefined;
}

function withReview(
  test: UpgradeTest,
  reviewed: ReviewedChange,
  shift: number,
  missedErrors: number,
): UpgradeTest {
  const { base, new: next, insufficient } = reviewed;
  const { value, low, high, reason } = reviewed.change;
  const change = { ...test.change, reviewed: { value, low, high, n: base.n + next.n, reason, insufficient } };
  if (!insufficient) {
    const conclusion = conclude(reviewed.change, shift, test.margin, test.higherIsBetter);
    return { ...test, change, ...conclusion, review: { restsOn: "review", base, new: next } };
  }
  const doubt = test.verdict === "no worse" ? doubtFrom(reviewed, test, missedErrors) : undefined;
  const verdict = doubt ? "inconclusive" : test.verdict;
  return { ...test, change, verdict, review: { restsOn: "judge", base, new: next, doubt } };
}

/** `corrected` is the same ranking after people's review, if either model has any. */
function testBenchmark(
  ranking: BenchmarkRanking,
  corrected: BenchmarkRanking | undefined,
  title: string,
  { margin, margins }: Margins,
) {
  const { benchmark, figuresByModel, weights } = ranking;
  const [base, next] = [figuresByModel.get("base"), figuresByModel.get("new")];
  if (!base || !next) return [];
  const shiftOf = missingTrialShift(ranking);
  const scoreShift = sum(benchmark.metrics.map((metric) => (weights[metric.name] ?? 0) * shiftOf(metric)));
  const figures = [
    {
      name: title,
      higherIsBetter: true,
      seriesOf: ({ score }: ModelFigures) => score,
      graveError: undefined,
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
      return {
        name,
        higherIsBetter: isHigherBetter(metric),
        seriesOf: ({ metrics }: ModelFigures) => metrics.get(metric.name),
        graveError: metric.graveError ? metric : undefined,
        required,
        shift: shiftOf(metric),
      };
    }),
  ];
  const tests: UpgradeTest[] = [];
  const untested: string[] = [];
  for (const { name, higherIsBetter, seriesOf, graveError, required, shift } of figures) {
    const [before, after] = [seriesOf(base), seriesOf(next)];
    if (!before || !after) continue;
    if (!required && before.n + after.n === 0) {
      if (title === benchmark.name) untested.push(`${name}: ${before.reason}`);
      continue;
    }
    // A model with too few graded scenarios is measured on its own cases, so the two cannot be paired.
    const lacksCases = base.lacksCases || next.lacksCases;
    const change = lacksCases
      ? withoutInterval(null, 0, "too few scenarios were graded")
      : estimateChange(before, after);
    const allowedLoss = (Object.hasOwn(margins, name) ? margins[name] : undefined) ?? margin;
    const test = {
      metric: name,
      higherIsBetter,
      margin: allowedLoss,
      base: before.value,
      new: after.value,
      change,
      ...conclude(change, shift, allowedLoss, higherIsBetter),
    };
    const [was, is] = ["base", "new"].map((side) => {
      const own = corrected?.figuresByModel.get(side);
      return own && seriesOf(own);
    });
    const reviewed = !lacksCases && was && is && reviewedChange(was, is, graveError !== undefined);
    const counts = reviewed && graveError && reviewCounts(graveError, next.sample.clusters, next.answers);
    tests.push(reviewed ? withReview(test, reviewed, shift, counts ? counts.found : 0) : test);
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
  const reviewed = context.reviewed();
  const results = context.benchmarkRankings.flatMap((main, index) => {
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
      const correctedMain = reviewed?.benchmarkRankings[index];
      const corrected =
        ranking === main ? correctedMain : correctedMain && reviewed?.adversarial(correctedMain);
      return testBenchmark(ranking, corrected, title, options);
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
