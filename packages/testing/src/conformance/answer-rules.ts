import type { Benchmark } from "@evalkit/core";
import { scoreOf } from "@evalkit/core/contracts/internal";
import { groupBy } from "@evalkit/core/util/internal";
import { asRepeats, rankedMetrics, SLACK, shown } from "./figures.ts";
import type { Rule } from "./rule.ts";
import { placeOf, type Trial } from "./trial.ts";

const isReal = ({ player, outcome }: Trial) => player.kind === "real" && outcome === "scored";

/** A task may say that a refusal is an answer, as it is to an unsafe request. */
const isUnusable = ({ player, outcome }: Trial, { task }: Benchmark) =>
  player.kind === "unusable" || (player.kind === "refusal" && !(task.answered && outcome === "scored"));

/** Each unusable reply, with each real answer to the same scenario. */
function* pairsOf(trials: readonly Trial[], benchmark: Benchmark): Iterable<[Trial, Trial]> {
  for (const same of groupBy(trials, ({ scenario }) => scenario.id).values()) {
    for (const bad of same.filter((trial) => isUnusable(trial, benchmark))) {
      for (const real of same.filter(isReal)) yield [bad, real];
    }
  }
}

export const realAnswer: Rule = {
  name: "real-answer",
  fix: "Pass `answer`, which gives a good reply, and see that the task reads it.",
  *breaches({ benchmark, trials }) {
    if (![...pairsOf(trials, benchmark)].some(([bad, real]) => real.score > bad.score + SLACK))
      yield "no answer, given or of a baseline, ever scores above an unusable reply";
  },
};

export const worstAnswer: Rule = {
  name: "worst-answer",
  fix: "Grade an unusable reply as the worst answer, so that declining never helps.",
  *breaches({ benchmark, trials }) {
    const metrics = rankedMetrics(benchmark);
    const scoresOf = (trial: Trial) =>
      metrics.map((metric) => {
        const tally = metric.tally(asRepeats(trial));
        return tally ? scoreOf(metric, metric.value(tally)) : undefined;
      });
    for (const [bad, real] of pairsOf(trials, benchmark)) {
      const beats = (what: string, own: number, other: number) =>
        `${placeOf(bad)}: ${what} is ${shown(own)}, above the ${shown(other)} of ${real.player.name}`;
      if (bad.score > real.score + SLACK) yield beats("trialScore", bad.score, real.score);
      const [owns, others] = [scoresOf(bad), scoresOf(real)];
      for (const [at, { name }] of metrics.entries()) {
        const [own, other] = [owns[at], others[at]];
        if (typeof other !== "number") continue;
        if (own === undefined) yield `${placeOf(bad)}: ${name} leaves it out, but counts ${real.player.name}`;
        else if (own !== null && own > other + SLACK) yield beats(`the score of ${name}`, own, other);
      }
    }
  },
};
