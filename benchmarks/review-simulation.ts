// Checks the reviewed estimates on seeded studies whose truth is known. Exits 1 if a target is missed.
// An argument runs only the studies whose label contains it.
import { type Estimate, type Metric, meanMetric, type ScoreTable } from "evalkit";
import { pairs } from "evalkit/robustness";
import { type Random, seededRandom } from "evalkit/stats";
import { leaderboard } from "../dist/robustness/src/internal.js";
import { mean } from "../dist/stats/src/internal.js";
import { describeShare, normal, report, times } from "./made-up.ts";
import { covers, type Grades, type ReviewDesign, reviewedTable, widthOf } from "./review-study.ts";

const STUDIES = Number(process.env.STUDIES ?? 2000);
const RESAMPLES = 200;
const TARGET = [0.93, 0.98] as const;
/** Where the allowance for unseen errors is a large part of the interval, it covers more than 98% on purpose. */
const AT_LEAST = [0.93, 1] as const;
/** Reviews for each model. The first is the least that gives a grave error a rate: 15 unflagged trials and 5 flagged. */
const BUDGETS = [20, 50, 100];
const SIZES = [
  { scenarios: 200, repeats: 1 },
  { scenarios: 100, repeats: 3 },
];
const [, , only = ""] = process.argv;

/** The chances of one case, which its repeats share. It gives each trial's grades. */
type Case<Observation> = (random: Random) => (model: number) => Grades<Observation>;

/** What one study says of one figure, with the figure's true value. */
interface Finding {
  readonly estimate: Estimate | undefined;
  readonly truth: number;
}

interface Study<Observation> extends Partial<Pick<ReviewDesign, "models" | "metrics" | "weights">> {
  readonly budgets?: readonly number[];
  /** Says which figures have the target `AT_LEAST`. */
  isWideOnPurpose?(figure: string, reviews: number): boolean;
  readonly makeCase: Case<Observation>;
  /** Each figure by its name. */
  measure(analysis: ReturnType<typeof analyze>): Record<string, Finding>;
}

function analyze(table: ScoreTable, seed: number) {
  const options = { seed, resamples: RESAMPLES };
  const { models } = leaderboard(table, options);
  const modelOf = (model: number) => models.find(({ name }) => name === `m${model}`);
  return {
    score: (model: number, truth: number): Finding => ({ estimate: modelOf(model)?.composite, truth }),
    rate: (model: number, truth: number): Finding => ({
      estimate: modelOf(model)?.graveErrors[0]?.rate,
      truth,
    }),
    /** `truth` is the first model's score minus the second's. */
    difference(first: number, second: number, truth: number): Finding {
      const names = [`m${first}`, `m${second}`];
      const all = pairs().analyze(table, options).pairs;
      const pair = all.find(({ a, b }) => names.includes(a) && names.includes(b));
      return { estimate: pair?.difference, truth: pair?.a === names[0] ? truth : -truth };
    },
  };
}

function describeCoverage(findings: readonly Finding[], target: readonly [number, number]): string {
  const coverage = (boundsOf: (estimate: Finding["estimate"]) => Parameters<typeof covers>[0]) =>
    findings.filter(({ estimate, truth }) => covers(boundsOf(estimate), truth)).length / findings.length;
  const [reviewed, judged] = [coverage((one) => one?.reviewed), coverage((one) => one)];
  const width = mean(findings.map(({ estimate }) => widthOf(estimate?.reviewed)))?.toFixed(3);
  return `covered in ${describeShare(reviewed, target)}, mean width ${width}; the judge's own in ${describeShare(judged)}`;
}

function simulate<Observation>(name: string, study: Study<Observation>) {
  const { budgets = BUDGETS, models = 1, metrics, weights } = study;
  for (const { scenarios, repeats } of SIZES) {
    for (const reviews of budgets) {
      const label = `${name}, ${scenarios} cases × ${repeats}, ${reviews} reviews`;
      if (!label.includes(only)) continue;
      const design = { models, metrics, weights, scenarios, repeats, reviews };
      const results = times(STUDIES, (seed) => {
        const random = seededRandom(name, repeats, reviews, seed);
        const cases = times(scenarios, () => study.makeCase(random));
        const gradesOf = (model: number, at: number) => cases[at]?.(model) as Grades<Observation>;
        return study.measure(analyze(reviewedTable(design, seed, gradesOf), seed));
      });
      for (const figure of Object.keys(results[0] ?? {})) {
        const findings = results.flatMap((result) => result[figure] ?? []);
        const target = study.isWideOnPurpose?.(figure, reviews) ? AT_LEAST : TARGET;
        report(`${label}, ${figure}: ${describeCoverage(findings, target)}`);
      }
    }
  }
}

const inRange = (score: number) => Math.min(1, Math.max(0, score));

