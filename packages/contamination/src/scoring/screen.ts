import { groupBy } from "@evalkit/core/util/internal";
import { hitFinding, type ReplyScan } from "../canary/scan-replies.ts";
import { type CheckTarget, isPrivate } from "../check-target.ts";
import { EMPTY_LEDGER, LAYERS, type Ledger } from "../ledger/format.ts";
import { type LedgerState, ledgerStateFinder } from "../ledger/state.ts";
import { scenarioIds } from "./cases.ts";
import { describeContamination } from "./notes.ts";
import { findReplacements } from "./replace.ts";
import type { Contamination, ScenarioContamination } from "./summary.ts";

function summariseScenario(
  target: CheckTarget,
  { status, stale, date, decision, findings }: LedgerState,
): ScenarioContamination {
  const hidden = isPrivate(target);
  const notRun = LAYERS.filter(
    (layer) => stale || !findings.some((one) => one.layer === layer && one.in !== "replies"),
  );
  const compared = !notRun.includes("ngram") || !notRun.includes("semantic");
  return {
    benchmark: target.benchmark ?? "",
    id: target.id,
    tier: target.scenario.tier,
    hasCanary: target.scenario.canary !== undefined,
    // A canary that was not found does not show that the text is unpublished.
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
  targets: readonly CheckTarget[],
  found: Ledger | undefined,
  scan: ReplyScan,
): Contamination {
  const ledger = found ?? EMPTY_LEDGER;
  const inLedger = ledgerStateFinder(ledger);
  const hits = groupBy(scan.hits, ({ target }) => target);
  const known = new Map(targets.map((one) => [one, inLedger(one, hits.get(one)?.map(hitFinding))]));
  const stateOf = (target: CheckTarget) => known.get(target) ?? inLedger(target);
  const benchmarks = [...groupBy(targets, ({ benchmark }) => benchmark ?? "")].map(([benchmark, own]) => ({
    benchmark,
    ...findReplacements(own, stateOf, ledger),
  }));
  const replaced = benchmarks.flatMap(({ benchmark, replacements }) =>
    replacements.map((one) => ({ ...one, benchmark, replaces: scenarioIds(one.replaces) })),
  );
  const summary = {
    ledger: found !== undefined,
    scenarios: targets.map((one) => summariseScenario(one, stateOf(one))),
    excluded: benchmarks.flatMap(({ benchmark, excluded }) =>
      excluded
        .flat()
        .map((one) => ({ benchmark, id: one.id, reason: stateOf(one).exclusion ?? ("cluster" as const) })),
    ),
    promotions: replaced.flatMap(({ benchmark, replaces, promoted, record }) =>
      promoted
        ? { benchmark, replaces, promoted: scenarioIds(promoted), recorded: record !== undefined }
        : [],
    ),
    emptyPools: replaced.flatMap(({ benchmark, replaces, promoted }) =>
      promoted ? [] : { benchmark, replaces },
    ),
    canaryHits: scan.hits.map(({ target, ...hit }) => ({
      ...hit,
      benchmark: target.benchmark ?? "",
      scenario: target.id,
    })),
    repliesScanned: scan.replies,
  };
  return { ...summary, notes: describeContamination(summary) };
}
