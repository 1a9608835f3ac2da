import type { BenchmarkScores, Metric, ScenarioMeta } from "@evalkit/core";
import { byCodeUnit, groupBy } from "@evalkit/core/util/internal";
import type { Draws, ResamplingScheme } from "./draws.ts";
import { memoized, notMeasured, type Series } from "./series.ts";
import {
  type Answers,
  type Block,
  type Clusters,
  DRAWS_PER_BLOCK,
  sumBlock,
  type Tallies,
  tallyAll,
  withMetricErrors,
} from "./tallies.ts";

/** Some scenarios of one benchmark, on which any model's metrics can be resampled, all with the same draws. */
export interface Sample {
  readonly clusters: Clusters;
  measure(answers: Answers): ReadonlyMap<string, Series>;
}

export const NOTHING_GRADED = "no trial was graded";

export const clusterOf = (scenario: ScenarioMeta) => scenario.cluster ?? scenario.id;

/** Either all of a model's trials name a participant or none does, so the first trial tells which. */
export function participantsOf(answers: Answers): Set<string> {
  const [first] = answers.values();
  if (first?.[0]?.participant === undefined) return new Set();
  return new Set(
    [...answers.values()].flatMap((trials) => trials.flatMap(({ participant }) => participant ?? [])),
  );
}

function valueOrNaN(metric: Metric<unknown>, sums: Float64Array): number {
  const value = metric.value(sums);
  return value !== null && Number.isFinite(value) ? value : Number.NaN;
}

/** A metric's value in each draw of a block. */
function blockValues({ metric, columns }: Tallies): (block: Block) => number[] {
  const sums = Array.from({ length: DRAWS_PER_BLOCK }, () => new Float64Array(columns.length));
  const columnSums = new Float64Array(DRAWS_PER_BLOCK);
  // A constant column needs no summing. Many are constant, such as a mean's count or an unused cell of a
  // confusion matrix.
  const constants = columns.map((column) =>
    column.every((count) => count === column[0]) ? column[0] : undefined,
  );
  return ({ counts, totals }) => {
    for (let at = 0; at < columns.length; at++) {
      const constant = constants[at];
      if (constant === undefined) sumBlock(columns[at] as Float64Array, counts, columnSums);
      for (let draw = 0; draw < DRAWS_PER_BLOCK; draw++) {
        (sums[draw] as Float64Array)[at] =
          constant === undefined ? (columnSums[draw] as number) : constant * (totals[draw] as number);
      }
    }
    return sums.map((one) => valueOrNaN(metric, one));
  };
}

export function createSample(
  { name, metrics, judge }: Pick<BenchmarkScores, "name" | "metrics" | "judge">,
  scenarios: readonly ScenarioMeta[],
  draws: Draws,
): Sample {
  const clusters = [...groupBy(scenarios, clusterOf)]
    .sort(([a], [b]) => byCodeUnit(a, b))
    .map(([, members]) => members.map(({ id }) => id));

  const blocksOf = memoized((scheme: ResamplingScheme): Block[] => {
    const next = draws.clusters(scheme, name);
    const drawn = new Uint8Array(clusters.length);
    const length = Math.ceil(draws.count(scheme) / DRAWS_PER_BLOCK);
    const size = clusters.length * DRAWS_PER_BLOCK;
    // The counts are doubles so that summing needs no conversion, and share one buffer to reduce garbage
    // collection.
    const all = new Float64Array(length * size);
    return Array.from({ length }, (_, block) => {
      const counts = all.subarray(block * size, (block + 1) * size);
      const totals = Array.from({ length: DRAWS_PER_BLOCK }, (_, draw) => {
        next(drawn);
        let total = 0;
        for (let i = 0; i < drawn.length; i++) {
          counts[i * DRAWS_PER_BLOCK + draw] = drawn[i] as number;
          total += drawn[i] as number;
        }
        return total;
      });
      return { counts, totals };
    });
  });

  const resample = (tallies: Tallies, scheme: ResamplingScheme) => {
    const values = withMetricErrors(tallies.metric, () => blocksOf(scheme).flatMap(blockValues(tallies)));
    return Float64Array.from(values.slice(0, draws.count(scheme)));
  };

  /** Resamples participants as well as cases, so the tallies must be computed again in every draw. */
  const resampleArm = (answers: Answers, scheme: ResamplingScheme) => {
    const series = new Map(
      metrics.map((metric) => [metric, new Float64Array(draws.count("bootstrap")).fill(Number.NaN)]),
    );
    for (const [draw, participantCounts] of draws.participantCounts().entries()) {
      const block = blocksOf(scheme)[Math.floor(draw / DRAWS_PER_BLOCK)];
      for (const tallies of tallyAll(metrics, clusters, answers, participantCounts)) {
        const own = series.get(tallies.metric);
        if (!block || !own || tallies.n === 0) continue;
        own[draw] =
          withMetricErrors(tallies.metric, () => blockValues(tallies)(block))[draw % DRAWS_PER_BLOCK] ??
          Number.NaN;
      }
    }
    return series;
  };

  const measure = (answers: Answers) => {
    const people = participantsOf(answers).size;
    const hasSeveralParticipants = people > 1;
    const armDraws = memoized((scheme: ResamplingScheme) => resampleArm(answers, scheme));
    const anyGraded = scenarios.some(({ id }) => answers.has(id));
    const seriesOf = (tallies: Tallies): Series => {
      const { metric, n } = tallies;
      const reason = anyGraded ? (metric.whenMissing ?? "it is undefined on these cases") : NOTHING_GRADED;
      if (n === 0) return notMeasured(reason);
      const drawsOf = memoized(
        (scheme: ResamplingScheme) =>
          (hasSeveralParticipants &&
            (scheme === "bootstrap" || scheme === "people") &&
            armDraws(scheme).get(metric)) ||
          resample(tallies, scheme),
      );
      const [value = Number.NaN] = drawsOf("none");
      return {
        ...(Number.isNaN(value) ? { value: null, reason } : { value }),
        n,
        minClusters: n,
        effectiveN: Math.min(tallies.scenarios ** 2 / tallies.squares, hasSeveralParticipants ? people : n),
        // An arm's rate is bootstrapped over its participants. At 0 or 1 that gives no interval, so
        // Clopper–Pearson is used.
        passFail: Boolean(metric.passFail) && (!hasSeveralParticipants || value === 0 || value === 1),
        judge: metric.judged || !metrics.some(({ judged }) => judged) ? judge : undefined,
        draws: drawsOf,
      };
    };
    return new Map(
      tallyAll(metrics, clusters, answers).map((tallies) => [tallies.metric.name, seriesOf(tallies)]),
    );
  };

  return { clusters, measure };
}
