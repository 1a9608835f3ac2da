import { type DryRun, dryRun, formatMoney, loadConfig, plural } from "@evalkit/api/internal";
import { EXIT } from "../exit-codes.ts";
import { payeeLabel } from "../terminal/cost.ts";
import { bullet, note, page, section, table } from "../terminal/layout.ts";
import { guardingOutput, print, printJson } from "../terminal/output.ts";
import { createProgress, tellHosts } from "../terminal/progress.ts";

function span(
  { low, high }: DryRun["rows"][number]["calls"],
  show: (value: number) => string = String,
): string {
  return show(low) === show(high) ? show(low) : `${show(low)} to ${show(high)}`;
}

function budgetNote({ total, budget }: DryRun): string | false {
  if (budget === null) return false;
  const outlook =
    !total || total.high <= budget
      ? ""
      : `, which ${total.low > budget ? "is likely to" : "may"} stop the run`;
  return note(`The budget is ${formatMoney(budget)}${outlook}.`);
}

function render(estimate: DryRun): string {
  const { trials, rows, total, assumptions } = estimate;
  const lines = rows.map((row) => [
    payeeLabel(row),
    span(row.calls),
    span(row.inputTokens),
    span(row.outputTokens),
    row.cost ? span(row.cost, formatMoney) : "no price",
  ]);
  return page([
    section(
      `Estimate for ${plural(trials, "trial")}. No model was called.`,
      table([["", "Calls", "Tokens in", "Tokens out", "Cost"], ...lines]),
      note(`Total: ${total ? span(total, formatMoney) : "not estimated, since `prices` lacks a model"}.`),
      budgetNote(estimate),
    ),
    section("It assumes", ...assumptions.map(bullet)),
  ]);
}

export async function dryRunCommand(flags: {
  config?: string;
  out?: string;
  resume?: boolean;
  json?: boolean;
}): Promise<number> {
  const { onEvent: onProgress } = createProgress(false);
  const estimate = await guardingOutput(flags.json, async () =>
    dryRun(await loadConfig(flags.config), { ...flags, onProgress }),
  );
  // A model that could not be opened has no known host, so "none" might be untrue.
  if (estimate.remoteHosts.length > 0) tellHosts(estimate.remoteHosts);
  if (flags.json) printJson(estimate);
  else print(render(estimate));
  return EXIT.fine;
}
