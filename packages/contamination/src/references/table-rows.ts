import { pipeline } from "node:stream";
import { DELIMITERS, looseKey } from "@evalkit/core/io/internal";
import { inputError } from "@evalkit/core/util/internal";
import type { Row } from "./json-members.ts";

const HEADER_DEPTH = 20;
/** No column's name is this long, so such a first row is text, and the table has no header. */
const LONGEST_NAME = 60;

/** The first line that names a `text` or an `id` column; else the first line, cut by its commonest delimiter. */
function findHeader(start: string, file: string): { line: number; delimiter: string } {
  const lines = start
    .split("\n", HEADER_DEPTH)
    .map((line) => line.replace(/"[^"]*"/g, (cell) => cell.replace(/["\t,;|]/g, "")));
  const delimitersOf = (line: string) =>
    /\.tsv/i.test(file) && line.includes("\t")
      ? ["\t"]
      : DELIMITERS.toSorted((a, b) => line.split(b).length - line.split(a).length);
  const candidates = lines.flatMap((text, at) => {
    const [delimiter = ","] = delimitersOf(text);
    const names = text.split(delimiter).map(looseKey);
    return text.trim()
      ? { line: at + 1, delimiter, named: names.includes("text") || names.includes("id") }
      : [];
  });
  return candidates.find(({ named }) => named) ?? candidates[0] ?? { line: 1, delimiter: "," };
}

export async function* tableRows(blocks: AsyncGenerator<string>, file: string): AsyncGenerator<Row> {
  const { CsvError, parse } = await import("csv-parse");
  const start: string = (await blocks.next()).value ?? "";
  const { line, delimiter } = findHeader(start, file);
  const all = async function* () {
    yield start
      .split("\n")
      .slice(line - 1)
      .join("\n");
    yield* blocks;
  };
  const parser = parse({
    delimiter,
    record_delimiter: ["\r\n", "\n"],
    relax_quotes: true,
    relax_column_count: true,
    ltrim: true,
    info: true,
  });
  let names: string[] | undefined;
  let number = line;
  try {
    for await (const { record, info } of pipeline(all, parser, () => {})) {
      const cells: string[] = record;
      const isHeader = !names && cells.every(({ length }) => length <= LONGEST_NAME);
      names ??= isHeader ? cells.map((name, at) => (cells.indexOf(name) === at ? name.trim() : "")) : [];
      // A bare delimiter in the last cell must not hide the rest of its text.
      if (names.length > 0) cells.push(cells.splice(names.length - 1).join(delimiter));
      if (!isHeader)
        yield {
          number,
          value: Object.fromEntries(cells.map((cell, at) => [names?.[at] || `column ${at + 1}`, cell])),
        };
      number = line + info.lines;
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw inputError(
      `${file}:${number}: a quoted cell is not closed properly.`,
      'Close the quotation mark, and write one inside a cell as "".',
    );
  } finally {
    await blocks.return(undefined);
  }
}
