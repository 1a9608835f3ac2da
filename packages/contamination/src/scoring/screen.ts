import { groupBy } from "@evalkit/core/util/internal";
import { hitFinding, type ReplyScan } from "../canary/scan-replies.ts";
import { EMPTY_LEDGER, LAYERS, type Ledger } from "../ledger/format.ts";
import { type Standing, standings } from "../ledger/standing.ts";
import { isPrivate, type Subject } from "../subject.ts";
import { idsOf } from "./cases.ts";
import { notesOf } from "./notes.ts";
import { replacementsIn } from "./replace.ts";
import type { Contamination, ScenarioContamination } from "./summary.ts";

function describe(
  subject: Subject,
  { status, stale, date, decision, findings }: Standing,
): ScenarioContamination {
  const hidden = isPrivate(subject);
  const notRun = LAYERS.filter(
    (layer) => stale || !findings.some((one) => one.layer === layer && one.in !== "replies"),
  );
  const compared = !notRun.includes("ngram") || !notRun.includes("semantic");
  return {
    benchmark: subject.benchmark ?? "",
    id: subject.id,
    tier: subject.scenario.tier,
    hasCanary: subject.scenario.canary !== undefined,
    // A canary that no one has seen says nothing of where the text can be found.
    status: status === "clear" && !compared ? "not_run" : status,
    stale,
    date,
    // A person's words may quote the case, and a matching document's name points to a copy of it.
    decision: decision && {
      action: decision.action,
      date: decision.date,
      reason: hidden ? undefined : decision.reason,
    },
    findings: findings.map((finding) => (hidden ? { ...finding, match: undefined } : finding)),
    notRun,
  };
}

/** Decides which of a run's scenarios count, from the ledger and from the canaries in its replies. */
export function screen(
  subjects: readonly Subject[],
  found: Ledger | undefined,
  scan: ReplyScan,
): Contamination {
  const ledger = found ?? EMPTY_LEDGER;
  const inLedger = standings(ledger);
  const hits = groupBy(scan.hits, ({ subject }) => subject);
  const known = new Map(subjects.map((one) => [one, inLedger(one, hits.get(one)?.map(hitFinding))]));
  const standingOf = (subject: Subject) => known.get(subject) ?? inLedger(subject);
  const benchmarks = [...groupBy(subjects, ({ benchmark }) => benchmark ?? "")].map(([benchmark, own]) => ({
    benchmark,
    ...replacementsIn(own, standingOf, ledger),
  }));
  const replaced = benchmarks.flatMap(({ benchmark, replacements }) =>
    replacements.map((one) => ({ ...one, benchmark, replaces: idsOf(one.replaces) })),
  );
  const summary = {
    ledger: found !== undefined,
    scenarios: subjects.map((one) => describe(one, standingOf(one))),
    excluded: benchmarks.flatMap(({ benchmark, out }) =>
      out
        .flat()
        .map((one) => ({ benchmark, id: one.id, reason: standingOf(one).out ?? ("cluster" as const) })),
    ),
    promotions: replaced.flatMap(({ benchmark, replaces, promoted, record }) =>
      promoted ? { benchmark, replaces, promoted: idsOf(promoted), recorded: record !== undefined } : [],
    ),
    emptyPools: replaced.flatMap(({ benchmark, replaces, promoted }) =>
      promoted ? [] : { benchmark, replaces },
    ),
    canaryHits: scan.hits.map(({ subject, ...hit }) => ({
      ...hit,
      benchmark: subject.benchmark ?? "",
      scenario: subject.id,
    })),
    repliesScanned: scan.replies,
  };
  return { ...summary, notes: notesOf(summary) };
}
