import { belongsTo, type CheckTarget } from "../check-target.ts";
import type { Ledger, Promotion } from "../ledger/format.ts";
import type { LedgerState } from "../ledger/state.ts";
import { type Case, groupIntoCases, isHoldout, mostSimilarCase } from "./cases.ts";

export interface Replacement {
  readonly replaces: Case;
  /** None where the pool has no like case. */
  readonly promoted: Case | undefined;
  /** The ledger's record of this replacement, if it has one. */
  readonly record: Promotion | undefined;
}

export const isListedIn = (members: Case, { benchmark }: Promotion, ids: readonly string[]) =>
  members.some((one) => belongsTo(one, benchmark) && ids.includes(one.id));

/** Which cases of one benchmark are out of scoring, what takes their places, and what is left in the pool. */
export function findReplacements(
  targets: readonly CheckTarget[],
  stateOf: (target: CheckTarget) => LedgerState,
  ledger: Ledger,
): { excluded: Case[]; replacements: Replacement[]; pool: Case[] } {
  const cases = groupIntoCases(targets);
  const excluded = cases.filter((members) => members.some((one) => stateOf(one).exclusion));
  const awaitsReview = (one: CheckTarget) => stateOf(one).status === "review" && !stateOf(one).decision;
  const pool = new Set(
    cases.filter((one) => isHoldout(one) && !excluded.includes(one) && !one.some(awaitsReview)),
  );
  const records = ledger.promotions.filter(({ ended }) => !ended);
  const take = (members: Case | undefined) => (members && pool.delete(members) ? members : undefined);
  // Recorded promotions first, so that a new flag never moves an earlier one's replacement.
  const replacements = excluded
    .filter((members) => !isHoldout(members))
    .map((replaces) => {
      const record = records.find((one) => isListedIn(replaces, one, one.replaces));
      return {
        replaces,
        record,
        promoted: take(record && [...pool].find((one) => isListedIn(one, record, record.promoted))),
      };
    })
    .map(({ replaces, record, promoted: recorded }) => {
      const promoted = recorded ?? take(mostSimilarCase(replaces, [...pool]));
      const agrees = recorded || (!promoted && record?.promoted.length === 0);
      return { replaces, promoted, record: agrees ? record : undefined };
    });
  return { excluded, replacements, pool: [...pool] };
}
