import { inputError, listOf } from "@evalkit/core/util/internal";
import { type Decision, hitKey, isHit, type Ledger, type LedgerEntry } from "./format.ts";
import { assessHistory } from "./state.ts";

/** The entries that a person has yet to decide on, flags first. Those of a text since edited need no decision. */
export function awaitingReview({ scenarios }: Ledger): LedgerEntry[] {
  const open = scenarios.filter(
    (entry) => !entry.superseded && entry.findings.some(isHit) && !assessHistory(entry).decision,
  );
  return [
    ...open.filter((entry) => assessHistory(entry).exclusion),
    ...open.filter((entry) => !assessHistory(entry).exclusion),
  ];
}

function entriesToDecide(
  ledger: Ledger,
  id: string,
  action: Decision["action"],
  benchmark?: string,
): LedgerEntry[] {
  const all = ledger.scenarios.filter(
    (one) => one.id === id && one.benchmark === (benchmark ?? one.benchmark),
  );
  if (all.length === 0) {
    const waiting = awaitingReview(ledger).map((one) => one.id);
    throw inputError(
      `The ledger has no scenario "${id}"${benchmark ? ` of ${benchmark}` : ""}.`,
      waiting.length > 0
        ? `These await review: ${listOf(waiting)}.`
        : "Add it with `evalkit contamination-check --push-contamination`.",
    );
  }
  const decidable = all.filter(
    (one) => action === "retired" || one.findings.some(isHit) || assessHistory(one).exclusion,
  );
  if (decidable.length === 0)
    throw inputError(`"${id}" has no flag to clear.`, "See `evalkit contamination review`.");
  const current = decidable.filter(({ superseded }) => !superseded);
  const entries = current.length > 0 ? current : decidable;
  const benchmarks = new Set(entries.flatMap((one) => one.benchmark ?? []));
  if (benchmarks.size > 1 && new Set(entries.map(({ hash }) => hash)).size > 1) {
    throw inputError(`"${id}" is a scenario of ${listOf(benchmarks)}.`, "Name one with --benchmark.");
  }
  return entries;
}

/** The ledger with one decision on each of these scenarios. Earlier decisions stay on record. */
export function withDecision(
  ledger: Ledger,
  ids: readonly string[],
  decision: Omit<Decision, "covers">,
  benchmark?: string,
): Ledger {
  const chosen = ids.flatMap((id) =>
    entriesToDecide(ledger, id.normalize("NFC"), decision.action, benchmark),
  );
  const scenarios = ledger.scenarios.map((entry) => {
    const sameText = chosen.filter(({ id, hash }) => id === entry.id && hash === entry.hash);
    const covers = [
      ...new Set([entry, ...sameText].flatMap(({ findings }) => findings.filter(isHit).map(hitKey))),
    ];
    return sameText.length > 0
      ? { ...entry, decisions: [...entry.decisions, { ...decision, covers }] }
      : entry;
  });
  return { ...ledger, scenarios };
}
