import { byCodeUnit, groupBy } from "@evalkit/core/util/internal";
import { ranks, sum } from "@evalkit/stats/internal";
import { memoized, notMeasured, type Series, weightedMean } from "../resampling/series.ts";
import { type Board, rankedOn } from "./board.ts";

/** A board's score, or one of its metrics. */
export interface Part {
  readonly board: Board;
  readonly metric?: string;
  readonly weight: number;
}

export interface Place {
  readonly model: string;
  readonly rank: number;
  readonly value: number;
}

/** A way to rank: the weighted mean of the parts that the run measured. */
export interface Criterion {
  readonly name: string;
  readonly parts: readonly Part[];
  /** The models that have every part, best first. */
  readonly ranking: readonly Place[];
  /** Why a model has no rank, if it has none. */
  whyUnranked(model: string): string | undefined;
  series(model: string): Series;
}

export interface Absence {
  /** Why the criterion has no parts. */
  readonly whenEmpty: string;
  /** Why a model is not on a part's board, where there is more to say than "not evaluated". */
  whenAbsent?(model: string, board: Board): string | undefined;
}

export const labelOf = ({ board, metric }: Part) => [board.benchmark.name, metric].filter(Boolean).join(".");

export function rankBy(values: ReadonlyMap<string, number>): Place[] {
  const places = ranks([...values.values()]);
  return [...values]
    .map(([model, value], index) => ({ model, value, rank: places[index] ?? 0 }))
    .sort((a, b) => a.rank - b.rank || byCodeUnit(a.model, b.model));
}

/**
 * The boards that have something to measure. One whose trials failed stays in, so that an outage leaves the
 * models unranked and does not quietly hand the lead to whoever was worst there.
 */
export function measuredBoards(boards: readonly Board[]): Board[] {
  const contested = boards.filter(
    (board) =>
      rankedOn(board).length > 0 || [...board.standings.values()].some(({ lacksCases }) => lacksCases),
  );
  const hasScore = ({ standings }: Board) =>
    [...standings.values()].some(({ score }) => score.value !== null);
  return contested.length > 0 ? contested : boards.filter(hasScore);
}

export const scoresOf = (boards: readonly Board[]): Part[] =>
  boards.map((board) => ({ board, weight: board.benchmark.weight }));

export function createCriterion(name: string, parts: readonly Part[], absence: Absence): Criterion {
  const absent = (model: string, board: Board) =>
    absence.whenAbsent?.(model, board) ?? `it was not evaluated on ${board.benchmark.name}`;

  const series = memoized((model: string): Series => {
    if (parts.length === 0) return notMeasured(absence.whenEmpty);
    const own = parts.map(({ board, metric, weight }) => {
      const standing = board.standings.get(model);
      const found = metric ? standing?.part(metric) : standing?.score;
      return { board, weight, series: found ?? notMeasured(absent(model, board)) };
    });
    // Two metrics of one board rest on the same cases.
    const perBoard = [...groupBy(own, ({ board }) => board).values()];
    return weightedMean(own, sum(perBoard.map((group) => Math.max(...group.map((part) => part.series.n)))));
  });

  const whyUnranked = (model: string) =>
    parts.map(({ board }) => board.standings.get(model)?.unranked).find(Boolean) ?? series(model).reason;

  const values = [...(parts[0]?.board.standings.keys() ?? [])].flatMap((model): [string, number][] => {
    const { value } = series(model);
    return value === null || whyUnranked(model) ? [] : [[model, value]];
  });
  return { name, parts, ranking: rankBy(new Map(values)), whyUnranked, series };
}
