import { displayPath } from "@evalkit/core/io/internal";
import { inputError } from "@evalkit/core/util/internal";
import { ledgerPath, readLedger } from "../ledger/file.ts";
import { isHit, type Ledger } from "../ledger/format.ts";
import { awaitingReview, withDecision } from "../ledger/review.ts";
import { assessHistory } from "../ledger/state.ts";
import { describePromotion } from "../scoring/notes.ts";
import { changeLedger, type LedgerChange } from "./change-ledger.ts";
import type { Project } from "./project.ts";

async function requireLedger(dir: string): Promise<Ledger> {
  const ledger = await readLedger(dir);
  if (ledger) return ledger;
  throw inputError(
    `There is no ${displayPath(ledgerPath(dir))}.`,
    "Make it with `evalkit contamination-check --push-contamination`.",
  );
}

/** What the ledger holds for a person to decide, and what has been decided. It needs no scenario file. */
export async function listReview(dir: string) {
  const ledger = await requireLedger(dir);
  const promotions = ledger.promotions.filter(({ ended }) => !ended);
  return {
    waiting: awaitingReview(ledger).map((entry) => {
      const { benchmark, id, tier, date, findings } = entry;
      return {
        benchmark,
        id,
        tier,
        date,
        status: assessHistory(entry).exclusion ?? "review",
        findings: findings.filter(isHit),
      };
    }),
    decided: ledger.scenarios.flatMap((entry) => {
      const { decision } = assessHistory(entry);
      if (!decision || entry.superseded) return [];
      return {
        benchmark: entry.benchmark,
        id: entry.id,
        action: decision.action,
        reason: decision.reason,
        date: decision.date,
      };
    }),
    promotions,
    notes: promotions.map(describePromotion),
  };
}

export interface DecisionOptions {
  readonly reason: string;
  readonly benchmark?: string;
}

/** Clears these scenarios, which puts them back into scoring, or retires them. */
export async function decide(
  action: "cleared" | "retired",
  ids: readonly string[],
  options: DecisionOptions,
  project: Project,
): Promise<LedgerChange> {
  const reason = options.reason.trim();
  if (!reason) throw inputError("The reason is empty.", "Say why with --reason: the ledger keeps it.");
  await requireLedger(project.dir);
  const decision = { action, reason, date: new Date().toISOString() };
  return changeLedger(project, [], (ledger) => withDecision(ledger, ids, decision, options.benchmark));
}
