import { type RobustnessAnalyzer, validate } from "@evalkit/core";
import { caseOf } from "@evalkit/core/scores/internal";
import { itemRestCorrelations, ROUNDING } from "@evalkit/stats/internal";
import { z } from "zod";
import { getAnalysisContext } from "../ranking/analysis-context.ts";
import { itemMatrix } from "./item-matrix.ts";

const optionsSchema = z.strictObject({
  /** A model passes a scenario with this mean trial score or more, and fails it with `failUpTo` or less. */
  passFrom: z.number().min(0).max(1).default(1),
  failUpTo: z.number().min(0).max(1).default(0),
});
export type ItemDiscriminationOptions = z.input<typeof optionsSchema>;

export interface ItemAnalysis {
  readonly models: number;
  /** True with fewer than 30 models, when the correlations are too uncertain to rely on. */
  readonly exploratory: boolean;
  /**
   * Each scenario's item-rest correlation. Null if its score, or the sum of the other cases, is the same for all
   * models.
   */
  readonly scenarios: Readonly<Record<string, { readonly correlation: number | null }>>;
  /** Scenarios on which the weaker models do better. */
  readonly reversed: readonly string[];
  /**
   * Scenarios that every model passes, or fails. They are never dropped, because a safety case that all fail
   * is a finding.
   */
  readonly allPass: readonly string[];
  readonly allFail: readonly string[];
  /** Why there are no correlations. */
  readonly reason?: string;
}

export interface ItemDiscriminationResult {
  readonly benchmarks: Readonly<Record<string, ItemAnalysis>>;
}

const MIN_MODELS_FOR_INFERENCE = 30;

/** Which scenarios tell better models from worse ones. */
export function itemDiscrimination(
  options: ItemDiscriminationOptions = {},
): RobustnessAnalyzer<ItemDiscriminationResult> {
  const { passFrom, failUpTo } = validate(optionsSchema, options, "itemDiscrimination()");
  return {
    name: "itemDiscrimination",
    analyze(scores, analysis) {
      const benchmarks = getAnalysisContext(scores, analysis).benchmarkRankings.map(
        (ranking): [string, ItemAnalysis] => {
          const ids = ranking.shared.map(({ id }) => id);
          const rows = itemMatrix(
            ranking,
            ids.map((id) => [id]),
          );
          const cases = ranking.shared.map((one) => caseOf(ranking.benchmark, one));
          // With only two models, every correlation would be 1 or −1.
          const enough = rows.length >= 3 && new Set(cases).size >= 2;
          const correlations = enough ? itemRestCorrelations(rows, cases) : [];
          const scenariosWhereAll = (holds: (score: number) => boolean) =>
            ids.filter((_, at) => rows.length > 1 && rows.every((row) => holds(row[at] ?? 0)));
          const why = enough
            ? "the scenarios do not set the models apart"
            : "it needs two cases and three models that answered them all";
          const found = {
            models: rows.length,
            exploratory: rows.length < MIN_MODELS_FOR_INFERENCE,
            scenarios: Object.fromEntries(
              ids.map((id, at) => [id, { correlation: correlations[at] ?? null }]),
            ),
            reversed: ids.filter((_, at) => (correlations[at] ?? 0) < -ROUNDING),
            allPass: scenariosWhereAll((score) => score >= passFrom - ROUNDING),
            allFail: scenariosWhereAll((score) => score <= failUpTo + ROUNDING),
            reason: correlations.some((one) => one !== null) ? undefined : why,
          };
          return [ranking.benchmark.name, found];
        },
      );
      return { benchmarks: Object.fromEntries(benchmarks) };
    },
  };
}
