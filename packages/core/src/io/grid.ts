import { listOf } from "../util/collections.ts";
import { inputError } from "../util/errors.ts";
import { type Columns, columnNamer, knownColumns, missingColumns, repeatedColumn } from "./columns.ts";
import type { Item, ReportProblem } from "./item.ts";

/** A row of a delimited file or of a sheet. */
export interface TableRow {
  readonly cells: readonly string[];
  readonly number: number;
  /** By position: why a workbook's cell may not be what was typed. */
  readonly cellProblems?: ReadonlyMap<number, { readonly message: string; readonly isDate?: boolean }>;
}

/** How far down a header may stand, below titles and notes. */
export const HEADER_SEARCH_ROWS = 20;

/** What a failed formula leaves in a saved CSV. Text that starts with "-" or "=" is taken for a formula too. */
const SPREADSHEET_ERROR = /^#(?:N\/A|NAME\?|(?:DIV\/0|NULL|NUM|REF|SPILL|VALUE)!)$/;
export const describeErrorCell = (shown = "") =>
  `the cell shows the error ${shown}. Correct its formula, or type its value.`;

/** The candidate that lacks the fewest columns and, of those, is the widest. */
export function findBestHeader<Candidate extends TableRow>(
  candidates: readonly Candidate[],
  columns: Columns,
) {
  const nameOf = columnNamer(columns);
  const width = ({ cells }: TableRow) => cells.filter(Boolean).length;
  const rated = candidates.map((row) => ({
    row,
    missing: missingColumns(row.cells.map(nameOf), columns),
  }));
  return (
    rated.find(({ missing }) => missing.length === 0) ??
    rated.sort((a, b) => a.missing.length - b.missing.length || width(b.row) - width(a.row))[0]
  );
}

export function headerError(file: string, { row, missing }: { row: TableRow; missing: readonly string[] }) {
  // A long cell is not shown in the message, because it is not a heading and may be a patient's history.
  const found = row.cells.map((cell) => cell.trim()).filter(Boolean);
  const shown =
    found.length > 1 && found.every((cell) => cell.length <= 40) ? `It has ${listOf(found)}. ` : "";
  return inputError(
    `${file}:${row.number}: the header has no column ${missing.map((name) => `"${name}"`).join(" or ")}.`,
    `${shown}Add or rename what is lacking, or name your own headings in the option \`columns\`.`,
  );
}

/** The rows under a header. `delimiter` is absent for a sheet, whose cells cannot slip into other columns. */
export function rowsToItems(
  [header, ...rows]: readonly TableRow[],
  columns: Columns,
  { file, delimiter, report }: { file: string; delimiter?: string; report: ReportProblem },
): Item[] {
  if (!header) return [];
  const names = header.cells.map(columnNamer(columns));
  const twice = repeatedColumn(names);
  if (twice) throw inputError(`${file}:${header.number}: ${twice}`);
  const width = names.findLastIndex(Boolean) + 1;
  const known = knownColumns(columns).filter((name) => !columns.unchecked?.includes(name));
  const used = names.flatMap((name, at) => (known.includes(name) ? { name, at } : []));
  const problemsOfRow = ({ cells, cellProblems }: TableRow): string[] => {
    if (delimiter && cells.slice(width).some(Boolean)) {
      return [
        `the row has more cells than the header's ${width}. Put quotation marks around a cell that holds ${JSON.stringify(delimiter)}.`,
      ];
    }
    const cutOff = delimiter && names.slice(cells.length).find((name) => columns.required.includes(name));
    if (cutOff)
      return [
        `the row ends before its "${columns.names?.[cutOff] ?? cutOff}" cell. Complete the row, or remove it.`,
      ];
    return used.flatMap(({ name, at }) => {
      const problem = cellProblems?.get(at);
      if (problem)
        return problem.isDate && columns.dates?.includes(name) ? [] : `${name}: ${problem.message}`;
      return SPREADSHEET_ERROR.test(cells[at] ?? "") ? `${name}: ${describeErrorCell(cells[at])}` : [];
    });
  };
  // Tables that were pasted together repeat their header.
  const isRow = ({ cells, cellProblems }: TableRow) =>
    (cells.some(Boolean) || cellProblems?.size) &&
    header.cells.some((cell, at) => cell !== (cells[at] ?? ""));
  return rows.filter(isRow).flatMap((row) => {
    const place = `${file}:${row.number}`;
    const problems = problemsOfRow(row);
    for (const problem of problems) report(`${place}: ${problem}`);
    const filled = names.flatMap((name, at) => (name && row.cells[at] ? [[name, row.cells[at]]] : []));
    return problems.length > 0 ? [] : { value: Object.fromEntries(filled), isRow: true, place: () => place };
  });
}
