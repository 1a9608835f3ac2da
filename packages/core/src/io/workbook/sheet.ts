import type { TableRow } from "../grid.ts";
import { normaliseLineEnds } from "../text-file.ts";
import { readCell, type WorkbookContext } from "./cell.ts";
import { forEachElement } from "./xml.ts";

/** "B7" is row 7 and, counting from 0, column 1. */
function positionOf(reference = "") {
  const [, letters = "", row] = /^([A-Z]{1,3})(\d+)$/.exec(reference) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return row ? { row: Number(row), column } : undefined;
}

/** The rows that hold anything, hidden ones included. */
export function readSheetRows(part: Uint8Array, workbook: WorkbookContext): TableRow[] {
  const rows: { cells: string[]; number: number; cellProblems: Map<number, { message: string }> }[] = [];
  const indexOf = new Map<number, number>();
  let number = 0;
  const mergeDown = (range = "") => {
    const [from, to] = range.split(":").map(positionOf);
    const top = from && indexOf.get(from.row);
    if (!from || !to || top === undefined) return;
    const [text = "", problem] = [rows[top]?.cells[from.column], rows[top]?.cellProblems.get(from.column)];
    // A cell that is merged across several rows gives its value to each of them.
    for (let at = top + 1, row = rows[at]; row && row.number <= to.row; row = rows[++at]) {
      row.cells[from.column] = text;
      if (problem) row.cellProblems.set(from.column, problem);
    }
  };
  forEachElement(part, ["row", "mergeCell"], ({ name, attributes, children }) => {
    if (name === "mergeCell") return mergeDown(attributes.ref);
    number = Number(attributes.r ?? number + 1);
    const row: (typeof rows)[number] = { cells: [], number, cellProblems: new Map() };
    let column = -1;
    for (const element of children.filter((child) => child.name === "c")) {
      column = positionOf(element.attributes.r)?.column ?? column + 1;
      const { text, problem } = readCell(element, workbook);
      if (text.trim()) row.cells[column] = normaliseLineEnds(text).trim();
      if (problem) row.cellProblems.set(column, problem);
    }
    if (row.cells.length + row.cellProblems.size > 0) indexOf.set(number, rows.push(row) - 1);
  });
  return rows.map((row) => ({ ...row, cells: Array.from(row.cells, (cell = "") => cell) }));
}
