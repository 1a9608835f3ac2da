import type { Choice } from "@evalkit/core";
import type { Addition, ReviewDecisions } from "@evalkit/core/grading/internal";
import type { StoredForm } from "./journal.ts";

type Point = StoredForm["points"][number];
type Kind = StoredForm["additionKinds"][number];

export const explicitChoice = ({ choices }: ReviewDecisions, { id }: Point) =>
  Object.hasOwn(choices, id) ? choices[id] : undefined;

/** A point that a reviewer left alone is a vote for the judge's choice. */
export const voteOn = (decisions: ReviewDecisions, point: Point): Choice =>
  explicitChoice(decisions, point) ?? point.judged;

/** A reviewer's additions of one kind, the most serious first. */
function additionsOf({ additions }: ReviewDecisions, { id, choices }: Kind): Addition[] {
  const seriousness = ({ choice }: Addition) => choices.findIndex(({ value }) => value === choice);
  return additions.filter(({ kind }) => kind === id).sort((a, b) => seriousness(b) - seriousness(a));
}

/**
 * Two people never word an addition alike, so their words are not compared. The first ballot holds each reviewer's most
 * serious addition of the kind, the second their next one, and so on. A reviewer who has no more votes for none.
 */
export function additionBallots(votes: readonly ReviewDecisions[], kind: Kind): (Addition | undefined)[][] {
  const lists = votes.map((one) => additionsOf(one, kind));
  const length = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length }, (_, at) => lists.map((list) => list[at]));
}

/** The position of the first vote that more than half of all agree with, or -1. */
const findMajority = (votes: readonly unknown[]) =>
  votes.findIndex((vote) => 2 * votes.filter((other) => other === vote).length > votes.length);

export interface Settlement {
  /** Only the choices that differ from the judge's, and the additions that stand. */
  readonly decisions: ReviewDecisions;
  /** The ids of the points and kinds of addition that have no majority. The decisions count only if this is empty. */
  readonly disputed: readonly string[];
}

/** Takes the majority for each point. A deciding reviewer settles every tie, and may also overrule a majority. */
export function settle(
  { points, additionKinds }: StoredForm,
  votes: readonly ReviewDecisions[],
  deciding?: ReviewDecisions,
): Settlement {
  const disputed: string[] = [];
  const changed = points.flatMap((point) => {
    const ballot = votes.map((one) => voteOn(one, point));
    const majority = ballot[findMajority(ballot)];
    if (majority === undefined) disputed.push(point.id);
    const choice = (deciding && explicitChoice(deciding, point)) ?? majority ?? point.judged;
    return choice === point.judged ? [] : [[point.id, choice] as const];
  });
  const additions = additionKinds.flatMap((kind) => {
    const ballots = additionBallots(votes, kind);
    const winners = ballots.map((ballot) => findMajority(ballot.map((one) => one?.choice)));
    const isTied = winners.includes(-1);
    if (isTied) disputed.push(kind.id);
    const decided = deciding ? additionsOf(deciding, kind) : [];
    if (isTied || decided.length > 0) return decided;
    return winners.flatMap((winner, at) => ballots[at]?.[winner] ?? []);
  });
  return {
    decisions: { choices: Object.fromEntries(changed), additions },
    disputed: deciding ? [] : disputed,
  };
}
