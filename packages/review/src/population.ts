import type { BenchmarkScores, ScoredTrial, ScoreTable } from "@evalkit/core";
import { hasGraveError, isJudged } from "@evalkit/core/contracts/internal";
import { type StoredRun, type TrialId, trialKey } from "@evalkit/core/run-folder/internal";
import { groupBy } from "@evalkit/core/util/internal";
import { isAdversarial } from "@evalkit/robustness/internal";
import type { StoredStratum } from "./journal.ts";
import { type ReviewState, trialsOf } from "./review-state.ts";
import { inRandomOrder, type Stratum } from "./sample.ts";

/** A trial that a judge graded, and that counts towards a figure. */
export interface JudgedTrial extends TrialId {
  readonly flagged: boolean;
  readonly adversarial: boolean;
}

/** Whether a grade has a grave error that depends on the judge. */
function hasJudgedGraveError(
  { metrics }: Pick<BenchmarkScores, "metrics">,
  trial: Pick<ScoredTrial, "scenario" | "repeat" | "outcome" | "observation">,
): boolean {
  return metrics.some((metric) => isJudged(metric, metrics) && hasGraveError(metric, trial));
}

/** The trials that a sample stands for. The table already lacks the scenarios that are excluded as contaminated. */
export function judgedTrials({ grades }: StoredRun, { models, benchmarks }: ScoreTable): JudgedTrial[] {
  return benchmarks.flatMap((scores) => {
    const adversarial = new Set(scores.scenarios.filter(isAdversarial).map(({ id }) => id));
    return models.flatMap(({ name: model, baseline }) =>
      (baseline ? [] : (scores.entries.get(model)?.trials ?? [])).flatMap((trial) => {
        const { scenario, repeat } = trial;
        const id = { model, benchmark: scores.name, scenario, repeat };
        const grade = grades.get(trialKey(id));
        if (!grade || !("judged" in grade) || scores.heldOut.has(scenario)) return [];
        return { ...id, flagged: hasJudgedGraveError(scores, trial), adversarial: adversarial.has(scenario) };
      }),
    );
  });
}

const stratumName = ({ flagged, adversarial }: JudgedTrial) =>
  `${adversarial ? "adversarial-" : ""}${flagged ? "flagged" : "unflagged"}`;

/**
 * Strata for the trials that are in none yet. A stratum never changes once it is stored, because a trial that joined
 * it later would have had a smaller chance of being drawn. So the trials of a resumed run get strata of their own.
 */
export function newStrata(trials: readonly JudgedTrial[], state: ReviewState, seed: number): StoredStratum[] {
  const placed = new Set(state.strata.flatMap(trialsOf).map(trialKey));
  const groups = groupBy(
    trials.filter((trial) => !placed.has(trialKey(trial))),
    (trial) => [trial.benchmark, trial.model, stratumName(trial)].join("\0"),
  );
  return [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map((first) => {
      const { model, benchmark, flagged, adversarial } = first;
      const earlier = state.strata.filter(
        (one) =>
          one.model === model &&
          one.benchmark === benchmark &&
          one.flagged === flagged &&
          one.adversarial === adversarial,
      );
      const name = earlier.length > 0 ? `${stratumName(first)}-${earlier.length + 1}` : stratumName(first);
      const members = group.map(({ scenario, repeat }): [string, number] => [scenario, repeat]);
      return {
        model,
        benchmark,
        name,
        flagged,
        adversarial,
        members: inRandomOrder(members, seed, benchmark, model, name),
      };
    }),
  );
}

/** The strata as the sampler takes them: the members that `isAvailable`, with those already drawn first. */
export function strataToDrawFrom(
  strata: readonly StoredStratum[],
  state: ReviewState,
  isAvailable: (trial: TrialId) => boolean,
): (Stratum<TrialId> & { readonly name: string })[] {
  const drawn = new Set(state.items.map(trialKey));
  const isDrawn = (trial: TrialId) => drawn.has(trialKey(trial));
  return strata.map((stratum) => {
    const members = trialsOf(stratum).filter(isAvailable);
    const taken = members.filter(isDrawn);
    return {
      ...stratum,
      members: [...taken, ...members.filter((one) => !isDrawn(one))],
      drawn: taken.length,
    };
  });
}
