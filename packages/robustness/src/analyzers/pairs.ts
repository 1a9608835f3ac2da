import { type RobustnessAnalyzer, validate } from "@evalkit/core";
import { holm, sum, tCritical } from "@evalkit/stats/internal";
import { z } from "zod";
import { getAnalysisContext } from "../ranking/analysis-context.ts";
import { type Criterion, partLabel } from "../ranking/criterion.ts";
import { whyNoRanking } from "../ranking/resampled-ranks.ts";
import type { Draws } from "../resampling/draws.ts";
import { judgeFields } from "../resampling/estimate.ts";
import { type PairedDifference, pairedDifference } from "./paired-difference.ts";
import { alphaOption } from "./shared-options.ts";

const optionsSchema = z.strictObject({
  /** The family-wise error rate: the chance of calling any pair of equal models different. */
  alpha: alphaOption,
});
export type PairsOptions = z.input<typeof optionsSchema>;

export interface Pair extends Omit<PairedDifference, "error"> {
  /** `a` has the better rank, or the same. The difference is a − b. */
  readonly a: string;
  readonly b: string;
  /** The p-value after Holm's correction. */
  readonly adjustedP: number | null;
  readonly separated: boolean;
  /** How many more scenarios would separate the two with 80% power, if the observed gap is real. */
  readonly moreScenarios: number | null;
}

export interface Comparison {
  readonly benchmarks: readonly string[];
  readonly pairs: readonly Pair[];
  /** For each model, those that it was tested against and cannot be told apart from. */
  readonly tiedWith: Readonly<Record<string, readonly string[]>>;
  /** Why there are no pairs. */
  readonly reason?: string;
}

export interface PairsResult extends Comparison {
  readonly alpha: number;
  /** Compares all models on the benchmarks that they share. Set only if the composite leaves some out. */
  readonly shared?: Comparison;
}

const POWER = 0.8;

function roundUpToTwoDigits(count: number): number {
  const step = 10 ** Math.max(0, Math.floor(Math.log10(count)) - 1);
  return Math.ceil(count / step) * step;
}

/**
 * Estimates the extra clusters that the test needs at this significance level. For the t test this is the
 * usual sample size formula, in which the standard error falls with the square root of the size.
 */
function extraClustersNeeded(
  { difference: { value, n }, error, test }: PairedDifference,
  level: number,
): number | null {
  if (!value || !test) return null;
  if (error === undefined) return Math.max(1, Math.ceil(Math.log2(2 / level)) - n);
  const sizeAt = (df: number) =>
    n * (((tCritical(level / 2, df) + tCritical(1 - POWER, df)) * error) / value) ** 2;
  const firstEstimate = Math.min(1e6, Math.max(n, sizeAt(1e6)));
  return Math.max(1, sizeAt(firstEstimate) - n);
}

function compareAllPairs(criterion: Criterion, alpha: number, draws: Draws): Comparison {
  const names = criterion.ranking.map(({ model }) => model);
  const tests = names.flatMap((a, index) =>
    names.slice(index + 1).map((b) => ({ a, b, ...pairedDifference(criterion, a, b, draws) })),
  );
  const adjusted = holm(tests.map(({ p }) => p));
  // This is the significance level that Holm's procedure would require of the next pair.
  const level = alpha / Math.max(1, adjusted.filter((p) => p !== null && p > alpha).length);
  const benchmarkRankings = criterion.parts.map(({ benchmarkRanking }) => benchmarkRanking);
  const clusterSize =
    sum(benchmarkRankings.map(({ shared }) => shared.length)) /
    sum(benchmarkRankings.map(({ sample }) => sample.clusters.length));
  const pairs = tests.map((test, index): Pair => {
    const { error: _error, ...shown } = test;
    const adjustedP = adjusted[index] ?? null;
    const separated = adjustedP !== null && adjustedP <= alpha;
    // More cases would not reduce the part of the error that comes from differences between participants.
    const more = separated || test.participants ? null : extraClustersNeeded(test, level);
    const difference = { ...test.difference, ...judgeFields(criterion.series(test.a)) };
    return {
      ...shown,
      difference,
      adjustedP,
      separated,
      moreScenarios: more && roundUpToTwoDigits(more * clusterSize),
    };
  });
  const tied = pairs.filter(({ separated, test }) => test && !separated);
  const partnersOf = (name: string) => tied.flatMap(({ a, b }) => (a === name ? b : b === name ? a : []));
  return {
    benchmarks: criterion.parts.map(partLabel),
    pairs,
    tiedWith: Object.fromEntries(names.map((name) => [name, partnersOf(name)])),
    reason: whyNoRanking(criterion),
  };
}

/** Tests which pairs of models differ on the composite. The verdict is based on these tests. */
export function pairs(options: PairsOptions = {}): RobustnessAnalyzer<PairsResult> {
  const { alpha } = validate(optionsSchema, options, "pairs()");
  return {
    name: "pairs",
    analyze(scores, analysis) {
      const context = getAnalysisContext(scores, analysis);
      const sharedBenchmarks = context.sharedBenchmarks();
      return {
        alpha,
        ...compareAllPairs(context.criteria.composite, alpha, context.draws),
        shared:
          sharedBenchmarks && compareAllPairs(sharedBenchmarks.criteria.composite, alpha, context.draws),
      };
    },
  };
}
