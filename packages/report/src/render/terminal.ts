import stringWidth from "string-width";
import { type Block, compact, heading, isEmpty, type Maybe } from "../document/blocks.ts";
import { layOutTable } from "./terminal-table.ts";
import { toPrintable, wrapText } from "./wrap.ts";

const INDENT = "  ";

/** Replaces each block that holds other blocks with those blocks. */
function flatten(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => {
    // The tables have all the figures that a chart draws.
    if (isEmpty(block) || block.type === "chart" || block.type === "pageOnly") return [];
    if (block.type === "fold") return [heading(block.title, 4), ...flatten(block.blocks)];
    return "blocks" in block ? flatten(block.blocks) : block;
  });
}

/** Puts a table's title above it, unless a heading there introduces the table already. */
function withTableTitles(blocks: readonly Block[]): Block[] {
  let headingText = "";
  return blocks.flatMap((block, index) => {
    if (block.type === "heading") headingText = block.text;
    if (block.type !== "table" || block.title === "") return block;
    const isIntroduced = block.title === headingText || blocks[index - 1]?.type === "heading";
    return isIntroduced ? block : [heading(block.title, 4), block];
  });
}

/**
 * Wraps a text with `prefix` before its first line, and as many spaces before the other lines. A text without a prefix
 * loses its own line ends, so that a name inside it cannot start what looks like a new heading or verdict.
 */
function wrapWithPrefix(text: string, prefix: string, width: number): string[] {
  const printable = toPrintable(text);
  return wrapText(prefix === "" ? printable.replaceAll("\n", " ") : printable, width - prefix.length).map(
    (line, index) => ((index === 0 ? prefix : " ".repeat(prefix.length)) + line).trimEnd(),
  );
}

function renderBlock(block: Block, width: number): string[] {
  const indent = (line: string) => (INDENT + line).trimEnd();
  switch (block.type) {
    case "heading": {
      const lines = wrapWithPrefix(block.text, "", width);
      const underline = { 2: "=", 3: "-", 4: "" }[block.level];
      return underline ? [...lines, underline.repeat(stringWidth(lines[0] ?? ""))] : lines;
    }
    case "text": {
      const prefix = block.look === "headline" ? "" : block.look === "notice" ? "! " : INDENT;
      return wrapWithPrefix(block.text, prefix, width);
    }
    case "list":
      return block.items.flatMap((item) => wrapWithPrefix(item, `${INDENT}- `, width));
    case "facts":
      return layOutTable({ head: [], rows: block.facts }, width - INDENT.length).map(indent);
    case "table":
      return layOutTable(block, width - INDENT.length).map(indent);
    default:
      return [];
  }
}

function needsBlankLine(previous: Block | undefined, block: Block): boolean {
  if (!previous) return false;
  if (previous.type === "heading")
    return block.type === "heading" && block.level <= previous.level && block.level < 4;
  if (block.type === "text") return block.look === "headline" && previous.type !== "text";
  return block.type !== "list";
}

/** Renders blocks as plain text for a terminal of `width` columns. The text holds no control character but line ends. */
export function toTerminal(blocks: readonly Maybe<Block>[], width: number): string {
  const all = withTableTitles(flatten(compact(blocks)));
  return all
    .flatMap((block, index) => [
      ...(needsBlankLine(all[index - 1], block) ? [""] : []),
      ...renderBlock(block, width),
    ])
    .join("\n");
}
