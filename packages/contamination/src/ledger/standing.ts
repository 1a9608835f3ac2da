import { canonicalJson, groupBy } from "@evalkit/core/util/internal";
import { belongsTo, type Subject } from "../subject.ts";
import {
  type Decision,
  type Finding,
  gravest,
  hitKey,
  isHit,
  type Ledger,
  type LedgerEntry,
  type Status,
} from "./format.ts";

export type History = Pick<LedgerEntry, "findings" | "decisions">;

/** What the ledger means for one scenario as it is now. */
export interface Standing extends History {
  readonly status: Status;
  /** Its text has changed since it was checked. */
  readonly stale: boolean;
  readonly date: string | undefined;
  /** The decision in force. None once a hit has come that it did not answer. */
  readonly decision: Decision | undefined;
  /** Why it is out of scoring. */
  readonly out: "flagged" | "retired" | undefined;
}

export function judge({ findings, decisions }: History): Pick<Standing, "status" | "decision" | "out"> {
  const status = gravest(findings.map((finding) => finding.status));
  const last = decisions.at(-1);
  if (last?.action === "retired") return { status, decision: last, out: "retired" };
  const open = findings.filter((finding) => isHit(finding) && !last?.covers.includes(hitKey(finding)));
  const out = open.some((finding) => finding.status === "flagged") ? "flagged" : undefined;
  return { status, decision: open.length > 0 ? undefined : last, out };
}

const placeKey = (finding: Finding) => `${finding.layer} ${finding.in} ${finding.source}`;

/** The newer finding from each place wins, but a flag stays: only a person's decision lifts one. */
export function mergeFindings(older: readonly Finding[], newer: readonly Finding[]): Finding[] {
  const merged = new Map<string, Finding>();
  for (const finding of [...older, ...newer]) {
    const key = placeKey(finding);
    const known = merged.get(key);
    if (known?.status !== "flagged" || known.inherited || finding.status === "flagged")
      merged.set(key, finding);
  }
  return [...merged.values()];
}

export function combine(entries: readonly History[]): History {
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
  return (subject: Subject): { entries: LedgerEntry[]; stale: boolean } => {
    const same = byHash.get(subject.hash) ?? [];
    const own = same.filter(({ id }) => id === subject.id);
    if (same.length > 0) return { entries: own.length > 0 ? own : same, stale: false };
    const entries = (byId.get(subject.id) ?? []).filter(
      ({ benchmark, superseded }) => !superseded && belongsTo(subject, benchmark),
    );
    return { entries, stale: entries.length > 0 };
  };
}

/**
 * `fresh` are findings that the ledger may not have yet. An edit makes a clean result void, but lifts no flag:
 * one changed word would otherwise put a leaked case back into scoring.
 */
export function standings(ledger: Ledger): (subject: Subject, fresh?: readonly Finding[]) => Standing {
  const find = entryFinder(ledger);
  return (subject, fresh = []) => {
    const { entries, stale } = find(subject);
    const known = combine(entries);
    const history = stale && !judge(known).out ? combine([]) : known;
    const merged = { ...history, findings: mergeFindings(history.findings, fresh) };
    const dates = entries.map(({ date }) => date).sort();
    return { ...merged, ...judge(merged), stale, date: dates.at(-1) };
  };
}
