import { byCodeUnit, groupBy } from "@evalkit/core/util/internal";

/** Some cases that are resampled among themselves. */
export interface CaseGroup {
  /** The benchmarks that the cases enter, sorted. */
  readonly benchmarks: readonly string[];
  /** The names of the cases, sorted. */
  readonly cases: readonly string[];
}

const sortedUnion = (a: readonly string[], b: readonly string[]) =>
  [...new Set([...a, ...b])].sort(byCodeUnit);

/**
 * Splits the cases of several benchmarks into strata, by the set of benchmarks that each case enters. A shared case is
 * then drawn once for all its benchmarks, and every benchmark keeps its number of cases in every draw.
 */
export function stratify(samples: readonly CaseGroup[]): CaseGroup[] {
  const entered = new Map<string, readonly string[]>();
  for (const { benchmarks, cases } of samples) {
    for (const name of cases) {
      const before = entered.get(name);
      entered.set(name, before ? sortedUnion(before, benchmarks) : benchmarks);
    }
  }
  const strata = [...groupBy(entered.keys(), (name) => entered.get(name)?.join("\0") ?? "")]
    .sort(([a], [b]) => byCodeUnit(a, b))
    .map(([key, cases]): CaseGroup => ({ benchmarks: key.split("\0"), cases: cases.sort(byCodeUnit) }));
  return mergeSingleCases(strata);
}

/** A stratum of one case would be the same in every draw, so it joins the smallest that has one of its benchmarks. */
function mergeSingleCases(strata: readonly CaseGroup[]): CaseGroup[] {
  let merged = [...strata];
  for (const single of strata.filter(({ cases }) => cases.length === 1)) {
    const [partner] = merged
      .filter((one) => one !== single && one.benchmarks.some((name) => single.benchmarks.includes(name)))
      .sort((a, b) => a.cases.length - b.cases.length);
    if (!partner || !merged.includes(single)) continue;
    const joined = {
      benchmarks: sortedUnion(single.benchmarks, partner.benchmarks),
      cases: sortedUnion(single.cases, partner.cases),
    };
    merged = merged.flatMap((one) => (one === single ? [] : one === partner ? joined : one));
  }
  return merged;
}
