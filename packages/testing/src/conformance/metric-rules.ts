import type { Metric } from "@evalkit/core";
import { scoreOf } from "@evalkit/core/contracts/internal";
import { groupBy } from "@evalkit/core/util/internal";
import { added, asRepeats, rankedMetrics, SLACK, shown } from "./figures.ts";
import type { Rule } from "./rule.ts";
import { placeOf, type Trial } from "./trial.ts";

/** For each player, its trials by cluster. */
const clustersOf = (trials: readonly Trial[]) =>
  [...groupBy(trials, ({ player }) => player).values()].map((own) => [
    ...groupBy(own, ({ scenario }) => scenario.cluster ?? scenario.id).values(),
  ]);

/** With two repeats, so that a metric which compares repeats applies too. */
const tallyOf = (metric: Metric<unknown>, cluster: readonly Trial[]) =>
  metric.tally(cluster.flatMap((trial) => asRepeats(trial, 2)));

/** Sums that a resample can give: each cluster alone, and all of a player's. */
function sumsOf(metric: Metric<unknown>, trials: readonly Trial[]): number[][] {
  return clustersOf(trials).flatMap((clusters) => {
    const tallies = clusters.map((cluster) => tallyOf(metric, cluster)).filter((tally) => tally !== null);
    return tallies.length > 0 ? [...tallies, added(tallies)] : [];
  });
}

const differ = (a: readonly number[], b: readonly number[]) =>
  a.some((count, at) => Math.abs(count - (b[at] ?? 0)) > SLACK * Math.max(1, Math.abs(count)));

export const tallyLength: Rule = {
  name: "tally-length",
  fix: "Give the same number of finite counts for every cluster, or null.",
  *breaches({ benchmark, trials }) {
    for (const metric of benchmark.metrics) {
      const sums = sumsOf(metric, trials);
      const lengths = new Set(sums.map(({ length }) => length));
      if (lengths.size > 1)
        yield `${metric.name}: its tallies have the lengths ${[...lengths].join(" and ")}`;
      const broken = sums.find((tally) => !tally.every(Number.isFinite));
      if (broken) yield `${metric.name}: a tally is ${shown(broken)}`;
    }
  },
};

export const tallyWeight: Rule = {
  name: "tally-weight",
  fix: "Count each trial as its `weight`, so that a scenario weighs the same however many repeats were graded.",
  *breaches({ benchmark, trials }) {
    for (const cluster of clustersOf(trials).flat()) {
      const uneven = cluster.flatMap((trial, at) => asRepeats(trial, at === 0 ? 4 : 2));
      for (const metric of benchmark.metrics) {
        const [two, four] = [tallyOf(metric, cluster), metric.tally(uneven)];
        if (two && four && differ(two, four))
          yield `${metric.name}: two like repeats of ${uneven[0]?.scenario} tally ${shown(two)}, and four ${shown(four)}`;
      }
    }
  },
};

export const additive: Rule = {
  name: "additive",
  fix: "Let `tally` give counts that add up, and divide them in `value`.",
  *breaches({ benchmark, trials }) {
    for (const metric of rankedMetrics(benchmark)) {
      for (const sums of sumsOf(metric, trials)) {
        const [once, twice] = [metric.value(sums), metric.value(added([sums, sums]))];
        if (once !== null && twice !== null && differ([once], [twice]))
          yield `${metric.name}: it is ${shown(once)}, but ${shown(twice)} when each cluster is drawn twice`;
      }
      for (const [first, ...others] of groupBy(trials, ({ scenario }) => scenario.id).values()) {
        const own = first && tallyOf(metric, [first]);
        if (!own) continue;
        for (const other of others) {
          const theirs = tallyOf(metric, [other]);
          const mixed = metric.tally([...asRepeats(first, 1, 2), ...asRepeats(other, 1, 2, 2)]);
          const mean = theirs && added([own, theirs]).map((count) => count / 2);
          if (mean && mixed && differ(mean, mixed))
            yield `${metric.name}: two repeats of ${first.scenario.id} tally ${shown(mixed)} together, and add up to ${shown(mean)}`;
        }
      }
    }
  },
};

const isScore = (score: unknown) => typeof score === "number" && score >= -SLACK && score <= 1 + SLACK;

export const range: Rule = {
  name: "range",
  fix: "Keep scores in 0..1, with `toScore` where a figure has another scale, and give null for no figure.",
  *breaches({ benchmark, trials }) {
    for (const trial of trials)
      if (!isScore(trial.score)) yield `${placeOf(trial)}: trialScore is ${shown(trial.score)}`;
    const ranked = rankedMetrics(benchmark);
    for (const metric of benchmark.metrics) {
      for (const sums of sumsOf(metric, trials)) {
        const value = metric.value(sums);
        const score = ranked.includes(metric) ? scoreOf(metric, value) : null;
        if (value !== null && !Number.isFinite(value))
          yield `${metric.name}: its value for ${shown(sums)} is ${value}`;
        else if (score !== null && !isScore(score))
          yield `${metric.name}: its score for ${shown(sums)} is ${shown(score)}`;
      }
    }
  },
};
