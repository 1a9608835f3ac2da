import type { AnalysisOptions, ScoreTable } from "@evalkit/core";
import { byCodeUnit } from "@evalkit/core/util/internal";
import { type Random, seededRandom } from "@evalkit/stats";

/**
 * How to resample. "none" uses the data as it is. "bootstrap" draws both clusters and participants with
 * replacement, while "cases" and "people" draw only one of the two. A number is the percentage of clusters to
 * leave out.
 */
export type ResamplingScheme = "none" | "bootstrap" | "cases" | "people" | number;

/** How many times each participant was picked in one draw. */
export type ParticipantCounts = ReadonlyMap<string, number>;

export interface Draws {
  count(scheme: ResamplingScheme): number;
  /**
   * Returns a function that writes how many times each cluster is picked in the next draw. A count fits in a
   * byte.
   */
  clusters(scheme: ResamplingScheme, benchmark: string): (counts: Uint8Array) => void;
  /** The counts for each bootstrap draw. All arms and benchmarks share them. */
  participantCounts(): readonly ParticipantCounts[];
}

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

/** Draws depend on the seed and the benchmark, never on a model, so that every comparison is paired. */
export function createDraws(table: ScoreTable, { seed, resamples }: AnalysisOptions): Draws {
  let countsByDraw: Map<string, number>[] | undefined;
  return {
    count: (scheme) => (scheme === "none" ? 1 : resamples),
    clusters(scheme, benchmark) {
      const random = seededRandom(seed, scheme === "cases" ? "bootstrap" : scheme, benchmark);
      if (scheme === "none" || scheme === "people") return (counts) => counts.fill(1);
      return (counts) =>
        typeof scheme === "string" ? drawWithReplacement(counts, random) : leaveOut(counts, scheme, random);
    },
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
