import { CsvError, parse } from "csv-parse/sync";
import { inputError } from "../util/errors.ts";
import type { Columns } from "./columns.ts";
import { findBestHeader, HEADER_SEARCH_ROWS, headerError, rowsToItems, type TableRow } from "./grid.ts";
import type { Item, ReportProblem } from "./item.ts";

export const DELIMITERS = [",", "\t", ";", "|"];

/** Tries strict quoting first. Hand-made files also have bare quotation marks inside cells, as in 5" or "ouch". */
function splitCells(
  body: string,
  delimiter: string,
  firstLine: number,
  file: string,
  relaxed = false,
): TableRow[] {
  const lines: TableRow[] = [];
  let next = firstLine;
  const unclosed = () =>
    inputError(
      `${file}:${next}: a quoted cell is not closed properly.`,
      'Close the quotation mark, and write one inside a cell as "".',
    );
  try {
    parse(body, {
      delimiter,
      record_delimiter: "\n",
      trim: !relaxed,
      ltrim: true,
      relax_quotes: relaxed,
      relax_column_count: true,
      on_record(cells, { lines: last }) {
        // An open quotation mark has swallowed the rows up to the next one.
        if (relaxed && cells.some((cell) => cell.startsWith('"') && cell.includes("\n"))) throw unclosed();
        lines.push({ cells: cells.map((cell) => cell.trim()), number: next });
        next = firstLine + last;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (relaxed) throw unclosed();
    return splitCells(body, delimiter, firstLine, file, true);
  }
  return lines;
}

/** Each of the first lines, split at each delimiter. */
export function headerCandidates(content: string) {
  const lines = content.split("\n", 2 * HEADER_SEARCH_ROWS);
  return lines.slice(0, HEADER_SEARCH_ROWS).flatMap((_, index) =>
    DELIMITERS.map((delimiter) => {
      // A heading in quotation marks may be wrapped over several lines.
      const [line = ""] = /^(?:"[^"]*"|[^"\n]+)*/.exec(lines.slice(index).join("\n")) ?? [];
      // Only a delimiter outside quotation marks parts two headings.
      const parted = line.replace(
        /"([^"]*)"|[^"]+/g,
        (all, quoted) => quoted ?? all.replaceAll(delimiter, "\0"),
      );
      return { cells: parted.split("\0"), number: index + 1, delimiter };
    }),
  );
}

export function readDelimited(
  content: string,
  columns: Columns,
  file: string,
  report: ReportProblem,
): Item[] {
  const header = findBestHeader(headerCandidates(content), columns);
  if (!header) return [];
  if (header.missing.length > 0) throw headerError(file, header);
  const { number, delimiter } = header.line;
  const body = content.split("\n").slice(number - 1);
  return rowsToItems(splitCells(body.join("\n"), delimiter, number, file), columns, {
    file,
    delimiter,
    report,
  });
}
