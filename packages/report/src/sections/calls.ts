import { formatMoney } from "@evalkit/core/calls/internal";
import type { Cost, Spending } from "@evalkit/core/run-folder/internal";
import { type Block, type Cell, help, paragraph, table } from "../document/blocks.ts";
import { quiet } from "../document/cells.ts";
import type { Results } from "../source.ts";
import { whole } from "../wording.ts";

const duration = (milliseconds: number) =>
  milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;

function rowOf({
  role,
  name,
  calls: count,
  cachedCalls,
  callsWithoutUsage,
  latency,
  cost,
  reason,
  ...own
}: Spending): Cell[] {
  const tokens = (used: number | null) =>
    used === null ? quiet("not measured") : `${callsWithoutUsage > 0 ? "over " : ""}${whole(used)}`;
  return [
    { text: name, note: role === "model" ? undefined : role },
    { text: whole(count), note: cachedCalls > 0 ? `and ${whole(cachedCalls)} from the cache` : undefined },
    tokens(own.inputTokens),
    tokens(own.outputTokens),
    latency
      ? { text: duration(latency.median), note: `95% within ${duration(latency.p95)}` }
      : quiet("not measured"),
    cost === null ? quiet("not measured", reason) : formatMoney(cost),
  ];
}

function totalOf({ total, atLeast, budget }: Cost): string {
  const spent =
    total === null
      ? `not measured${atLeast > 0 ? `, and at least ${formatMoney(atLeast)}` : ""}`
      : formatMoney(total);
  return `The total cost is ${spent}${budget === null ? "" : `, of a budget of ${formatMoney(budget)}`}.`;
}

export function calls({ cost }: Results): Block[] {
  if (!cost) return [paragraph("Cost and speed were not measured.")];
  if (cost.rows.length === 0)
    return [paragraph("No model was called, so there is no cost or speed to report.")];
  return [
    table(
      "Cost and speed",
      ["Called", "Calls", "Tokens in", "Tokens out", "Median wait", "Cost"],
      cost.rows.map(rowOf),
    ),
    help(
      totalOf(cost),
      "Costs are in the currency of the config's prices. Tokens are the pieces of text that providers count and bill, and a reply from the cache counts none. The wait is for one reply.",
    ),
  ];
}
