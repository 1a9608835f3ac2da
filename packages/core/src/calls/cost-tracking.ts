import type { ResolvedConfig } from "../config/config.ts";
import { isLocal } from "../engine/hosts.ts";
import type { JudgeLog } from "../run-folder/judge-log.ts";
import { forEachCall, storePrices } from "../run-folder/paid-calls.ts";
import { listOf } from "../util/collections.ts";
import { inputError } from "../util/errors.ts";
import type { Budget } from "./budget.ts";
import { type CallTarget, findEntry } from "./call-target.ts";

export interface CostSettings {
  readonly config: Pick<ResolvedConfig, "prices" | "budget" | "limits">;
  readonly targets: readonly CallTarget[];
  warn(message: string): void;
}

const describeTarget = ({ role, name }: CallTarget) => (role === "model" ? name : `the ${role} ${name}`);

/**
 * A shared list of prices or limits may name more models than a run has. If it also lacks one that the run calls,
 * a name is probably misspelt.
 */
export function warnUnusedPriceKeys({ config, targets, warn }: CostSettings): void {
  for (const setting of ["prices", "limits"] as const) {
    const table: Readonly<Record<string, object>> = config[setting] ?? {};
    const unused = Object.keys(table).filter((key) => !targets.some(({ aliases }) => aliases.includes(key)));
    const unlisted = targets
      .filter((target) => !findEntry(table, target))
      .map(({ aliases }) => aliases[0] ?? "");
    if (unused.length > 0 && unlisted.length > 0)
      warn(
        `\`${setting}\` names ${listOf(unused)}, which this run does not call, and not ${listOf(unlisted)}.`,
      );
  }
}

/** Refuses a budget if a remote model has no price, or no model has one. Warns of any other model without a price. */
export function checkBudget({ config, targets, warn }: CostSettings): void {
  if (config.budget === undefined) return;
  const unpriced = targets.filter((target) => !findEntry(config.prices, target));
  const remote = unpriced.filter(({ provider: { host } }) => host !== undefined && !isLocal(host));
  const refused = unpriced.length === targets.length ? unpriced : remote;
  const [first] = refused;
  if (first) {
    throw inputError(
      `The budget cannot be enforced, since there is no price for ${listOf(refused.map(describeTarget))}.`,
      `Add prices: { ${JSON.stringify(first.aliases[first.role === "model" ? 0 : 1])}: { input: …, output: … } }, for a million tokens. Give 0 where calls are free.`,
    );
  }
  if (unpriced.length > 0)
    warn(`The budget leaves out ${listOf(unpriced.map(describeTarget))}, for want of a price.`);
}

/**
 * Stores the prices in the run folder `dir`, which must be locked, counts what the run has already cost towards the
 * budget, and starts to log the judges' calls. With `resume`, the judges reuse the verdicts in that log.
 */
export async function startCostTracking(
  dir: string,
  { config, targets, warn }: CostSettings,
  { budget, judgeLog, resume }: { budget: Budget; judgeLog: JudgeLog; resume: boolean },
): Promise<void> {
  const current = targets.flatMap((target) => {
    const price = findEntry(config.prices, target)?.value;
    return price ? { role: target.role, name: target.name, price } : [];
  });
  const { payees: prices, startedLate } = await storePrices(dir, current, config.budget);
  await judgeLog.open(dir, { resume });
  if (config.budget === undefined) return;
  if (startedLate && current.some(({ role }) => role === "judge"))
    warn("The budget leaves out the judge's earlier calls, which an older evalkit did not count.");
  for (const entry of prices) budget.addPrice(entry, entry.price);
  await forEachCall(dir, (call) => {
    const tokens = call.tokens ?? call.guessed;
    if (tokens && !call.cached) budget.count(call, tokens);
  });
}
