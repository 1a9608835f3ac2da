import { displayPath } from "@evalkit/core/io/internal";
import { canonicalJson, describeError, listOf } from "@evalkit/core/util/internal";
import type { CheckTarget } from "../check-target.ts";
import { ledgerPath, readLedger, updateLedger } from "../ledger/file.ts";
import { EMPTY_LEDGER, type Ledger } from "../ledger/format.ts";
import { withPromotions } from "../ledger/record.ts";
import { assessHistory } from "../ledger/state.ts";
import { describePromotion } from "../scoring/notes.ts";
import { loadConfigTargets } from "./load-targets.ts";
import { type Project, today } from "./project.ts";

export interface LedgerChange {
  readonly path: string;
  /** The promotions that began and ended, and the pools that were empty, in sentences. */
  readonly notes: readonly string[];
}

/** The holdout pool is the config's. With no config, it is whatever was checked. */
async function loadHoldoutPool(
  project: Project,
  checked: readonly CheckTarget[],
): Promise<readonly CheckTarget[]> {
  if (!project.config.benchmarks) return checked;
  return loadConfigTargets(project).catch((error: unknown) => {
    project.context.warn(
      `No promotion is recorded, since the config's scenarios do not load. ${describeError(error)}`,
    );
    return [];
  });
}

/** Applies a change to the ledger, and updates its promotions to match. */
export async function changeLedger(
  project: Project,
  checked: readonly CheckTarget[],
  change: (ledger: Ledger) => Ledger,
): Promise<LedgerChange> {
  // Tried first outside the lock: loading the pool may be slow, and is seldom needed.
  const preview = change((await readLedger(project.dir)) ?? EMPTY_LEDGER);
  const pool = preview.scenarios.some((entry) => assessHistory(entry).exclusion)
    ? await loadHoldoutPool(project, checked)
    : [];
  let before = new Set<string>();
  const after = await updateLedger(project.dir, (ledger) => {
    before = new Set(ledger.promotions.map(canonicalJson));
    return withPromotions(change(ledger), pool, today());
  });
  const notes = after.promotions.flatMap((one) => {
    // An empty pool is reported every time, until it is filled.
    if (!one.ended)
      return before.has(canonicalJson(one)) && one.promoted.length > 0 ? [] : describePromotion(one);
    if (before.has(canonicalJson(one)) || one.promoted.length === 0) return [];
    return `${listOf(one.promoted)} no longer takes the place of ${listOf(one.replaces)}.`;
  });
  return { path: displayPath(ledgerPath(project.dir)), notes };
}
