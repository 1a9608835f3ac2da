// A made-up study with a judge, of which the real sampler draws a part for simulated reviewers.
import { type Metric, type ScoredTrial, type ScoreTable, scoreTrial, type Weights } from "evalkit";
import { drawSample, inRandomOrder } from "../dist/review/src/sample.js";
import { madeUpTable } from "./made-up.ts";

/** One trial's observation by the judge, and by people, who are always right. */
export interface Grades<Observation> {
  readonly judged: Observation;
  readonly truth: Observation;
  readonly flagged?: boolean;
}

export interface ReviewDesign {
  readonly models: number;
  readonly scenarios: number;
  readonly repeats: number;
  /** The number of trials that are reviewed for each model. */
  readonly reviews: number;
  readonly metrics?: readonly Metric<unknown>[];
  readonly weights?: Weights;
}

export function reviewedTable<Observation>(
  design: ReviewDesign,
  seed: number,
  gradesOf: (model: number, scenario: number) => Grades<Observation>,
): ScoreTable {
  const table = madeUpTable(design, (model, scenario) => ({
    observation: gradesOf(model, scenario),
    score: 0,
  }));
  const gradesIn = (trial: ScoredTrial) => trial.observation as Grades<Observation>;
  const benchmarks = table.benchmarks.map((benchmark) => {
    const strata = [...benchmark.entries].flatMap(([model, { trials }]) =>
      [true, false].map((flagged) => {
        const own = trials.filter((trial) => Boolean(gradesIn(trial).flagged) === flagged);
        const members = inRandomOrder(own, seed, model, String(flagged));
        return { model, benchmark: benchmark.name, flagged, members, drawn: 0 };
      }),
    );
    const drawn = new Set(
      drawSample(strata, design.reviews * design.models, seed).map(({ member }) => member),
    );
    const gradeOf = (observation: unknown) => ({
      outcome: "scored" as const,
      observation,
      score: scoreTrial(observation, benchmark.metrics, benchmark.weights) ?? 0,
    });
    const withReview = (trial: ScoredTrial): ScoredTrial => {
      const { judged, truth, flagged = false } = gradesIn(trial);
      const { scenario, repeat } = trial;
      const grade = drawn.has(trial) ? gradeOf(truth) : undefined;
      return { scenario, repeat, ...gradeOf(judged), review: { stratum: String(flagged), flagged, grade } };
    };
    const entries = [...benchmark.entries].map(
      ([model, entry]) => [model, { ...entry, trials: entry.trials.map(withReview) }] as const,
    );
    return { ...benchmark, entries: new Map(entries) };
  });
  return { ...table, benchmarks };
}

type Bounds = { readonly low: number | null; readonly high: number | null } | undefined;

/** A study that gives no interval does not cover the truth. */
export const covers = (bounds: Bounds, truth: number) =>
  (bounds?.low ?? Number.NaN) <= truth && truth <= (bounds?.high ?? Number.NaN);

export const widthOf = (bounds: Bounds) => (bounds?.high ?? 1) - (bounds?.low ?? 0);
