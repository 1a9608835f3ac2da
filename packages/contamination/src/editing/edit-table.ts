import { changeRawCells, looseKey } from "@evalkit/core/io/internal";
import { changedFields, type Edits, idKey } from "./edit.ts";

const QUOTED_CELL = /^\s*"(?:[^"]|"")*"\s*$/;

const unquote = (cell = "") =>
  (QUOTED_CELL.test(cell) ? cell.trim().slice(1, -1).replaceAll('""', '"') : cell).trim();

/** The phrase goes before the closing quotation mark and before any trailing spaces. */
function appendToCell(cell: string, phrase: string): string {
  const end = QUOTED_CELL.test(cell) ? cell.lastIndexOf('"') : cell.trimEnd().length;
  return `${cell.slice(0, end)} [${phrase}]${cell.slice(end)}`;
}

/** Edits CSV or TSV cell by cell, and adds the columns that it lacks. */
export function editTable(source: string, edits: Edits): string {
  return changeRawCells(source, "id", ([header = [], ...rows]) => {
    const columnOf = (name: string) => header.findIndex((cell) => looseKey(unquote(cell)) === looseKey(name));
    const newColumns = changedFields(edits).filter((name) => columnOf(name) < 0);
    header.push(...newColumns);
    for (const cells of rows.filter((row) => row.some(unquote))) {
      const { set = {}, appendCanary } = edits.get(idKey(unquote(cells[columnOf("id")]))) ?? {};
      const needsAllCells = newColumns.length > 0 || Object.keys(set).length > 0;
      while (needsAllCells && cells.length < header.length) cells.push("");
      for (const [name, value] of Object.entries(set)) cells[columnOf(name)] = value;
      const text = appendCanary && cells[columnOf(appendCanary.field)];
      if (text) cells[columnOf(appendCanary.field)] = appendToCell(text, appendCanary.phrase);
    }
  });
}
