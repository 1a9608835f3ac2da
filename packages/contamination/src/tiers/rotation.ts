import { groupBy } from "@evalkit/core/util/internal";
import type { CheckTarget } from "../check-target.ts";
import type { Ledger } from "../ledger/format.ts";
import { ledgerStateFinder } from "../ledger/state.ts";
import { type Case, groupIntoCases, mostSimilarCase } from "../scoring/cases.ts";
import { findReplacements } from "../scoring/replace.ts";

export interface Rotation {
  readonly benchmark: string | null;
  /** Tier B scenarios of one case, whose embargo is over. */
  readonly released: Case;
  /** The holdout case that becomes tier B in its place. */
  readonly drawn: Case | undefined;
  /** It is out of scoring, and has had its replacement. */
  readonly isExcluded: boolean;
}

export interface TierCount {
  readonly benchmark: string | null;
  readonly A: number;
  readonly B: number;
  readonly C: number;
  /** Tier C cases that are not promoted and have no open finding. */
  readonly pool: number;
  readonly nextRelease: string | undefined;
  /** Tier B scenarios with no date, which are never released. */
  readonly undated: readonly string[];
}

/** What each benchmark holds, and what a rotation on `today` would do. A case is released only as a whole. */
export function planRotation(
  targets: readonly CheckTarget[],
  ledger: Ledger,
  today: string,
): { counts: TierCount[]; rotations: Rotation[] } {
  const stateOf = ledgerStateFinder(ledger);
  const plans = [...groupBy(targets, ({ benchmark }) => benchmark)].map(([benchmark, own]) => {
    const { pool, excluded } = findReplacements(own, stateOf, ledger);
    const inTier = (tier: string, some: Case = own) => some.filter(({ scenario }) => scenario.tier === tier);
    const count: TierCount = {
      benchmark,
      A: inTier("A").length,
      B: inTier("B").length,
      C: inTier("C").length,
      pool: pool.length,
      nextRelease: inTier("B")
        .flatMap(({ scenario }) => scenario.embargoUntil ?? [])
        .sort()[0],
      undated: inTier("B").flatMap(({ id, scenario }) => (scenario.embargoUntil ? [] : id)),
    };
    const rotations = groupIntoCases(own).flatMap((members): Rotation[] => {
      const released = inTier("B", members);
      const isDue = released.every(({ scenario: { embargoUntil } }) => embargoUntil && embargoUntil <= today);
      // Releasing one variant would also reveal its variant in the holdout pool.
      if (released.length === 0 || !isDue || inTier("C", members).length > 0) return [];
      const isExcluded = excluded.some((one) => one[0] === members[0]);
      const drawn = isExcluded ? undefined : mostSimilarCase(released, pool);
      if (drawn) pool.splice(pool.indexOf(drawn), 1);
      return [{ benchmark, released, drawn, isExcluded }];
    });
    return { count, rotations };
  });
  return { counts: plans.map(({ count }) => count), rotations: plans.flatMap(({ rotations }) => rotations) };
}
