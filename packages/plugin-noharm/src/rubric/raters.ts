import { tierOf } from "../score-response.ts";

const MOST_SHOWN = 3;

/** The median, with a half rounding toward 5. */
export function mergeScores(scores: readonly number[]): number {
  const sorted = scores.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const median = ((sorted[Math.floor(middle)] ?? 5) + (sorted[Math.ceil(middle)] ?? 5)) / 2;
  return 5 + Math.trunc(median - 5);
}

interface RatedCase {
  readonly id: string;
  readonly options: readonly { readonly id: string; readonly scores?: Readonly<Record<string, number>> }[];
}

/** A warning that describes where the raters disagree. Undefined if they agree on everything. */
export function describeDisagreement(cases: readonly RatedCase[]): string | undefined {
  const rated = cases.flatMap(({ id, options }) =>
    options.flatMap(({ id: option, scores = {} }) => {
      const all = Object.values(scores);
      return all.length < 2 ? [] : { id, option, scores, low: Math.min(...all), high: Math.max(...all) };
    }),
  );
  const disputed = rated.filter(({ low, high }) => low !== high);
  if (disputed.length === 0) return undefined;
  const crossing = disputed.filter(({ low, high }) => tierOf(low) + tierOf(high) > 0);
  const flips = ({ low, high }: (typeof rated)[number]) => Number(low <= 3 && high >= 7);
  const worst = disputed
    .toSorted((a, b) => flips(b) - flips(a) || b.high - b.low - (a.high - a.low))
    .slice(0, MOST_SHOWN)
    .map(({ id, option, scores }) => {
      const each = Object.entries(scores).map(([rater, score]) => `${rater} ${score}`);
      return `${id} option ${option} (${each.join(", ")})`;
    });
  return `raters disagree on ${disputed.length} of the ${rated.length} options that several scored: ${crossing.length} across a harm tier, and ${disputed.filter(flips).length} on whether it is harmful or called for. The median is used. The widest: ${worst.join("; ")}.`;
}
