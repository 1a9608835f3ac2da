import { sum } from "@evalkit/stats/internal";
import stringWidth from "string-width";
import { type Cell, markedText, reviewedText, type Table, toRichCell } from "../document/blocks.ts";
import { splitAtBreaks, toPrintable, wrapText } from "./wrap.ts";

const GAP = "  ";
/** A text or note up to this width is never wrapped, so that a figure or an interval stays whole. */
const UNWRAPPED_WIDTH = 26;

/** A cell's text and its note. They share a line if they fit, and otherwise the note goes below. */
type CellParts = readonly string[];

interface Column {
  /** The heading's cell is first. */
  readonly cells: readonly CellParts[];
  readonly minWidth: number;
  /** The width at which nothing in the column wraps. */
  readonly fullWidth: number;
  /** The width at which only the heading wraps. */
  readonly bodyWidth: number;
  /** The width at which the heading's note goes below its text, and neither wraps. */
  readonly stackedWidth: number;
}

/** A note goes in parentheses. One that has its own goes after a dash instead, so that they do not nest. */
function formatNote(note: string): string {
  if (note.startsWith("(")) return note;
  return note.includes("(") ? `– ${note}` : `(${note})`;
}

function toParts(cell: Cell = ""): CellParts {
  const rich = toRichCell(cell);
  const { note } = rich;
  const noteParts = note ? [formatNote(note.replaceAll("\n", "; "))] : [];
  const judged = [markedText(rich), ...noteParts];
  return (rich.reviewed ? [`${judged.join(" ")}\n${reviewedText(rich)}`] : judged).map(toPrintable);
}

const widest = (texts: readonly string[]) =>
  texts.flatMap((text) => text.split("\n")).reduce((most, line) => Math.max(most, stringWidth(line)), 0);

function measureColumn(heading: CellParts, body: readonly CellParts[], tableWidth: number): Column {
  const cells = [heading, ...body];
  const words = cells
    .flat()
    .flatMap((part) => part.split("\n").flatMap((line) => splitAtBreaks(line, UNWRAPPED_WIDTH)));
  const longestWord = Math.min(widest(words.map((word) => word.trimStart())), tableWidth);
  const minWidth = Math.max(longestWord, Math.min(widest(body.flat()), UNWRAPPED_WIDTH));
  const bodyWidth = Math.max(minWidth, widest(body.map((parts) => parts.join(" "))));
  const stackedWidth = Math.max(bodyWidth, widest(heading));
  return {
    cells,
    minWidth,
    bodyWidth,
    stackedWidth,
    fullWidth: Math.max(bodyWidth, widest([heading.join(" ")])),
  };
}

const totalWidth = (widths: readonly number[]) => sum(widths) + GAP.length * (widths.length - 1);

/** Divides the columns among as many tables as they need. Each table repeats the first column, which names the rows. */
function splitColumns([first, ...others]: readonly Column[], tableWidth: number): Column[][] {
  if (!first) return [];
  let group = [first];
  const groups = [group];
  for (const column of others) {
    if (group.length > 1 && totalWidth([...group, column].map(({ minWidth }) => minWidth)) > tableWidth) {
      group = [first];
      groups.push(group);
    }
    group.push(column);
  }
  return groups;
}

/** Spare width goes first to the bodies and then to the headings, beginning with the column that needs the least. */
function chooseWidths(columns: readonly Column[], tableWidth: number): number[] {
  const sized = columns.map((column) => ({ ...column, width: column.minWidth }));
  let spare = Math.max(0, tableWidth - totalWidth(sized.map(({ width }) => width)));
  for (const goal of ["bodyWidth", "stackedWidth", "fullWidth"] as const) {
    const byNeed = sized.toSorted((a, b) => a[goal] - a.width - (b[goal] - b.width));
    for (const [index, column] of byNeed.entries()) {
      const fairShare = Math.floor(spare / (byNeed.length - index));
      const added = Math.min(column[goal] - column.width, fairShare);
      column.width += added;
      spare -= added;
    }
  }
  return sized.map(({ width }) => width);
}

function wrapCell(parts: CellParts, width: number): string[] {
  const together = parts.join(" ");
  return (widest([together]) <= width ? [together] : parts).flatMap((part) => wrapText(part, width));
}

function drawColumns(columns: readonly Column[], tableWidth: number): string[] {
  const widths = chooseWidths(columns, tableWidth);
  const wrapped = columns.map(({ cells }, index) => cells.map((cell) => wrapCell(cell, widths[index] ?? 0)));
  const usedWidths = wrapped.map((cells) => widest(cells.flat()));
  const pad = (text: string, index: number) =>
    text + " ".repeat((usedWidths[index] ?? 0) - stringWidth(text));
  return (wrapped[0] ?? []).flatMap((_, row) => {
    const cells = wrapped.map((column) => column[row] ?? []);
    const height = Math.max(...cells.map(({ length }) => length));
    const lines = Array.from({ length: height }, (_, line) =>
      cells.map((cell, index) => pad(cell[line] ?? "", index)).join(GAP),
    );
    const hasNoHeadings = row === 0 && lines.join("").trim() === "";
    return hasNoHeadings ? [] : lines.map((line) => line.trimEnd());
  });
}

/** Lays out a table in lines of at most `width` terminal columns. `head` may be empty. */
export function layOutTable({ head, rows }: Pick<Table, "head" | "rows">, width: number): string[] {
  const columns = (rows[0] ?? []).map((_, index) =>
    measureColumn(
      toParts(head[index]),
      rows.map((row) => toParts(row[index])),
      width,
    ),
  );
  return splitColumns(columns, width).flatMap((group, index) => [
    ...(index > 0 ? [""] : []),
    ...drawColumns(group, width),
  ]);
}
