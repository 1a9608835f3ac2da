import { type RobustnessAnalyzer, validate } from "@evalkit/core";
import { byCodeUnit } from "@evalkit/core/util/internal";
import { seededRandom } from "@evalkit/stats";
import { ranks, sum } from "@evalkit/stats/internal";
import { z } from "zod";
import { getAnalysisContext } from "../ranking/analysis-context.ts";
import { leadersOf } from "../ranking/criterion.ts";
import { shareOf, whyNoRanking } from "../ranking/resampled-ranks.ts";

const optionsSchema = z.strictObject({
  /** Each weight is multiplied by a random factor within 1 ± spread. */
  spread: z.number().gt(0).lt(1).default(0.5),
});
export type WeightSensitivityOptions = z.input<typeof optionsSchema>;

export interface WeightSensitivityResult {
  readonly spread: number;
  /** The models in first place. There are several if they tie. */
  readonly leaders: readonly string[];
  /** The share of draws in which the leaders stay first. */
  readonly leaderSurvives: number | null;
  /** For each model, the share of draws in which it is first. */
  readonly first: Readonly<Record<string, number | null>>;
  /** Why the figures are null. */
  readonly reason?: string;
}

/** Measures how often the leader stays first when the weights of benchmarks and metrics are changed at random. */
export function weightSensitivity(
  options: WeightSensitivityOptions = {},
): RobustnessAnalyzer<WeightSensitivityResult> {
  const { spread } = validate(optionsSchema, options, "weightSensitivity()");
  return {
    name: "weightSensitivity",
    analyze(scores, analysis) {
      const { composite } = getAnalysisContext(scores, analysis).criteria;
      const models = composite.ranking.map(({ model }) => model);
      const benchmarks = composite.parts.map(({ benchmarkRanking, weight }) => ({
        weight,
        metrics: Object.entries(benchmarkRanking.weights)
          .sort(([a], [b]) => byCodeUnit(a, b))
          .map(([metric, share]) => ({
            share,
            values: models.map(
              (model) => benchmarkRanking.figuresByModel.get(model)?.metricScore(metric).value ?? 0,
            ),
          })),
      }));
      const random = seededRandom(analysis.seed, "weights");
      const perturb = (weight: number) => weight * (1 + spread * (2 * random() - 1));
      const draw = () => {
        const terms = benchmarks.flatMap(({ weight, metrics }) => {
          const perturbed = metrics.map(({ share, values }) => ({ share: perturb(share), values }));
          const scale = perturb(weight) / sum(perturbed.map(({ share }) => share));
          return perturbed.map(({ share, values }) => ({ weight: share * scale, values }));
        });
        return ranks(
          models.map((_, at) => sum(terms.map(({ weight, values }) => weight * (values[at] ?? 0)))),
        );
      };
      const all = benchmarks.flatMap(({ metrics }) => metrics);
      const reason =
        whyNoRanking(composite) ??
        (all.length < 2 ? "the score has one part, so there is no weight to change" : undefined) ??
        (all.every(({ values }) => ranks(values).every((rank) => rank === 1))
          ? "the models' scores are all equal"
          : undefined);
      const draws = reason ? [] : Array.from({ length: analysis.resamples }, draw);
      const leaders = leadersOf(composite.ranking);
      return {
        spread,
        leaders,
        leaderSurvives: shareOf(draws, (places) => leaders.every((_, at) => places[at] === 1)),
        first: Object.fromEntries(
          models.map((model, at) => [model, shareOf(draws, (places) => places[at] === 1)]),
        ),
        reason,
      };
    },
  };
}
