import { type RobustnessAnalyzer, validate } from "@evalkit/core";
import { caseOf } from "@evalkit/core/scores/internal";
import { groupBy } from "@evalkit/core/util/internal";
import { icc, mean, ROUNDING, variance } from "@evalkit/stats/internal";
import { z } from "zod";
import { getAnalysisContext } from "../ranking/analysis-context.ts";
import type { BenchmarkRanking, ModelFigures } from "../ranking/benchmark-ranking.ts";
import { type ReliabilityEstimate, reliabilityEstimate } from "./reliability-estimate.ts";

const optionsSchema = z.strictObject({ flagBelow: z.number().min(0).max(1).default(0.75) });
export type TestRetestOptions = z.input<typeof optionsSchema>;

/** ICC(1,1) of trial scores over repeats. Its `n` counts cases. */
export interface Retest extends ReliabilityEstimate {
  readonly repeats: number;
  /**
   * The standard deviation of a scenario's repeats. A model that scores alike everywhere can have a low ICC
   * although this is small.
   */
  readonly withinSd: number | null;
  /** Every scenario's repeats scored the same. */
  readonly identical: boolean;
}

export interface TestRetestResult {
  readonly flagBelow: number;
  /** By model, then by benchmark. */
  readonly models: Readonly<Record<string, Readonly<Record<string, Retest>>>>;
}

function retest(
  { benchmark, scenarios }: BenchmarkRanking,
  { answers, isHumanArm }: ModelFigures,
  flagBelow: number,
): Retest {
  const all = isHumanArm ? [] : scenarios.map(({ id }) => (answers.get(id) ?? []).map(({ score }) => score));
  // The ICC needs rows of equal length, so this uses the most common number of repeats and drops scenarios
  // with fewer.
  const sizes = [...groupBy(all, (row) => row.length)].filter(([size]) => size > 1);
  sizes.sort(([sizeA, rowsA], [sizeB, rowsB]) => rowsB.length - rowsA.length || sizeB - sizeA);
  const repeats = sizes[0]?.[0] ?? 1;
  const hasRow = (index: number) => repeats > 1 && (all[index]?.length ?? 0) >= repeats;
  const rows = all.filter((_, index) => hasRow(index)).map((row) => row.slice(0, repeats));
  const cases = new Set(scenarios.filter((_, index) => hasRow(index)).map((one) => caseOf(benchmark, one)))
    .size;
  const within = mean(rows.map((row) => variance(row) ?? 0));
  const withinSd = within === null ? null : Math.sqrt(within);
  const identical = withinSd !== null && withinSd < ROUNDING;
  const tooFew = isHumanArm
    ? "its answers are several people's, not repeats"
    : "it needs two cases with two repeats or more";
  const reasons = {
    noValue: cases < 2 ? tooFew : "every trial has the same score",
    noInterval: identical ? "all repeats scored the same" : "every scenario has the same mean",
  };
  return {
    ...reliabilityEstimate(icc(rows, cases), cases, flagBelow, reasons),
    repeats,
    withinSd,
    identical,
  };
}

/** Whether a model gives a scenario the same answer when it is asked again. */
export function testRetest(options: TestRetestOptions = {}): RobustnessAnalyzer<TestRetestResult> {
  const { flagBelow } = validate(optionsSchema, options, "testRetest()");
  return {
    name: "testRetest",
    analyze(scores, analysis) {
      const { candidates, benchmarkRankings } = getAnalysisContext(scores, analysis);
      const models = candidates.map((model) => {
        const own = benchmarkRankings.flatMap((ranking) => {
          const modelFigures = ranking.figuresByModel.get(model);
          return modelFigures
            ? [[ranking.benchmark.name, retest(ranking, modelFigures, flagBelow)] as const]
            : [];
        });
        return [model, Object.fromEntries(own)] as const;
      });
      return { flagBelow, models: Object.fromEntries(models) };
    },
  };
}
