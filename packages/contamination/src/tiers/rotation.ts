import { groupBy } from "@evalkit/core/util/internal";
import type { Ledger } from "../ledger/format.ts";
import { standings } from "../ledger/standing.ts";
import { type Case, casesOf, mostAlike } from "../scoring/cases.ts";
import { replacementsIn } from "../scoring/replace.ts";
import type { Subject } from "../subject.ts";

export interface Rotation {
  readonly benchmark: string | null;
  /** Tier B scenarios of one case, whose embargo is over. */
  readonly released: Case;
  /** The holdout case that becomes tier B in its place. */
  readonly drawn: Case | undefined;
  /** It is out of scoring, and has had its replacement. */
  readonly out: boolean;
}

export interface TierCount {
  readonly benchmark: string | null;
  readonly A: number;
  readonly B: number;
  readonly C: number;
  /** Tier C cases that are neither promoted nor in doubt. */
  readonly pool: number;
  readonly nextRelease: string | undefined;
  /** Tier B scenarios with no date, which are never released. */
  readonly undated: readonly string[];
}

/** What each benchmark holds, and what a rotation on `today` would do. A case is released only as a whole. */
export function planRotation(
  subjects: readonly Subject[],
  ledger: Ledger,
  today: string,
): { counts: TierCount[]; rotations: Rotation[] } {
  const standingOf = standings(ledger);
  const plans = [...groupBy(subjects, ({ benchmark }) => benchmark)].map(([benchmark, own]) => {
    const { pool, out } = replacementsIn(own, standingOf, ledger);
    const of = (tier: string, some: Case = own) => some.filter(({ scenario }) => scenario.tier === tier);
    const count: TierCount = {
      benchmark,
      A: of("A").length,
      B: of("B").length,
      C: of("C").length,
      pool: pool.length,
      nextRelease: of("B")
        .flatMap(({ scenario }) => scenario.embargoUntil ?? [])
        .sort()[0],
      undated: of("B").flatMap(({ id, scenario }) => (scenario.embargoUntil ? [] : id)),
    };
    const rotations = casesOf(own).flatMap((members): Rotation[] => {
      const released = of("B", members);
      const isDue = released.every(({ scenario: { embargoUntil } }) => embargoUntil && embargoUntil <= today);
      // To publish one variant would publish its holdout twin.
      if (released.length === 0 || !isDue || of("C", members).length > 0) return [];
      const isOut = out.some((one) => one[0] === members[0]);
      const drawn = isOut ? undefined : mostAlike(released, pool);
      if (drawn) pool.splice(pool.indexOf(drawn), 1);
      return [{ benchmark, released, drawn, out: isOut }];
    });
    return { count, rotations };
  });
  return { counts: plans.map(({ count }) => count), rotations: plans.flatMap(({ rotations }) => rotations) };
}
