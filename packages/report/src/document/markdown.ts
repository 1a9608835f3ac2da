import { escapeMarkdown } from "@evalkit/core/util/internal";
import { type Block, type Cell, isEmpty, rich } from "./blocks.ts";

function cellOf(cell: Cell): string {
  const { text, note, tone } = rich(cell);
  return escapeMarkdown(`${tone === "flag" ? "▲ " : ""}${text}${note ? ` (${note})` : ""}`);
}

const rowOf = (cells: readonly Cell[]) => `| ${cells.map(cellOf).join(" | ")} |`;
const bold = (text: string) => `**${escapeMarkdown(text)}**`;

function blockOf(block: Block): string {
  switch (block.type) {
    case "heading":
      return `${"#".repeat(block.level)} ${escapeMarkdown(block.text)}`;
    case "text":
      if (block.look === "headline") return bold(block.text);
      return `${block.look === "notice" ? "> " : ""}${escapeMarkdown(block.text)}`;
    case "list":
      return block.items.map((item) => `- ${escapeMarkdown(item)}`).join("\n");
    case "facts":
      return block.facts.map(([term, text]) => `- ${bold(`${term}:`)} ${escapeMarkdown(text)}`).join("\n");
    case "table":
      return [
        ...(block.look === "grid" ? [bold(block.title), ""] : []),
        rowOf(block.head),
        `|${"---|".repeat(block.head.length)}`,
        ...block.rows.map(rowOf),
      ].join("\n");
    case "chart":
      return block.chart.kind === "bars"
        ? `${bold(`${block.title}:`)} ${escapeMarkdown(block.chart.bars.map(({ name, label }) => `${name} ${label}`).join("; "))}`
        : "";
    case "fold":
      return `${bold(block.title)}\n\n${toMarkdown(block.blocks)}`;
    case "panels":
    case "widget":
      return toMarkdown(block.blocks);
  }
}

export function toMarkdown(blocks: readonly Block[]): string {
  return blocks.flatMap((block) => (isEmpty(block) ? [] : blockOf(block) || [])).join("\n\n");
}
