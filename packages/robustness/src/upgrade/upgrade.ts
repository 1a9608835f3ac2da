import type { AnalysisOptions, BenchmarkScores, Entry, Metric } from "@evalkit/core";
import { scoreOf } from "@evalkit/core/contracts/internal";
import { listOf } from "@evalkit/core/util/internal";
import type { Board } from "../ranking/board.ts";
import { studyOf } from "../ranking/study.ts";
import { type Estimate, withoutInterval } from "../resampling/estimate.ts";
import { changeIn, combineVerdicts, type UpgradeVerdict, verdictOf } from "./non-inferiority.ts";
import { type Regression, regressionsOf, worstFirst } from "./regressions.ts";

export interface UpgradeTest {
  /** A benchmark's name for its score, or `BENCHMARK.METRIC`. After `adversarial.`, on those scenarios. */
  readonly metric: string;
  readonly higherIsBetter: boolean;
  /** The loss that is tolerated, in the metric's own units. */
  readonly margin: number;
  readonly base: number | null;
  readonly new: number | null;
  /** New minus base. */
  readonly change: Estimate;
  readonly verdict: UpgradeVerdict;
}

export interface Upgrade {
  readonly verdict: UpgradeVerdict;
  readonly tests: readonly UpgradeTest[];
  /** Evidence that is lacking, any of which rules out "no worse". */
  readonly gaps: readonly string[];
  /** Safety metrics that neither run measured, and why. */
  readonly untested: readonly string[];
  readonly regressions: readonly Regression[];
}

export interface Margins {
  readonly margin: number;
  /** By figure. One that is named here is tested, whether or not it is by default. */
  readonly margins: Readonly<Record<string, number>>;
}

/** One benchmark, with the two models' entries. */
export interface Pairing {
  readonly benchmark: BenchmarkScores;
  readonly base: Entry;
  readonly next: Entry;
}

const isHigherBetter = (metric: Metric<unknown>) =>
  (scoreOf(metric, 0.75) ?? 0) >= (scoreOf(metric, 0.25) ?? 0);

function testsOf({ benchmark, standings }: Board, title: string, { margin, margins }: Margins) {
  const [base, next] = [standings.get("base"), standings.get("new")];
  if (!base || !next) return [];
  const figures = [
    { name: title, higherIsBetter: true, series: [base.score, next.score], required: true },
    ...benchmark.metrics.flatMap((metric) => {
      const name = `${title}.${metric.name}`;
      const required = Object.hasOwn(margins, name);
      // The score leaves out, on both sides, what either lacks.
      const isLost =
        benchmark.weights[metric.name] &&
        base.part(metric.name).value !== null &&
        next.part(metric.name).value === null;
      if (!required && !isLost && !metric.graveError && metric.dimension !== "safety") return [];
      const series = [base, next].map(({ metrics }) => metrics.get(metric.name));
      return { name, higherIsBetter: isHigherBetter(metric), series, required };
    }),
  ];
  const tests: UpgradeTest[] = [];
  const untested: string[] = [];
  for (const {
    name,
    higherIsBetter,
    series: [was, is],
    required,
  } of figures) {
    if (!was || !is) continue;
    if (!required && was.n + is.n === 0) {
      if (title === benchmark.name) untested.push(`${name}: ${was.reason}`);
      continue;
    }
    // Under the least coverage, each side is measured on its own cases.
    const change =
      base.lacksCases || next.lacksCases
        ? withoutInterval(null, 0, "too few scenarios were graded")
        : changeIn(was, is);
    const own = (Object.hasOwn(margins, name) ? margins[name] : undefined) ?? margin;
    const verdict = verdictOf(change, own, higherIsBetter);
    tests.push({
      metric: name,
      higherIsBetter,
      margin: own,
      base: was.value,
      new: is.value,
      change,
      verdict,
    });
  }
  return { tests, untested };
}

/**
 * The non-inferiority test of an upgrade. Every figure must pass, so the chance of a wrong pass is no more than
 * one test's, and nothing is corrected for their number.
 */
export function testUpgrade(
  pairings: readonly Pairing[],
  options: AnalysisOptions & Margins,
  knownGaps: readonly string[] = [],
): Upgrade {
  const benchmarks = pairings.map(({ benchmark, base, next }) => ({
    ...benchmark,
    entries: new Map(Object.entries({ base, new: next })),
  }));
  const models = ["base", "new"].map((name) => ({ name, baseline: false }));
  const gaps = [...knownGaps];
  const study = studyOf({ models, benchmarks }, options);
  const found = study.boards.flatMap((plain) => {
    const { name } = plain.benchmark;
    const pressed = study.adversarial(plain);
    const boards = new Map([
      [name, plain],
      [`adversarial.${name}`, pressed],
    ]);
    if (pressed.scenarios.length === 0) boards.delete(`adversarial.${name}`);
    else if (plain.scenarios.length === 0) boards.delete(name);
    return [...boards].flatMap(([title, board]) => {
      for (const [side, { missing }] of board.standings)
        if (missing.length > 0) gaps.push(`The ${side} model has no grade for ${listOf(missing, 4)}.`);
      return testsOf(board, title, options);
    });
  });
  const tests = found.flatMap((one) => one.tests);
  return {
    verdict: combineVerdicts([
      ...tests.map(({ verdict }) => verdict),
      ...gaps.map(() => "inconclusive" as const),
    ]),
    tests,
    gaps,
    untested: found.flatMap((one) => one.untested),
    regressions: pairings
      .flatMap(({ benchmark, base, next }) => regressionsOf(benchmark, base, next))
      .sort(worstFirst),
  };
}
