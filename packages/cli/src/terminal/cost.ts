import type { Results, Spending } from "@evalkit/api";
import { formatMoney } from "@evalkit/api/internal";
import { note, section, table } from "./layout.ts";

const NOT_MEASURED = "not measured";

/** A judge's name is its id, whose digest and settings would not fit in a table. */
export function payeeLabel({ role, name }: Pick<Spending, "role" | "name">): string {
  return role === "model" ? name : `${role}: ${name.replace(/@(?:sha256:)?[\da-f]{16,}| \{.*\}/g, "")}`;
}

const time = (milliseconds: number) =>
  milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;

function rowOf(row: Spending): string[] {
  const tokens = (count: number | null) =>
    count === null ? NOT_MEASURED : `${row.callsWithoutUsage > 0 ? "over " : ""}${count}`;
  return [
    payeeLabel(row),
    String(row.calls),
    tokens(row.inputTokens),
    tokens(row.outputTokens),
    row.latency ? `${time(row.latency.median)}, ${time(row.latency.p95)}` : "-",
    row.cost === null ? `${NOT_MEASURED}: ${row.reason}` : formatMoney(row.cost),
  ];
}

export function cost({ cost: spent }: Results): string {
  if (!spent || spent.rows.length === 0) return "";
  const { rows, total, atLeast, budget } = spent;
  const floor = atLeast > 0 ? `, and at least ${formatMoney(atLeast)}` : "";
  return section(
    "Cost",
    table([["", "Calls", "Tokens in", "Tokens out", "Median, p95", "Cost"], ...rows.map(rowOf)]),
    note(
      `Total: ${total === null ? NOT_MEASURED + floor : formatMoney(total)}${budget === null ? "" : `, of a budget of ${formatMoney(budget)}`}.`,
    ),
  );
}
