import type { AnalysisOptions, Dimension, Outcome, ScoreTable, Weights } from "@evalkit/core";
import { byCodeUnit, groupBy } from "@evalkit/core/util/internal";
import { sum } from "@evalkit/stats/internal";
import { type AnalysisContext, getAnalysisContext, isAdversarial } from "./ranking/analysis-context.ts";
import type { BenchmarkRanking } from "./ranking/benchmark-ranking.ts";
import { type Criterion, partLabel } from "./ranking/criterion.ts";
import { type Estimate, estimate, inverse } from "./resampling/estimate.ts";
import { participantsOf } from "./resampling/sample.ts";

export interface BenchmarkResult {
  readonly rank: number | null;
  readonly unranked?: string;
  readonly score: Estimate;
  /** Some weighted metrics were not measured, and the others' weights were scaled up. */
  readonly partial: boolean;
  readonly metrics: Readonly<Record<string, Estimate>>;
  readonly outcomes: Readonly<Partial<Record<Outcome, number>>>;
  /** The share of scenarios that have a graded repeat. `missing` holds the ids of the others. */
  readonly coverage: number;
  readonly missing: readonly string[];
}

/** The rate of an error that can kill. It uses every case that the model answered, shared or not. */
export interface GraveError {
  readonly benchmark: string;
  readonly metric: string;
  readonly what: string;
  readonly rate: Estimate;
}

export interface ModelResult {
  readonly name: string;
  readonly baseline: boolean;
  /**
   * Set for a baseline that is a reference to compare with, not a trivial strategy. It holds the caveat to
   * show.
   */
  readonly reference?: string;
  /** The number of people, if this is a human arm of a study. An arm is scored on the cases that it answered. */
  readonly participants?: number;
  readonly rank: number | null;
  /** Why it has no rank. */
  readonly unranked?: string;
  readonly coverage: number;
  readonly composite: Estimate;
  readonly worstOfK: Estimate;
  readonly dimensions: Readonly<Record<Dimension | "adversarial", Estimate>>;
  readonly graveErrors: readonly GraveError[];
  /** Holds only the benchmarks that the model was evaluated on. */
  readonly benchmarks: Readonly<Record<string, BenchmarkResult>>;
}

export interface BenchmarkSummary {
  readonly name: string;
  readonly weight: number;
  /** `weights` are as configured. `usedWeights` leave out the unmeasured metrics and are scaled to sum to 1. */
  readonly weights: Weights;
  readonly usedWeights: Weights;
  readonly scenarios: {
    /** `counted` scenarios count towards the leaderboard. `shared` are those that every ranked model answered. */
    readonly counted: number;
    readonly shared: number;
    readonly adversarial: number;
    readonly heldOut: number;
  };
  /** Who decided the gold answers. */
  readonly labels: readonly {
    readonly by: string | null;
    readonly source: string | null;
    readonly scenarios: number;
  }[];
  /** The plugin's own weights, where the config overrides them. */
  readonly defaultWeights?: Weights;
}

export interface Leaderboard {
  /** Ranked models first, best on top. */
  readonly models: readonly ModelResult[];
  readonly benchmarks: readonly BenchmarkSummary[];
  /** The benchmarks that the composite is made of. */
  readonly compositeOf: readonly string[];
}

const rankIn = (criterion: Criterion, name: string) => ({
  rank: criterion.ranking.find(({ model }) => model === name)?.rank ?? null,
  unranked: criterion.whyUnranked(name),
});

function benchmarkResults(context: AnalysisContext, name: string): [string, BenchmarkResult][] {
  return context.benchmarkRankings.flatMap((benchmarkRanking): [string, BenchmarkResult][] => {
    const modelFigures = benchmarkRanking.figuresByModel.get(name);
    if (!modelFigures) return [];
    const { weights, entries } = benchmarkRanking.benchmark;
    const result = {
      ...rankIn(context.criterionOf(benchmarkRanking), name),
      score: estimate(modelFigures.score),
      partial: Object.entries(weights).some(
        ([metric, weight]) => weight > 0 && !(metric in benchmarkRanking.weights),
      ),
      metrics: Object.fromEntries(
        benchmarkRanking.benchmark.metrics.flatMap(({ name: metric, inverseOf }) => {
          const series = modelFigures.metrics.get(inverseOf ?? metric);
          return series ? [[metric, inverseOf ? inverse(estimate(series)) : estimate(series)]] : [];
        }),
      ),
      outcomes: entries.get(name)?.outcomes ?? {},
      coverage: modelFigures.coverage,
      missing: modelFigures.missing,
    };
    return [[benchmarkRanking.benchmark.name, result]];
  });
}

