import type { BenchmarkScores, ScenarioMeta, Weights } from "@evalkit/core";
import { scoreOf } from "@evalkit/core/contracts/internal";
import { sum } from "@evalkit/stats/internal";
import type { Draws } from "../resampling/draws.ts";
import { createSample, NOTHING_GRADED, participantsOf, type Sample } from "../resampling/sample.ts";
import { mapSeries, memoized, notMeasured, type Series, weightedMean } from "../resampling/series.ts";
import { type Answers, inMetric } from "../resampling/tallies.ts";
import { percent } from "../wording.ts";

const LEAST_COVERAGE = 0.95;

export interface Entrant {
  readonly answers: Answers;
  readonly baseline: boolean;
}

/** One model's figures on a board. */
export interface Standing {
  readonly answers: Answers;
  /** A group of people, each of whom answered some of the cases. */
  readonly isArm: boolean;
  /** The share of the board's scenarios that have a graded repeat. */
  readonly coverage: number;
  readonly missing: readonly string[];
  /** Why it has no rank, if it has none. */
  readonly unranked: string | undefined;
  /** It has no rank because trials are missing, not because there is nothing to measure. */
  readonly lacksCases: boolean;
  readonly metrics: ReadonlyMap<string, Series>;
  /** On all the scenarios that it answered, shared or not. */
  ownMetrics(): ReadonlyMap<string, Series>;
  /** A metric on 0..1, with higher being better. */
  part(metric: string): Series;
  readonly score: Series;
}

/** The models' figures on some scenarios of one benchmark. */
export interface Board {
  readonly benchmark: BenchmarkScores;
  readonly scenarios: readonly ScenarioMeta[];
  /** The scenarios that every ranked model, arms aside, has answered. Ranks rest on these alone. */
  readonly shared: readonly ScenarioMeta[];
  readonly sample: Sample;
  /** The metrics that every ranked model has. */
  readonly measured: readonly string[];
  /** The weights of the measured metrics, scaled to sum to 1. */
  readonly weights: Weights;
  readonly standings: ReadonlyMap<string, Standing>;
}

export interface BoardOptions {
  readonly draws: Draws;
  /** Keeps the weights of another board, so that the two scores mean the same. */
  readonly weights?: Weights;
}

function partsOf({ metrics }: BenchmarkScores, figures: ReadonlyMap<string, Series>) {
  return memoized((name: string) => {
    const metric = metrics.find((one) => one.name === name);
    const series = figures.get(name);
    if (!metric || !series) return notMeasured(`there is no metric ${name}`);
    return metric.toScore
      ? mapSeries(series, (value) => inMetric(metric, () => scoreOf(metric, value)))
      : series;
  });
}

function scoreFrom(part: Standing["part"], weights: Weights): Series {
  const parts = Object.entries(weights).map(([name, weight]) => ({ name, weight, series: part(name) }));
  const lacking = parts.find(({ series }) => series.value === null);
  if (lacking) return notMeasured(`${lacking.name} is not measured: ${lacking.series.reason}`);
  return weightedMean(parts, Math.max(0, ...parts.map(({ series }) => series.n)));
}

export function createBoard(
  benchmark: BenchmarkScores,
  scenarios: readonly ScenarioMeta[],
  entrants: ReadonlyMap<string, Entrant>,
  options: BoardOptions,
): Board {
  const covered = [...entrants].map(([name, { answers, baseline }]) => {
    const missing = scenarios.filter(({ id }) => !answers.has(id)).map(({ id }) => id);
    const coverage = scenarios.length === 0 ? 0 : (scenarios.length - missing.length) / scenarios.length;
    const isArm = participantsOf(answers).size > 0;
    const enough = isArm
      ? scenarios.length - missing.length >= Math.min(2, scenarios.length || 1)
      : coverage >= LEAST_COVERAGE;
    return { name, answers, baseline, missing, coverage, isArm, enough };
  });
  const lost = new Set(
    covered.flatMap((one) => (one.enough && !one.isArm && !one.baseline ? one.missing : [])),
  );
  const shared = scenarios.filter(({ id }) => !lost.has(id));
  const sample = createSample(benchmark, shared, options.draws);

  const ownSample = (answers: Answers) =>
    createSample(
      benchmark,
      scenarios.filter(({ id }) => answers.has(id)),
      options.draws,
    );
  const figured = covered.map((one) => {
    const metrics = (one.enough ? sample : ownSample(one.answers)).measure(one.answers);
    return { ...one, metrics, part: partsOf(benchmark, metrics) };
  });

  // Whether a metric counts is decided here, once, and for every model alike.
  const deciders = figured.filter(({ enough, isArm, baseline }) => enough && !isArm && !baseline);
  const has = (metric: string) => (one: (typeof figured)[number]) => one.part(metric).value !== null;
  const measured = benchmark.metrics
    .map(({ name }) => name)
    .filter((name) => (deciders.length > 0 ? deciders.every(has(name)) : figured.some(has(name))));
  const kept = Object.entries(benchmark.weights).filter(
    ([name, weight]) => weight > 0 && measured.includes(name),
  );
  const total = sum(kept.map(([, weight]) => weight));
  const weights = options.weights ?? Object.fromEntries(kept.map(([name, weight]) => [name, weight / total]));

  const standings = figured.map(({ name, baseline, enough, ...one }): [string, Standing] => {
    const noCases =
      scenarios.length === 0 ? `every scenario of ${benchmark.name} is held out or adversarial` : undefined;
    const noneShared =
      enough && shared.length === 0 ? `the models share no scenario of ${benchmark.name}` : undefined;
    const empty = noCases ?? noneShared ?? (one.coverage === 0 ? NOTHING_GRADED : undefined);
    const score = empty ? notMeasured(empty) : scoreFrom(one.part, weights);
    const short = one.isArm
      ? `it answered too few cases in ${benchmark.name}`
      : `it covers ${percent(one.coverage, "down")} of the scenarios in ${benchmark.name}, and a rank needs ${percent(LEAST_COVERAGE)}`;
    const unranked = baseline ? "it is a baseline" : enough || noCases ? score.reason : short;
    const lacksCases = !baseline && !noCases && (!enough || noneShared !== undefined);
    const ownMetrics = () =>
      enough && shared.length < scenarios.length ? ownSample(one.answers).measure(one.answers) : one.metrics;
    return [name, { ...one, score, unranked, lacksCases, ownMetrics }];
  });
  return { benchmark, scenarios, shared, sample, measured, weights, standings: new Map(standings) };
}

export function rankedOn({ standings }: Board): [string, Standing][] {
  return [...standings].filter(([, { unranked }]) => unranked === undefined);
}