/** True scores have a mean of 0.5 and an SD of 0.14, whatever the model. Half of their variance is the case's. */
const scores =
  (bias: readonly number[]): Case<number> =>
  (random) => {
    const [ease, leniency] = [0.5 + 0.1 * normal(random), normal(random)];
    return (model) => {
      const truth = inRange(ease + 0.1 * normal(random));
      // The judge's noise has an SD of 0.15. Half of its variance is the case's too, so the judge repeats its mistakes.
      const error = (bias[model] ?? 0) + (0.15 * (leniency + normal(random))) / Math.SQRT2;
      return { truth, judged: inRange(truth + error) };
    };
  };

/** A chance with the mean `rate` that differs between cases, so that two repeats have a correlation of a half. */
const chanceOf = (rate: number, draw: number) =>
  draw < rate ? rate + (1 - rate) * Math.SQRT1_2 : rate * (1 - Math.SQRT1_2);

/** The judge flags 17% of the good notes, and 80% of those with a grave error. */
const errors =
  (rates: readonly number[]): Case<boolean> =>
  (random) => {
    const [draw, suspicion] = [random(), chanceOf(0.17, random())];
    return (model) => {
      const truth = random() < chanceOf(rates[model] ?? 0, draw);
      const judged = random() < (truth ? 0.8 : suspicion);
      return { truth, judged, flagged: judged };
    };
  };
const GRAVE = {
  passFail: true,
  graveError: "errors",
  toScore: (rate: number | null) => (rate === null ? null : 1 - rate),
};

simulate("Judge biased by 0.1", {
  models: 2,
  makeCase: scores([0.1, 0]),
  measure: ({ score, difference }) => ({
    "a mean": score(0, 0.5),
    "the difference from an equal model": difference(0, 1, 0),
  }),
});

simulate("Judge flags 17% of good notes", {
  models: 3,
  metrics: [meanMetric<unknown>("score", Number, GRAVE)],
  makeCase: errors([0.02, 0.08, 0.25]),
  isWideOnPurpose: (figure, reviews) => figure.includes("difference") && reviews === BUDGETS[0],
  measure: ({ rate, difference }) => ({
    "a rate of 2%": rate(0, 0.02),
    "a rate of 8%": rate(1, 0.08),
    "a rate of 25%": rate(2, 0.25),
    "the difference of 8% and 25%": difference(1, 2, 0.17),
  }),
});

// A note has one to five drugs, of which it gets 70% right. The judge passes a third of the wrong ones.
type Drugs = readonly [right: number, all: number];
simulate<Drugs>("Other figures, judge passes a third of the errors", {
  budgets: [30],
  metrics: [
    {
      name: "score",
      tally: (trials) =>
        [0, 1].map((at) =>
          trials.reduce((total, one) => total + one.weight * ((one.observation as Drugs)[at] ?? 0), 0),
        ),
      value: (sums) => (sums[1] ? (sums[0] ?? 0) / sums[1] : null),
    } satisfies Metric<unknown>,
  ],
  makeCase(random) {
    const [all, chance] = [1 + Math.floor(5 * random()), 0.4 + 0.6 * random()];
    return () => {
      const right = times(all, () => random() < chance);
      const passed = right.filter((isRight) => isRight || random() < 1 / 3);
      return { truth: [right.filter(Boolean).length, all], judged: [passed.length, all] };
    };
  },
  measure: ({ score }) => ({ "a ratio of totals": score(0, 0.7) }),
});

type Note = { readonly quality: number; readonly error: boolean };
simulate<Note>("Other figures, judge with both faults", {
  budgets: [30],
  metrics: [
    meanMetric<unknown>("quality", (note) => (note as Note).quality),
    meanMetric<unknown>("errors", (note) => (note as Note).error, GRAVE),
  ],
  isWideOnPurpose: () => true,
  weights: { quality: 0.75, errors: 0.25 },
  makeCase(random) {
    const [quality, error] = [scores([0.1])(random), errors([0.08])(random)];
    return (model) => {
      const [x, y] = [quality(model), error(model)];
      return {
        truth: { quality: x.truth, error: y.truth },
        judged: { quality: x.judged, error: y.judged },
        flagged: y.flagged,
      };
    };
  },
  measure: ({ score }) => ({ "a score of a mean and a rate": score(0, 0.75 * 0.5 + 0.25 * 0.92) }),
});

simulate<number>("Other figures, judge wrong on 4.5%", {
  budgets: [30],
  isWideOnPurpose: () => true,
  metrics: [meanMetric<unknown>("score", Number, { passFail: true })],
  makeCase(random) {
    const chance = chanceOf(0.7, random());
    return () => {
      const truth = Number(random() < chance);
      return { truth, judged: random() < 0.15 ? 1 : truth };
    };
  },
  measure: ({ score }) => ({ "a pass rate": score(0, 0.7) }),
});
