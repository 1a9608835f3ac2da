// A score table's column `reviewed`: a person's score, on a random sample of the rows.
import { mean, pearson, variance } from "@evalkit/stats/internal";
import { problemsError } from "../io/validate.ts";
import { groupBy, listOf, plural } from "../util/collections.ts";
import { describeRange, numberIn, type ScoreRange, scaleToRange } from "./score-cell.ts";

interface Row {
  readonly place: string;
  readonly model: string;
  readonly benchmark?: string;
  readonly score?: number;
  readonly reviewed?: unknown;
}

interface Cell {
  readonly row: Row;
  /** Undefined if the cell holds no number. */
  readonly value: number | undefined;
  /** From 0 to 1. Undefined if the cell holds no number within the range. */
  readonly score: number | undefined;
}

/** What R, pandas, a failed lookup in a spreadsheet or a person writes for "no value". */
const NO_VALUE = /^(?:#?n\/?a|<na>|nan|null|none|\p{Pd}*|\.)$/iu;
/** A year, or a spreadsheet's number for a date, is at least this. */
const SMALLEST_DATE = 1900;
/** People's pass or fail follows the judge's score. A mark that says only "reviewed" does not. */
const MIN_CORRELATION_OF_SCORES = 0.5;
/** A random sample's mean is this many standard errors from the mean of all rows about once in 15,000 draws. */
const MAX_STANDARD_ERRORS = 4;

function followsTheScores(cells: readonly Cell[]): boolean {
  const both = cells.filter(({ row }) => row.score !== undefined);
  const correlation = pearson(
    both.map(({ row }) => row.score ?? 0),
    both.map(({ score }) => score ?? 0),
  );
  return (correlation ?? 0) >= MIN_CORRELATION_OF_SCORES;
}

/** Says what the column holds, if that is not scores. A table may have had such a column for its own purposes. */
function whyNotScores(cells: readonly Cell[], rowCount: number, range: ScoreRange): string | undefined {
  const isFull = cells.length === rowCount;
  if (cells.every(({ value }) => value === 0 || value === 1)) {
    const canBeScores =
      describeRange(range) === "0 to 1" &&
      cells.some(({ value }) => value === 0) &&
      (!isFull || followsTheScores(cells));
    return canBeScores ? undefined : "its 1s may only mark the rows that were reviewed";
  }
  const other = cells.find(({ score }) => score === undefined);
  if (!other) return undefined;
  const meantAsScores = cells.filter(
    ({ value, score }) =>
      score !== undefined || (value !== undefined && !Number.isInteger(value) && value < SMALLEST_DATE),
  );
  const isCount = isFull && cells.every(({ value }) => Number.isInteger(value));
  return isCount || meantAsScores.length < cells.length / 2
    ? `it holds other things than scores from ${describeRange(range)}, as at ${other.row.place}`
    : undefined;
}

function describeProblem({ row, value }: Cell, range: ScoreRange): string {
  const problem =
    value === undefined
      ? "is not a number; write one plainly, or leave the cell empty if nobody reviewed the row"
      : `is outside ${describeRange(range)}; use the scale of the column score, and give it as in --range 0,100`;
  return `${row.place}: reviewed: ${JSON.stringify(row.reviewed)} ${problem}`;
}

/** The correction holds only for a random sample, and people often review just the worst rows. */
function unevenSampleWarnings(rows: readonly Row[], scores: ReadonlyMap<Row, number>): string[] {
  const scored = rows.filter(({ score }) => score !== undefined);
  const groups = groupBy(scored, ({ model, benchmark }) => (benchmark ? `${model} in ${benchmark}` : model));
  const uneven = [...groups].flatMap(([name, own]) => {
    const all = own.map(({ score = 0 }) => score);
    const sample = own.flatMap((row) => (scores.has(row) ? (row.score ?? 0) : []));
    if (sample.length === 0 || sample.length === all.length) return [];
    const error = Math.sqrt((variance(all) ?? 0) * (1 / sample.length - 1 / all.length));
    const gap = Math.abs((mean(sample) ?? 0) - (mean(all) ?? 0));
    return error > 1e-9 && gap > MAX_STANDARD_ERRORS * error ? name : [];
  });
  return uneven.length > 0
    ? [
        `The reviewed rows of ${listOf(uneven)} do not look like a random sample: their scores differ from the other rows' by more than chance explains. Reviewed figures are right only for a random sample.`,
      ]
    : [];
}

/** People's scores from 0 to 1, by row. `isNamed` says that `columns` names the column, which must then hold scores. */
export function readReviewedColumn(
  rows: readonly Row[],
  range: ScoreRange,
  isNamed: boolean,
): { scores: ReadonlyMap<Row, number>; warnings: string[] } {
  const cells = rows.flatMap((row): Cell[] => {
    const { reviewed } = row;
    if (reviewed === undefined || (typeof reviewed === "string" && NO_VALUE.test(reviewed.trim()))) return [];
    const value = numberIn(reviewed, range);
    return [{ row, value, score: value === undefined ? undefined : scaleToRange(value, range) }];
  });
  if (cells.length === 0) return { scores: new Map(), warnings: [] };
  const why = !isNamed && whyNotScores(cells, rows.length, range);
  if (why) {
    const warning = `The column reviewed was not used: ${why}. If it holds people's scores, say so with --columns reviewed=reviewed.`;
    return { scores: new Map(), warnings: [warning] };
  }
  const bad = cells.filter(({ score }) => score === undefined);
  if (bad.length > 0) throw problemsError(bad.map((cell) => describeProblem(cell, range)));

  const scores = new Map(
    cells.flatMap(({ row, score = 0 }) => (row.score === undefined ? [] : [[row, score]])),
  );
  const unused = cells.flatMap(({ row }) => (row.score === undefined ? row.place : []));
  const warnings = unevenSampleWarnings(rows, scores);
  if (unused.length > 0)
    warnings.push(
      `The review of ${plural(unused.length, "row")} was not used, because the column score is empty there: ${listOf(unused, 3)}.`,
    );
  return { scores, warnings };
}
