import { type RobustnessAnalyzer, validate } from "@evalkit/core";
import { cronbachAlpha } from "@evalkit/stats/internal";
import { z } from "zod";
import { getAnalysisContext } from "../ranking/analysis-context.ts";
import { itemMatrix } from "./item-matrix.ts";
import { type ReliabilityEstimate, reliabilityEstimate } from "./reliability-estimate.ts";

const optionsSchema = z.strictObject({ flagBelow: z.number().min(0).max(1).default(0.7) });
export type InternalConsistencyOptions = z.input<typeof optionsSchema>;

export interface InternalConsistencyResult {
  readonly flagBelow: number;
  /** Cronbach's alpha of each benchmark. Its `n` counts models, which are the subjects. */
  readonly benchmarks: Readonly<Record<string, ReliabilityEstimate & { readonly items: number }>>;
}

/** Whether a benchmark's scenarios agree about which models are better. */
export function internalConsistency(
  options: InternalConsistencyOptions = {},
): RobustnessAnalyzer<InternalConsistencyResult> {
  const { flagBelow } = validate(optionsSchema, options, "internalConsistency()");
  return {
    name: "internalConsistency",
    analyze(scores, analysis) {
      const benchmarks = getAnalysisContext(scores, analysis).benchmarkRankings.map((ranking) => {
        // Variants and copies agree with each other whatever the benchmark measures, so each case is one item.
        const rows = itemMatrix(ranking, ranking.sample.clusters);
        const items = ranking.sample.clusters.length;
        const alpha = reliabilityEstimate(cronbachAlpha(rows), rows.length, flagBelow, {
          noValue:
            rows.length < 2 || items < 2
              ? "it needs two cases and two models that answered them all"
              : "the models' totals are all equal",
          noInterval: "every scenario sets the models equally far apart",
        });
        return [ranking.benchmark.name, { ...alpha, items }] as const;
      });
      return { flagBelow, benchmarks: Object.fromEntries(benchmarks) };
    },
  };
}
