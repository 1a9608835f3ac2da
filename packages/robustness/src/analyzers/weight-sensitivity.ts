import { type RobustnessAnalyzer, validate } from "@evalkit/core";
import { byCodeUnit } from "@evalkit/core/util/internal";
import { seededRandom } from "@evalkit/stats";
import { ranks, sum } from "@evalkit/stats/internal";
import { z } from "zod";
import { shareOf, whyNoRanking } from "../ranking/resampled-ranks.ts";
import { studyOf } from "../ranking/study.ts";

const optionsSchema = z.strictObject({
  /** Each weight is multiplied by a random factor within 1 ± spread. */
  spread: z.number().gt(0).lt(1).default(0.5),
});
export type WeightSensitivityOptions = z.input<typeof optionsSchema>;

export interface WeightSensitivityResult {
  readonly spread: number;
  /** More than one where they share first place. */
  readonly leaders: readonly string[];
  /** The share of draws in which the leaders stay first. */
  readonly leaderSurvives: number | null;
  /** For each model, the share of draws in which it is first. */
  readonly first: Readonly<Record<string, number | null>>;
  /** Why the figures are null. */
  readonly reason?: string;
}

/** How often the leader survives random changes to the weights of benchmarks and of their metrics. */
export function weightSensitivity(
  options: WeightSensitivityOptions = {},
): RobustnessAnalyzer<WeightSensitivityResult> {
  const { spread } = validate(optionsSchema, options, "weightSensitivity()");
  return {
    name: "weightSensitivity",
    analyze(scores, analysis) {
      const { composite } = studyOf(scores, analysis).criteria;
      const models = composite.ranking.map(({ model }) => model);
      const benchmarks = composite.parts.map(({ board, weight }) => ({
        weight,
        metrics: Object.entries(board.weights)
          .sort(([a], [b]) => byCodeUnit(a, b))
          .map(([metric, share]) => ({
            share,
            values: models.map((model) => board.standings.get(model)?.part(metric).value ?? 0),
          })),
      }));
      const random = seededRandom(analysis.seed, "weights");
      const shake = (weight: number) => weight * (1 + spread * (2 * random() - 1));
      const draw = () => {
        const terms = benchmarks.flatMap(({ weight, metrics }) => {
          const shaken = metrics.map(({ share, values }) => ({ share: shake(share), values }));
          const scale = shake(weight) / sum(shaken.map(({ share }) => share));
          return shaken.map(({ share, values }) => ({ weight: share * scale, values }));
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
      const leaders = composite.ranking.flatMap(({ model, rank }) => (rank === 1 ? model : []));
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
