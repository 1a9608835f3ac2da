// Compares people's decisions with the judge's, and with each other's.
import type { Choice } from "@evalkit/core";
import type { ReviewDecisions } from "@evalkit/core/grading/internal";
import type { Overrulings, ReviewAgreement, ReviewSummary } from "@evalkit/report/internal";
import { nominalAlpha } from "@evalkit/stats/internal";
import type { StoredForm } from "./journal.ts";
import { additionBallots, isLesserFinding, pointBallot, verdictOf, voteOn } from "./majority.ts";
import type { Item } from "./review-state.ts";

const SERIOUSNESS = { right: 0, wrong: 1, grave: 2 };

function directionsOf(form: StoredForm, decisions: ReviewDecisions): (keyof Overrulings)[] {
  // A neutral choice finds no fault, so going from an error to it is milder.
  const direction = (from: keyof typeof SERIOUSNESS = "right", to: keyof typeof SERIOUSNESS = "right") =>
    from === to ? "other" : SERIOUSNESS[to] < SERIOUSNESS[from] ? "milder" : "stricter";
  return [
    ...form.points.flatMap((point) => {
      const choice = voteOn(decisions, point);
      return choice === point.judged
        ? []
        : direction(verdictOf(point, point.judged), verdictOf(point, choice));
    }),
    ...decisions.additions.map(({ kind, choice }) => {
      const verdict = verdictOf(form.additionKinds.find(({ id }) => id === kind) ?? { choices: [] }, choice);
      // Adding something right, such as an option that the answer did choose, is to the answer's credit.
      return verdict === "right" ? "milder" : direction("right", verdict);
    }),
  ];
}

export function countOverrulings(reviews: readonly (readonly [StoredForm, ReviewDecisions])[]): Overrulings {
  const counts = { milder: 0, stricter: 0, other: 0 };
  for (const [form, decisions] of reviews) for (const one of directionsOf(form, decisions)) counts[one]++;
  return counts;
}

/** The lesser findings that every reviewer left unchecked. They keep the judge's choice. */
export const uncheckedErrors = ({ form, votes }: Item) =>
  form.points.filter((point) => isLesserFinding(point) && pointBallot(votes, point).length === 0);

interface Vote {
  /** Undefined if the reviewer did not make an addition that another one made. */
  readonly choice: Choice | undefined;
  readonly verdict?: string;
}

/**
 * Each reviewer's vote on each finding, and on whatever else one of them changed or added. An answer may have dozens of
 * other points, and counting those that nobody looked up would make any two reviewers seem to agree.
 */
function ballotsOf({ form, votes }: Item): Vote[][] {
  return [
    ...form.points.flatMap((point) => {
      const ballot = pointBallot(votes, point);
      const isAsked = point.isFinding || isLesserFinding(point);
      if (!isAsked && ballot.every((choice) => choice === point.judged)) return [];
      return [ballot.map((choice) => ({ choice, verdict: verdictOf(point, choice) }))];
    }),
    ...form.additionKinds.flatMap((kind) =>
      additionBallots(votes, kind).map((ballot) =>
        ballot.map((one) => ({ choice: one?.choice, verdict: one && verdictOf(kind, one.choice) })),
      ),
    ),
  ];
}

function agreementOver(ballots: readonly (readonly Vote[])[]): ReviewAgreement {
  const shared = ballots.filter(({ length }) => length > 1);
  const agreed = shared.filter((ballot) => new Set(ballot.map(({ choice }) => choice)).size === 1);
  // Points have different choices. Alpha over those would give reviewers credit for telling the points apart.
  const alpha = nominalAlpha(shared.map((ballot) => ballot.map(({ choice, verdict }) => verdict ?? choice)));
  return { n: shared.length, agreed: agreed.length, alpha };
}

export function agreementOf(items: readonly Item[]): ReviewSummary["agreement"] {
  const shared = items.filter(({ votes }) => votes.length > 1);
  if (shared.length === 0) return undefined;
  return {
    answers: shared.length,
    points: agreementOver(shared.flatMap(ballotsOf)),
    couldHarm: agreementOver(
      shared.map(({ votes }) => votes.flatMap(({ couldHarm }) => (couldHarm ? { choice: couldHarm } : []))),
    ),
  };
}
