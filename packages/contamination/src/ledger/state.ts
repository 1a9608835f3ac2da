import { canonicalJson, groupBy } from "@evalkit/core/util/internal";
import { belongsTo, type CheckTarget } from "../check-target.ts";
import {
  type Decision,
  type Finding,
  hitKey,
  isHit,
  type Ledger,
  type LedgerEntry,
  mostSevereStatus,
  type Status,
} from "./format.ts";

export type CheckHistory = Pick<LedgerEntry, "findings" | "decisions">;

/** What the ledger means for one scenario as it is now. */
export interface LedgerState extends CheckHistory {
  readonly status: Status;
  /** Its text has changed since it was checked. */
  readonly stale: boolean;
  readonly date: string | undefined;
  /** The decision that applies now. It is undefined if there is a later hit that the decision does not cover. */
  readonly decision: Decision | undefined;
  /** Why it is out of scoring. */
  readonly exclusion: "flagged" | "retired" | undefined;
}

export function assessHistory({
  findings,
  decisions,
}: CheckHistory): Pick<LedgerState, "status" | "decision" | "exclusion"> {
  const status = mostSevereStatus(findings.map((finding) => finding.status));
  const last = decisions.at(-1);
  if (last?.action === "retired") return { status, decision: last, exclusion: "retired" };
  const open = findings.filter((finding) => isHit(finding) && !last?.covers.includes(hitKey(finding)));
  const exclusion = open.some((finding) => finding.status === "flagged") ? "flagged" : undefined;
  return { status, decision: open.length > 0 ? undefined : last, exclusion };
}

const sourceKey = (finding: Finding) => `${finding.layer} ${finding.in} ${finding.source}`;

/** The newer finding from each place wins, but a flag stays: only a person's decision lifts one. */
export function mergeFindings(older: readonly Finding[], newer: readonly Finding[]): Finding[] {
  const merged = new Map<string, Finding>();
  for (const finding of [...older, ...newer]) {
    const key = sourceKey(finding);
    const known = merged.get(key);
    if (known?.status !== "flagged" || known.inherited || finding.status === "flagged")
      merged.set(key, finding);
  }
  return [...merged.values()];
}

export function mergeHistories(entries: readonly CheckHistory[]): CheckHistory {
  return {
    findings: mergeFindings(
      [],
      entries.flatMap(({ findings }) => findings),
    ),
    decisions: [
      ...new Map(
        entries.flatMap(({ decisions }) => decisions).map((one) => [canonicalJson(one), one]),
      ).values(),
    ].sort((a, b) => a.date.localeCompare(b.date)),
  };
}

/** Finds a scenario's entries by its text, so that a new id changes nothing; failing that, by its id. */
export function entryFinder({ scenarios }: Ledger) {
  const byHash = groupBy(scenarios, ({ hash }) => hash);
  const byId = groupBy(scenarios, ({ id }) => id);
  return (target: CheckTarget): { entries: LedgerEntry[]; stale: boolean } => {
    const same = byHash.get(target.hash) ?? [];
    const own = same.filter(({ id }) => id === target.id);
    if (same.length > 0) return { entries: own.length > 0 ? own : same, stale: false };
    const entries = (byId.get(target.id) ?? []).filter(
      ({ benchmark, superseded }) => !superseded && belongsTo(target, benchmark),
    );
    return { entries, stale: entries.length > 0 };
  };
}

/**
 * `fresh` are findings that the ledger may not have yet. An edit makes a clean result void, but lifts no flag:
 * one changed word would otherwise put a leaked case back into scoring.
 */
export function ledgerStateFinder(
  ledger: Ledger,
): (target: CheckTarget, fresh?: readonly Finding[]) => LedgerState {
  const find = entryFinder(ledger);
  return (target, fresh = []) => {
    const { entries, stale } = find(target);
    const known = mergeHistories(entries);
    const history = stale && !assessHistory(known).exclusion ? mergeHistories([]) : known;
    const merged = { ...history, findings: mergeFindings(history.findings, fresh) };
    const dates = entries.map(({ date }) => date).sort();
    return { ...merged, ...assessHistory(merged), stale, date: dates.at(-1) };
  };
}