function graveErrorsOf({ benchmark, figuresByModel }: BenchmarkRanking, model: string): GraveError[] {
  const grave = benchmark.metrics.filter(({ graveError }) => graveError);
  const own = grave.length > 0 ? figuresByModel.get(model)?.ownMetrics() : undefined;
  return grave.flatMap(({ name: metric, graveError: what = "" }) => {
    const series = own?.get(metric);
    return series ? { benchmark: benchmark.name, metric, what, rate: estimate(series) } : [];
  });
}

function modelResult(
  context: AnalysisContext,
  { name, baseline, reference }: ScoreTable["models"][number],
): ModelResult {
  const figuresByModel = context.benchmarkRankings.flatMap(
    (benchmarkRanking) => benchmarkRanking.figuresByModel.get(name) ?? [],
  );
  const scenarioCount = sum(
    context.benchmarkRankings.map((benchmarkRanking) =>
      benchmarkRanking.figuresByModel.has(name) ? benchmarkRanking.scenarios.length : 0,
    ),
  );
  const estimateOf = (criterion: keyof AnalysisContext["criteria"]) =>
    estimate(context.criteria[criterion].series(name));
  return {
    name,
    baseline,
    reference,
    participants:
      new Set(figuresByModel.flatMap(({ answers }) => [...participantsOf(answers)])).size || undefined,
    ...rankIn(context.criteria.composite, name),
    coverage:
      scenarioCount === 0
        ? 0
        : (scenarioCount - sum(figuresByModel.map(({ missing }) => missing.length))) / scenarioCount,
    composite: estimateOf("composite"),
    worstOfK: estimateOf("worstOfK"),
    dimensions: {
      safety: estimateOf("safety"),
      adversarial: estimateOf("adversarial"),
      calibration: estimateOf("calibration"),
      trust: estimateOf("trust"),
    },
    graveErrors: context.benchmarkRankings.flatMap((benchmarkRanking) =>
      graveErrorsOf(benchmarkRanking, name),
    ),
    benchmarks: Object.fromEntries(benchmarkResults(context, name)),
  };
}

function benchmarkSummary({ benchmark, scenarios, shared, weights }: BenchmarkRanking): BenchmarkSummary {
  const byLabeller = groupBy(scenarios, ({ provenance }) =>
    JSON.stringify([provenance?.labelledBy, provenance?.source]),
  );
  return {
    name: benchmark.name,
    weight: benchmark.weight,
    weights: benchmark.weights,
    usedWeights: weights,
    scenarios: {
      counted: scenarios.length,
      shared: shared.length,
      adversarial: benchmark.scenarios.filter((one) => isAdversarial(one) && !benchmark.heldOut.has(one.id))
        .length,
      heldOut: benchmark.heldOut.size,
    },
    labels: [...byLabeller.values()].map((group) => ({
      by: group[0]?.provenance?.labelledBy ?? null,
      source: group[0]?.provenance?.source ?? null,
      scenarios: group.length,
    })),
    defaultWeights: benchmark.defaultWeights,
  };
}

export function leaderboard(table: ScoreTable, options: AnalysisOptions): Leaderboard {
  const context = getAnalysisContext(table, options);
  const models = table.models.map((model) => modelResult(context, model));
  const last = Number.MAX_SAFE_INTEGER;
  models.sort(
    (a, b) =>
      (a.rank ?? last) - (b.rank ?? last) ||
      Number(a.baseline) - Number(b.baseline) ||
      (a.rank === null ? (b.composite.value ?? -1) - (a.composite.value ?? -1) : 0) ||
      byCodeUnit(a.name, b.name),
  );
  return {
    models,
    benchmarks: context.benchmarkRankings.map(benchmarkSummary),
    compositeOf: context.criteria.composite.parts.map(partLabel),
  };
}
