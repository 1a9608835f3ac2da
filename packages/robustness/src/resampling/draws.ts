import type { AnalysisOptions, ScoreTable } from "@evalkit/core";
import { byCodeUnit } from "@evalkit/core/util/internal";
import { type Random, seededRandom } from "@evalkit/stats";

/** No resampling; the bootstrap, or only its draw of cases or of people; or the percentage of clusters to leave out. */
export type Scheme = "none" | "bootstrap" | "cases" | "people" | number;

/** How often each participant counts, in one draw. */
export type Attendance = ReadonlyMap<string, number>;

export interface Draws {
  count(scheme: Scheme): number;
  /** Each call of the result fills in how often each cluster counts in the next draw: never near 256 times. */
  clusters(scheme: Scheme, benchmark: string): (counts: Uint8Array) => void;
  /** One for each draw of the bootstrap, shared by all arms and benchmarks. */
  attendance(): readonly Attendance[];
}

function drawWithReplacement(counts: Uint8Array, random: Random): void {
  counts.fill(0);
  for (let i = 0; i < counts.length; i++) {
    const pick = Math.floor(random() * counts.length);
    counts[pick] = (counts[pick] ?? 0) + 1;
  }
}

/** At least one is dropped, or a small study would look perfectly stable. At least one stays. */
function leaveOut(counts: Uint8Array, percent: number, random: Random): void {
  counts.fill(1);
  let left = Math.min(counts.length - 1, Math.max(1, Math.round((counts.length * percent) / 100)));
  while (left > 0) {
    const pick = Math.floor(random() * counts.length);
    left -= counts[pick] ?? 0;
    counts[pick] = 0;
  }
}

/** Arms that share people form one pool, as in a crossover. Arms that share nobody are drawn apart. */
function participantPools({ models, benchmarks }: ScoreTable): string[][] {
  let pools: Set<string>[] = [];
  for (const { name } of models) {
    const trials = benchmarks.flatMap(({ entries }) => entries.get(name)?.trials ?? []);
    const own = new Set(trials.flatMap(({ participant }) => participant ?? []));
    if (own.size === 0) continue;
    const joined = pools.filter((pool) => [...own].some((person) => pool.has(person)));
    pools = [
      ...pools.filter((pool) => !joined.includes(pool)),
      new Set([...own, ...joined.flatMap((pool) => [...pool])]),
    ];
  }
  return pools.map((pool) => [...pool].sort(byCodeUnit));
}

/** Draws depend on the seed and the benchmark, never on a model, so that every comparison is paired. */
export function createDraws(table: ScoreTable, { seed, resamples }: AnalysisOptions): Draws {
  let attendance: Map<string, number>[] | undefined;
  return {
    count: (scheme) => (scheme === "none" ? 1 : resamples),
    clusters(scheme, benchmark) {
      const random = seededRandom(seed, scheme === "cases" ? "bootstrap" : scheme, benchmark);
      if (scheme === "none" || scheme === "people") return (counts) => counts.fill(1);
      return (counts) =>
        typeof scheme === "string" ? drawWithReplacement(counts, random) : leaveOut(counts, scheme, random);
    },
    attendance() {
      if (attendance) return attendance;
      attendance = Array.from({ length: resamples }, () => new Map());
      for (const pool of participantPools(table)) {
        const random = seededRandom(seed, "participants", ...pool);
        const counts = new Uint8Array(pool.length);
        for (const draw of attendance) {
          drawWithReplacement(counts, random);
          for (const [index, person] of pool.entries()) draw.set(person, counts[index] ?? 0);
        }
      }
      return attendance;
    },
  };
}
