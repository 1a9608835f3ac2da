import type { AnalysisOptions, ScoreTable } from "@evalkit/core";
import { byCodeUnit, hashOf } from "@evalkit/core/util/internal";
import { type Random, seededRandom } from "@evalkit/stats";
import { memoized, memoizedBy } from "./memoized.ts";
import { type CaseGroup, stratify } from "./strata.ts";
import { type Block, DRAWS_PER_BLOCK, type ParticipantCounts } from "./tallies.ts";

/**
 * How to resample. "none" uses the data as it is. "bootstrap" draws both clusters and participants with
 * replacement, while "cases" and "people" draw only one of the two. A number is the percentage of clusters to
 * leave out.
 */
export type ResamplingScheme = "none" | "bootstrap" | "cases" | "people" | number;

/** Some cases with their draws. */
export interface Stratum extends CaseGroup {
  /** Differs from the id of every other stratum of the same `Draws`. */
  readonly id: number;
  /** How many times each case is picked in every draw. */
  blocks(scheme: ResamplingScheme): readonly Block[];
}

export interface Draws {
  count(scheme: ResamplingScheme): number;
  /** Returns the same object whenever it is given the same cases, so that they are drawn only once. */
  stratum(group: CaseGroup): Stratum;
  /** The strata in which to resample the cases of several benchmarks together. */
  stratify(samples: readonly Stratum[]): readonly Stratum[];
  /** The counts for each bootstrap draw. All arms and benchmarks share them. */
  participantCounts(): readonly ParticipantCounts[];
  /** Random numbers that depend only on the seed and on these names. */
  random(...names: readonly string[]): Random;
}

export const idsOf = (strata: readonly Stratum[]) => strata.map(({ id }) => id).join();

function drawWithReplacement(counts: Uint8Array, random: Random): void {
  counts.fill(0);
  for (let i = 0; i < counts.length; i++) {
    const pick = Math.floor(random() * counts.length);
    counts[pick] = (counts[pick] ?? 0) + 1;
  }
}

/** Drops at least one cluster, or a small study would look perfectly stable. It also keeps at least one. */
function leaveOut(counts: Uint8Array, percent: number, random: Random): void {
  counts.fill(1);
  let toDrop = Math.min(counts.length - 1, Math.max(1, Math.round((counts.length * percent) / 100)));
  while (toDrop > 0) {
    const pick = Math.floor(random() * counts.length);
    toDrop -= counts[pick] ?? 0;
    counts[pick] = 0;
  }
}

/**
 * Arms that share participants, as in a crossover study, are resampled as one pool. Other arms are resampled
 * separately.
 */
function participantPools({ models, benchmarks }: ScoreTable): string[][] {
  let pools: Set<string>[] = [];
  for (const { name } of models) {
    const trials = benchmarks.flatMap(({ entries }) => entries.get(name)?.trials ?? []);
    const own = new Set(trials.flatMap(({ participant }) => participant ?? []));
    if (own.size === 0) continue;
    const overlapping = pools.filter((pool) => [...own].some((person) => pool.has(person)));
    pools = [
      ...pools.filter((pool) => !overlapping.includes(pool)),
      new Set([...own, ...overlapping.flatMap((pool) => [...pool])]),
    ];
  }
  return pools.map((pool) => [...pool].sort(byCodeUnit));
}

function drawBlocks(
  { benchmarks, cases }: CaseGroup,
  scheme: ResamplingScheme,
  seed: number,
  draws: number,
): Block[] {
  const random = seededRandom(seed, scheme === "cases" ? "bootstrap" : scheme, ...benchmarks);
  // A count fits in a byte.
  const drawn = new Uint8Array(cases.length).fill(1);
  const length = Math.ceil(draws / DRAWS_PER_BLOCK);
  const size = cases.length * DRAWS_PER_BLOCK;
  // The counts are doubles so that summing needs no conversion, and share one buffer to reduce garbage
  // collection.
  const all = new Float64Array(length * size);
  return Array.from({ length }, (_, block) => {
    const counts = all.subarray(block * size, (block + 1) * size);
    const totals = Array.from({ length: DRAWS_PER_BLOCK }, (_, draw) => {
      if (typeof scheme === "number") leaveOut(drawn, scheme, random);
      else if (scheme === "bootstrap" || scheme === "cases") drawWithReplacement(drawn, random);
      let total = 0;
      for (let i = 0; i < drawn.length; i++) {
        counts[i * DRAWS_PER_BLOCK + draw] = drawn[i] as number;
        total += drawn[i] as number;
      }
      return total;
    });
    return { counts, totals };
  });
}

/** Draws depend on the seed and the cases, never on a model, so that every comparison is paired. */
export function createDraws(table: ScoreTable, { seed, resamples }: AnalysisOptions): Draws {
  let countsByDraw: Map<string, number>[] | undefined;
  const count = (scheme: ResamplingScheme) => (scheme === "none" ? 1 : resamples);
  const strata = new Map<string, Stratum>();
  const stratum = (group: CaseGroup) => {
    const key = hashOf([group.benchmarks, group.cases]);
    const known = strata.get(key) ?? {
      ...group,
      id: strata.size,
      blocks: memoized((scheme: ResamplingScheme) => drawBlocks(group, scheme, seed, count(scheme))),
    };
    strata.set(key, known);
    return known;
  };
  return {
    count,
    stratum,
    random: (...names) => seededRandom(seed, ...names),
    stratify: memoizedBy(idsOf, (samples: readonly Stratum[]) => stratify(samples).map(stratum)),
    participantCounts() {
      if (countsByDraw) return countsByDraw;
      countsByDraw = Array.from({ length: resamples }, () => new Map());
      for (const pool of participantPools(table)) {
        const random = seededRandom(seed, "participants", ...pool);
        const counts = new Uint8Array(pool.length);
        for (const draw of countsByDraw) {
          drawWithReplacement(counts, random);
          for (const [index, person] of pool.entries()) draw.set(person, counts[index] ?? 0);
        }
      }
      return countsByDraw;
    },
  };
}
