import type { ResolvedConfig } from "../config/config.ts";
import { isLocal } from "../engine/hosts.ts";
import { openJudgeLog } from "../run-folder/judge-log.ts";
import { forEachCall, pricesByKey, storePrices } from "../run-folder/paid-calls.ts";
import { listOf } from "../util/collections.ts";
import { inputError } from "../util/errors.ts";
import { Budget } from "./budget.ts";
import type { CallRouter } from "./call-router.ts";
import { type CallTarget, costKeyText, costOf, lookUp } from "./call-target.ts";

type Terms = Pick<ResolvedConfig, "prices" | "budget" | "limits">;

const describe = ({ role, name }: CallTarget) => (role === "model" ? name : `the ${role} ${name}`);

/** A shared list may name more models than a run has. But beside a model that it misses, that looks like a slip. */
export function warnUnusedPriceKeys(
  callees: readonly CallTarget[],
  terms: Terms,
  warn: (message: string) => void,
): void {
  for (const setting of ["prices", "limits"] as const) {
    const table: Readonly<Record<string, object>> = terms[setting] ?? {};
    const strays = Object.keys(table).filter((key) => !callees.some(({ aliases }) => aliases.includes(key)));
    const missed = callees.filter((callee) => !lookUp(table, callee)).map(({ aliases }) => aliases[0] ?? "");
    if (strays.length > 0 && missed.length > 0)
      warn(
        `\`${setting}\` names ${listOf(strays)}, which this run does not call, and not ${listOf(missed)}.`,
      );
  }
}

/** Refuses a budget that would not hold, and says what one leaves out. */
export function checkBudget(
  callees: readonly CallTarget[],
  terms: Terms,
  warn: (message: string) => void,
): void {
  if (terms.budget === undefined) return;
  const unpriced = callees.filter((callee) => !lookUp(terms.prices, callee));
  const remote = unpriced.filter(({ provider: { host } }) => host !== undefined && !isLocal(host));
  const refused = unpriced.length === callees.length ? unpriced : remote;
  const [first] = refused;
  if (first) {
    throw inputError(
      `The budget cannot be enforced, since there is no price for ${listOf(refused.map(describe))}.`,
      `Add prices: { ${JSON.stringify(first.aliases[first.role === "model" ? 0 : 1])}: { input: …, output: … } }, for a million tokens. Give 0 where calls are free.`,
    );
  }
  if (unpriced.length > 0)
    warn(`The budget leaves out ${listOf(unpriced.map(describe))}, for want of a price.`);
}

/**
 * From here on the judges' calls are journalled in the locked run folder `dir`, and the budget holds, counting
 * all that the folder has already cost. With `recall`, the judges do not pay again for a verdict that it holds.
 */
export async function startCostTracking(
  dir: string,
  switchboard: CallRouter,
  { budget: limit, prices: listed }: Terms,
  { recall, warn }: { recall: boolean; warn(message: string): void },
): Promise<{ warnings(): string[]; close(): void }> {
  const current = switchboard.callees.flatMap((callee) => {
    const price = lookUp(listed, callee)?.value;
    return price ? { role: callee.role, name: callee.name, price } : [];
  });
  const { payees, startedLate } = await storePrices(dir, current, limit);
  const prices = pricesByKey(payees);
  if (limit !== undefined && startedLate && current.some(({ role }) => role === "judge"))
    warn("The budget leaves out the judge's earlier calls, which an older evalkit did not count.");
  if (limit !== undefined) {
    const budget = new Budget({
      limit,
      prices,
      warn,
      signal: switchboard.signal,
      stop: () => switchboard.stop(),
    });
    await forEachCall(dir, (call) => {
      const key = costKeyText(call);
      const [price, tokens] = [prices.get(key), call.tokens ?? call.guessed];
      if (price && tokens && !call.cached) budget.count(key, costOf(tokens, price));
    });
    switchboard.budget = budget;
  }
  const log = await openJudgeLog(dir, recall);
  switchboard.judgeLog = log;
  return {
    warnings: () => (switchboard.budget?.stopped ? [switchboard.budget.stopped] : []),
    close: log.close,
  };
}
