// The syntax of CSV and TSV: for a whole table, for a stream, and for an edit that keeps the other bytes.
import { pipeline } from "node:stream";
import { CsvError, type Options, parse as parseStream } from "csv-parse";
import { parse } from "csv-parse/sync";
import { inputError } from "../util/errors.ts";
import { findBestHeader, HEADER_SEARCH_ROWS, type TableRow } from "./grid.ts";
import { normaliseLineEnds } from "./text-file.ts";

const DELIMITERS = [",", "\t", ";", "|"];

/** Hand-made files have bare quotation marks inside cells, as in 5" or "ouch", and rows of different lengths. */
const LENIENT = {
  record_delimiter: ["\r\n", "\n", "\r"],
  ltrim: true,
  relax_quotes: true,
  relax_column_count: true,
} satisfies Options;
const STRICT = { ...LENIENT, relax_quotes: false, trim: true };

/** Up to the first line end that is outside quotation marks. */
const FIRST_ROW = /^(?:"[^"]*"|[^"\n]+)*/;
const QUOTED_OR_BARE = /"([^"]*)"|[^"]+/g;
const AFTER_LINE_END = /(?<=\n|\r(?!\r*\n))/;

/** A table's first row, split at one delimiter. `number` is its line. */
export interface HeaderCandidate extends TableRow {
  readonly delimiter: string;
}

const unclosedQuoteError = (file: string, line: number) =>
  inputError(
    `${file}:${line}: a quoted cell is not closed properly.`,
    'Close the quotation mark, and write one inside a cell as "".',
  );

/** Each of the first lines, split at each delimiter. A title may have any quotation marks, so this never fails. */
export function headerCandidates(content: string): HeaderCandidate[] {
  const lines = content.split("\n", 2 * HEADER_SEARCH_ROWS);
  return lines.slice(0, HEADER_SEARCH_ROWS).flatMap((_, index) => {
    const [row = ""] = FIRST_ROW.exec(lines.slice(index).join("\n")) ?? [];
    return DELIMITERS.map((delimiter) => {
      const marked = row.replace(
        QUOTED_OR_BARE,
        (bare, quoted) => quoted ?? bare.replaceAll(delimiter, "\0"),
      );
      return { cells: marked.split("\0"), number: index + 1, delimiter };
    });
  });
}

const fromLine = (content: string, number: number) =>
  content
    .split("\n")
    .slice(number - 1)
    .join("\n");

/** The header and the rows below it, with their cells trimmed. */
export function parseRows(content: string, header: HeaderCandidate, file: string): TableRow[] {
  const body = fromLine(content, header.number);
  let number = header.number;
  for (const options of [STRICT, LENIENT]) {
    const rows: TableRow[] = [];
    number = header.number;
    try {
      parse(body, {
        ...options,
        delimiter: header.delimiter,
        on_record(cells, { lines }) {
          // A quotation mark that was left open has taken in all rows up to the next quotation mark.
          if (options === LENIENT && cells.some((cell) => cell.startsWith('"') && cell.includes("\n")))
            throw unclosedQuoteError(file, number);
          rows.push({ cells: cells.map((cell) => cell.trim()), number });
          number = header.number + lines;
          return null;
        },
      });
      return rows;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
    }
  }
  throw unclosedQuoteError(file, number);
}

/** The same in bounded memory, and without trimming. `start` holds the header, and `rest` is the text after it. */
export async function* streamRows(
  start: string,
  rest: AsyncIterable<string>,
  header: HeaderCandidate,
  file: string,
): AsyncGenerator<TableRow> {
  const text = async function* () {
    yield fromLine(start, header.number);
    yield* rest;
  };
  const parser = parseStream({ ...LENIENT, delimiter: header.delimiter, info: true });
  let number = header.number;
  try {
    for await (const { record, info } of pipeline(text, parser, () => {})) {
      yield { cells: record, number };
      number = header.number + info.lines;
    }
  } catch (error) {
    throw error instanceof CsvError ? unclosedQuoteError(file, number) : error;
  }
}

/**
 * Lets `change` alter the cells of the table whose header has `column`. It gets the header and the rows below it.
 * Each cell is as it is written, with its quotation marks and spaces, so every other character stays as it is.
 */
export function changeRawCells(source: string, column: string, change: (rows: string[][]) => void): string {
  const candidates = headerCandidates(normaliseLineEnds(source)).filter(({ cells }) => cells.length > 1);
  const header = findBestHeader(candidates, { required: [column] });
  if (!header || header.missing.length > 0) return source;
  const { number, delimiter } = header.row;
  const above = source.split(AFTER_LINE_END, number - 1).join("");
  const body = Buffer.from(source.slice(above.length));
  let offset = 0;
  const readUpTo = (end: number) => {
    const text = body.toString("utf8", offset, end);
    offset = end;
    return text;
  };
  const lineEnds: string[] = [];
  // The parser's `bytes` is the offset at which the current cell or row ends.
  const rows = parse(body, {
    ...LENIENT,
    delimiter,
    cast: (_value, { bytes, index }) => readUpTo(bytes).slice(index === 0 ? 0 : delimiter.length),
    on_record(cells, { bytes }) {
      lineEnds.push(readUpTo(bytes));
      return cells;
    },
  });
  change(rows);
  return (
    above + rows.map((cells, at) => cells.join(delimiter) + lineEnds[at]).join("") + readUpTo(body.length)
  );
}
