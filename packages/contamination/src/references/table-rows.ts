import { type HeaderCandidate, headerCandidates, looseKey, streamRows } from "@evalkit/core/io/internal";
import { groupBy } from "@evalkit/core/util/internal";
import type { ReferenceRow } from "./row-content.ts";

/** A first row with a longer cell is text, so the table has no header. */
const MAX_HEADING_LENGTH = 60;

/** A reference has no required columns. Take the first line with a `text` or an `id` column, or else the first line. */
function findHeader(start: string, file: string): HeaderCandidate | undefined {
  const lines = [...groupBy(headerCandidates(start), ({ number }) => number).values()].flatMap((splits) => {
    const byTabs = splits.find(({ delimiter, cells }) => delimiter === "\t" && cells.length > 1);
    const [widest] = splits.toSorted((a, b) => b.cells.length - a.cells.length);
    const line = (/\.tsv/i.test(file) && byTabs) || widest;
    return line?.cells.join(line.delimiter).trim() ? line : [];
  });
  return lines.find(({ cells }) => cells.some((cell) => ["text", "id"].includes(looseKey(cell)))) ?? lines[0];
}

/** A column with a repeated heading gets no name, so that it cannot replace the first one's text. */
const columnNames = (cells: readonly string[]) =>
  cells.map((name, at) => (cells.indexOf(name) === at ? name.trim() : ""));

export async function* tableRows(blocks: AsyncGenerator<string>, file: string): AsyncGenerator<ReferenceRow> {
  const start: string = (await blocks.next()).value ?? "";
  const header = findHeader(start, file) ?? { cells: [], number: 1, delimiter: "," };
  let names: string[] | undefined;
  try {
    for await (const row of streamRows(start, blocks, header, file)) {
      const cells = [...row.cells];
      if (!names && cells.every(({ length }) => length <= MAX_HEADING_LENGTH)) {
        names = columnNames(cells);
        continue;
      }
      names ??= [];
      // A delimiter without quotation marks in the last cell must not hide the rest of its text.
      if (names.length > 0) cells.push(cells.splice(names.length - 1).join(header.delimiter));
      const entries = cells.map((cell, at) => [names?.[at] || `column ${at + 1}`, cell]);
      yield { number: row.number, value: Object.fromEntries(entries) };
    }
  } finally {
    await blocks.return(undefined);
  }
}
