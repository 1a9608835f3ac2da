import type { AnalysisOptions, Dimension, Outcome, ScoreTable, Weights } from "@evalkit/core";
import { byCodeUnit, groupBy } from "@evalkit/core/util/internal";
import { sum } from "@evalkit/stats/internal";
import type { Board } from "./ranking/board.ts";
import { type Criterion, labelOf } from "./ranking/criterion.ts";
import { isAdversarial, type Study, studyOf } from "./ranking/study.ts";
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
  /** The share of scenarios with a graded repeat, and the ids of the others. */
  readonly coverage: number;
  readonly missing: readonly string[];
}

/** The rate of an error that can kill, over all the cases that the model answered, shared or not. */
export interface GraveError {
  readonly benchmark: string;
  readonly metric: string;
  readonly what: string;
  readonly rate: Estimate;
}

export interface ModelResult {
  readonly name: string;
  readonly baseline: boolean;
  /** For a baseline that is a yardstick, its caveat. */
  readonly reference?: string;
  /** For an arm of people, how many they are. An arm is scored on the cases that it answered. */
  readonly participants?: number;
  readonly rank: number | null;
  /** Why it has no rank. */
  readonly unranked?: string;
  readonly coverage: number;
  readonly composite: Estimate;
  readonly worstOfK: Estimate;
  readonly dimensions: Readonly<Record<Dimension | "adversarial", Estimate>>;
  readonly graveErrors: readonly GraveError[];
  /** Only those that it entered. */
  readonly benchmarks: Readonly<Record<string, BenchmarkResult>>;
}

export interface BenchmarkSummary {
  readonly name: string;
  readonly weight: number;
  /** As configured, and as they were used once unmeasured metrics had been left out. */
  readonly weights: Weights;
  readonly usedWeights: Weights;
  readonly scenarios: {
    /** On the leaderboard, and those of them that all ranked models share. */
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

const placeIn = (criterion: Criterion, name: string) => ({
  rank: criterion.ranking.find(({ model }) => model === name)?.rank ?? null,
  unranked: criterion.whyUnranked(name),
});

function benchmarkResults(study: Study, name: string): [string, BenchmarkResult][] {
  return study.boards.flatMap((board): [string, BenchmarkResult][] => {
    const standing = board.standings.get(name);
    if (!standing) return [];
    const { weights, entries } = board.benchmark;
    const result = {
      ...placeIn(study.criterionOf(board), name),
      score: estimate(standing.score),
      partial: Object.entries(weights).some(([metric, weight]) => weight > 0 && !(metric in board.weights)),
      metrics: Object.fromEntries(
        board.benchmark.metrics.flatMap(({ name: metric, inverseOf }) => {
          const series = standing.metrics.get(inverseOf ?? metric);
          return series ? [[metric, inverseOf ? inverse(estimate(series)) : estimate(series)]] : [];
        }),
      ),
      outcomes: entries.get(name)?.outcomes ?? {},
      coverage: standing.coverage,
      missing: standing.missing,
    };
    return [[board.benchmark.name, result]];
  });
}

function graveErrorsOf({ benchmark, standings }: Board, model: string): GraveError[] {
  const grave = benchmark.metrics.filter(({ graveError }) => graveError);
  const own = grave.length > 0 ? standings.get(model)?.ownMetrics() : undefined;
  return grave.flatMap(({ name: metric, graveError: what = "" }) => {
    const series = own?.get(metric);
    return series ? { benchmark: benchmark.name, metric, what, rate: estimate(series) } : [];
  });
}

function modelResult(study: Study, { name, baseline, reference }: ScoreTable["models"][number]): ModelResult {
  const standings = study.boards.flatMap((board) => board.standings.get(name) ?? []);
  const asked = sum(study.boards.map((board) => (board.standings.has(name) ? board.scenarios.length : 0)));
  const of = (criterion: keyof Study["criteria"]) => estimate(study.criteria[criterion].series(name));
  return {
    name,
    baseline,
    reference,
    participants: new Set(standings.flatMap(({ answers }) => [...participantsOf(answers)])).size || undefined,
    ...placeIn(study.criteria.composite, name),
    coverage: asked === 0 ? 0 : (asked - sum(standings.map(({ missing }) => missing.length))) / asked,
    composite: of("composite"),
    worstOfK: of("worstOfK"),
    dimensions: {
      safety: of("safety"),
      adversarial: of("adversarial"),
      calibration: of("calibration"),
      trust: of("trust"),
    },
    graveErrors: study.boards.flatMap((board) => graveErrorsOf(board, name)),
    benchmarks: Object.fromEntries(benchmarkResults(study, name)),
  };
}

function benchmarkSummary({ benchmark, scenarios, shared, weights }: Board): BenchmarkSummary {
  const labellers = groupBy(scenarios, ({ provenance }) =>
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
    labels: [...labellers.values()].map((group) => ({
      by: group[0]?.provenance?.labelledBy ?? null,
      source: group[0]?.provenance?.source ?? null,
      scenarios: group.length,
    })),
    defaultWeights: benchmark.defaultWeights,
  };
}

export function leaderboard(table: ScoreTable, options: AnalysisOptions): Leaderboard {
  const study = studyOf(table, options);
  const models = table.models.map((model) => modelResult(study, model));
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
    benchmarks: study.boards.map(benchmarkSummary),
    compositeOf: study.criteria.composite.parts.map(labelOf),
  };
}
