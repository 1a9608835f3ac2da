import type { Metric } from "@evalkit/core";
import type { ResamplingScheme, Stratum } from "./draws.ts";
import { type Block, DRAWS_PER_BLOCK, sumBlock, type Tallies } from "./tallies.ts";

/** Says where the cases of some strata are in a sample. */
export interface Layout {
  /** For each case of a stratum, its position in the sample or −1. Undefined if the stratum is the whole sample. */
  readonly drawn: readonly { readonly stratum: Stratum; readonly positions?: readonly number[] }[];
  /** The positions of the cases that are in none of the strata. */
  readonly fixed: readonly number[];
}

export function layoutOf(sample: Stratum, strata: readonly Stratum[]): Layout {
  if (strata.includes(sample)) return { drawn: [{ stratum: sample }], fixed: [] };
  const unplaced = new Map(sample.cases.map((name, position) => [name, position]));
  const drawn = strata.map((stratum) => ({
    stratum,
    positions: stratum.cases.map((name) => unplaced.get(name) ?? -1),
  }));
  for (const { cases } of strata) for (const name of cases) unplaced.delete(name);
  return { drawn, fixed: [...unplaced.values()] };
}

function valueOrNaN(metric: Metric<unknown>, sums: Float64Array): number {
  const value = metric.value(sums);
  return value !== null && Number.isFinite(value) ? value : Number.NaN;
}

/** Returns a function that computes a metric's value in each draw of the block with this index. */
export function blockValues(
  { metric, columns }: Pick<Tallies, "metric" | "columns">,
  { drawn, fixed }: Layout,
  scheme: ResamplingScheme,
): (index: number) => number[] {
  const sums = Array.from({ length: DRAWS_PER_BLOCK }, () => new Float64Array(columns.length));
  const columnSums = new Float64Array(DRAWS_PER_BLOCK);
  const fixedSums = Float64Array.from(columns, (column) =>
    fixed.reduce((total, position) => total + (column[position] as number), 0),
  );
  const parts = drawn.map(({ stratum, positions }) => {
    const own = positions
      ? columns.map((column) => Float64Array.from(positions, (at) => (at < 0 ? 0 : (column[at] as number))))
      : columns;
    // A constant column needs no summing. Many are constant, such as a mean's count or an unused cell of a
    // confusion matrix.
    const constants = own.map((column) =>
      column.every((count) => count === column[0]) ? column[0] : undefined,
    );
    return { own, constants, blocks: stratum.blocks(scheme) };
  });
  return (index) => {
    for (const one of sums) one.set(fixedSums);
    for (const { own, constants, blocks } of parts) {
      const { counts, totals } = blocks[index] as Block;
      for (let at = 0; at < own.length; at++) {
        const constant = constants[at];
        if (constant === undefined) sumBlock(own[at] as Float64Array, counts, columnSums);
        for (let draw = 0; draw < DRAWS_PER_BLOCK; draw++) {
          const one = sums[draw] as Float64Array;
          const drawnSum =
            constant === undefined ? (columnSums[draw] as number) : constant * (totals[draw] as number);
          one[at] = (one[at] as number) + drawnSum;
        }
      }
    }
    return sums.map((one) => valueOrNaN(metric, one));
  };
}
