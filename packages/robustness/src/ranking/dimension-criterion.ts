import type { Dimension } from "@evalkit/core";
import { balancedScore, dimensionTerms } from "@evalkit/core/contracts/internal";
import { memoizedDraws, mostCases, type Series, weightedMean } from "../resampling/series.ts";
import type { BenchmarkRanking, ModelFigures } from "./benchmark-ranking.ts";
import { type Criterion, type CriterionPart, createCriterion } from "./criterion.ts";

function balancedSeries(score: Series, counterweight: Series, dimension: Dimension): Series {
  // The sample sizes and the judge are those of any mean of the two.
  const mean = weightedMean(
    [score, counterweight].map((series) => ({ series, weight: 1 })),
    mostCases([score, counterweight]),
  );
  if (score.value === null || counterweight.value === null) return mean;
  return {
    ...mean,
    value: balancedScore(score.value, counterweight.value, dimension),
    draws: memoizedDraws((scheme, strata) => {
      const others = counterweight.draws(scheme, strata);
      return score
        .draws(scheme, strata)
        .map((own, draw) => balancedScore(own, others[draw] ?? Number.NaN, dimension));
    }),
  };
}

/** Names the metrics that a dimension left out for lack of their counterweights. */
function whyEmpty(dimension: Dimension, benchmarkRankings: readonly BenchmarkRanking[]): string {
  const alone = benchmarkRankings.flatMap(({ benchmark, measured }) =>
    benchmark.metrics
      .filter((metric) => metric.dimension === dimension && measured.includes(metric.name))
      .map(
        ({ name, counterweight }) => `${benchmark.name}.${name} needs its counterweight, ${counterweight}`,
      ),
  );
  return alone.length > 0
    ? `${alone.join(", and ")}, which this run did not measure`
    : `this run measured no metric of ${dimension}`;
}

/** Ranks the models by the mean of a dimension's metrics, each combined with its counterweight. */
export function dimensionCriterion(
  dimension: Dimension,
  benchmarkRankings: readonly BenchmarkRanking[],
  whyUnknown?: (model: string) => string | undefined,
): Criterion {
  const parts = benchmarkRankings.flatMap((benchmarkRanking) => {
    const { benchmark, measured } = benchmarkRanking;
    return dimensionTerms(benchmark.metrics, dimension, (name) => measured.includes(name)).map(
      ({ metric, counterweight }): CriterionPart => {
        const part = { benchmarkRanking, metric, weight: 1 };
        if (counterweight === undefined) return part;
        const series = ({ metricScore }: ModelFigures) =>
          balancedSeries(metricScore(metric), metricScore(counterweight), dimension);
        return { ...part, balanced: { counterweight, series } };
      },
    );
  });
  return createCriterion(dimension, parts, { whenEmpty: whyEmpty(dimension, benchmarkRankings), whyUnknown });
}
