import type { Line } from "../grid.ts";
import { readCell, type Shared } from "./cell.ts";
import { forEachElement } from "./xml.ts";

/** "B7" is row 7 and, counting from 0, column 1. */
function positionOf(reference = "") {
  const [, letters = "", row] = /^([A-Z]{1,3})(\d+)$/.exec(reference) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return row ? { row: Number(row), column } : undefined;
}

/** The rows that hold anything, hidden ones included. */
export function linesOf(part: Uint8Array, shared: Shared): Line[] {
  const lines: { cells: string[]; number: number; flaws: Map<number, { message: string }> }[] = [];
  const indexOf = new Map<number, number>();
  let number = 0;
  const mergeDown = (range = "") => {
    const [from, to] = range.split(":").map(positionOf);
    const top = from && indexOf.get(from.row);
    if (!from || !to || top === undefined) return;
    const [text = "", flaw] = [lines[top]?.cells[from.column], lines[top]?.flaws.get(from.column)];
    // A cell that is merged down several rows speaks for each of them.
    for (let at = top + 1, line = lines[at]; line && line.number <= to.row; line = lines[++at]) {
      line.cells[from.column] = text;
      if (flaw) line.flaws.set(from.column, flaw);
    }
  };
  forEachElement(part, ["row", "mergeCell"], ({ name, attributes, children }) => {
    if (name === "mergeCell") return mergeDown(attributes.ref);
    number = Number(attributes.r ?? number + 1);
    const line: (typeof lines)[number] = { cells: [], number, flaws: new Map() };
    let column = -1;
    for (const element of children.filter((child) => child.name === "c")) {
      column = positionOf(element.attributes.r)?.column ?? column + 1;
      const { text, flaw } = readCell(element, shared);
      if (text.trim()) line.cells[column] = text.replace(/\r+\n|\r/g, "\n").trim();
      if (flaw) line.flaws.set(column, flaw);
    }
    if (line.cells.length + line.flaws.size > 0) indexOf.set(number, lines.push(line) - 1);
  });
  return lines.map((line) => ({ ...line, cells: Array.from(line.cells, (cell = "") => cell) }));
}
