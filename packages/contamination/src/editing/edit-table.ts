import { DELIMITERS, looseKey } from "@evalkit/core/io/internal";
import { type Edits, idKey } from "./edit.ts";

interface RawRow {
  /** As they are written, with their quotation marks and spaces. */
  readonly cells: string[];
  readonly end: string;
}

const QUOTED = /^(\s*"[\s\S]*)("\s*)$/;
const plain = (cell = "") =>
  (QUOTED.test(cell) ? cell.trim().slice(1, -1).replaceAll('""', '"') : cell).trim();

/** A CSV parser would give the values, and lose how they were written. */
function rawRows(source: string, delimiter: string): RawRow[] {
  const stop = `[${delimiter}\\r\\n]`;
  const cell = new RegExp(
    `( *"[^"]*(?:""[^"]*)*" *(?=${stop}|$)|[^${stop.slice(1)}*)([${delimiter}]|\\r*\\n|\\r|$)`,
    "gy",
  );
  const rows: RawRow[] = [];
  let cells: string[] = [];
  for (const [, text = "", end = ""] of source.matchAll(cell)) {
    cells.push(text);
    if (end === delimiter) continue;
    rows.push({ cells, end });
    cells = [];
  }
  return rows;
}

/** Edits CSV or TSV cell by cell, adding the columns that it lacks. */
export function editTable(source: string, edits: Edits): string {
  const isId = (cell: string) => looseKey(plain(cell.replace("\ufeff", ""))) === "id";
  const [table] = DELIMITERS.flatMap((delimiter) => {
    const rows = rawRows(source, delimiter);
    const at = rows.findIndex(({ cells }) => cells.length > 1 && cells.some(isId));
    return at < 0 ? [] : { delimiter, rows, at };
  }).sort((a, b) => a.at - b.at);
  const header = table?.rows[table.at]?.cells;
  if (!table || !header) return source;
  const columnOf = (name: string) =>
    header.findIndex((cell) => looseKey(plain(cell.replace("\ufeff", ""))) === looseKey(name));
  const added = [...new Set([...edits.values()].flatMap(({ set }) => Object.keys(set)))].filter(
    (name) => columnOf(name) < 0,
  );
  header.push(...added);
  for (const { cells } of table.rows.slice(table.at + 1)) {
    if (!cells.some(plain)) continue;
    const { set = {}, appendCanary } = edits.get(idKey(plain(cells[columnOf("id")]))) ?? {};
    while (cells.length < header.length && (added.length > 0 || Object.keys(set).length > 0)) cells.push("");
    for (const [name, value] of Object.entries(set)) cells[columnOf(name)] = value;
    const text = appendCanary && cells[columnOf(appendCanary.field)];
    if (!text) continue;
    const [, body = text.trimEnd(), close = text.slice(body.length)] = /^\s*"(?:[^"]|"")*"\s*$/.test(text)
      ? (QUOTED.exec(text) ?? [])
      : [];
    cells[columnOf(appendCanary.field)] = `${body} [${appendCanary.phrase}]${close}`;
  }
  return table.rows.map(({ cells, end }) => cells.join(table.delimiter) + end).join("");
}
