import { groupBy } from "@evalkit/core/util/internal";
import { belongsTo, type CheckTarget } from "../check-target.ts";
import { scenarioIds } from "../scoring/cases.ts";
import { findReplacements, isListedIn } from "../scoring/replace.ts";
import { type Finding, isHit, type Ledger, type LedgerEntry, type Promotion } from "./format.ts";
import { assessHistory, entryFinder, ledgerStateFinder, mergeFindings, mergeHistories } from "./state.ts";

/**
 * Copies only the named fields, so that no passage is stored. A document's name is kept only for a hit, because
 * otherwise it changes often and means nothing.
 */
function toLedgerFinding(finding: Finding): Finding {
  const { layer, source, status, score, match, encoder } = finding;
  const rounded = score === undefined ? undefined : Math.floor(score * 1000) / 1000;
  return {
    layer,
    in: finding.in,
    source,
    status,
    score: rounded,
    match: isHit(finding) ? match : undefined,
    encoder,
  };
}

/**
 * The ledger with these findings. `current` says that the scenarios are as their files have them now, and not as an
 * old run had: their entries then supersede those of other texts.
 */
export function withFindings(
  ledger: Ledger,
  found: readonly (Finding & { readonly target: CheckTarget })[],
  date: string,
  current = true,
): Ledger {
  const find = entryFinder(ledger);
  const byId = groupBy(ledger.scenarios, ({ id }) => id);
  const [replaced, superseded] = [new Set<LedgerEntry>(), new Set<LedgerEntry>()];
  const added = [...groupBy(found, ({ target }) => target)].map(([target, own]): LedgerEntry => {
    const { benchmark, id, hash, scenario, sensitive } = target;
    const fresh = own.map(toLedgerFinding);
    const { entries, stale } = find(target);
    const known = mergeHistories(entries);
    const earlier = (byId.get(id) ?? []).filter((entry) => belongsTo(target, entry.benchmark));
    const same = earlier.filter((entry) => entry.hash === hash);
    for (const entry of same) replaced.add(entry);
    // A table of texts may share only an id, such as "1", with a benchmark's scenario.
    const older = earlier.filter((entry) => benchmark !== null || entry.benchmark === null);
    if (current) for (const entry of older) superseded.add(entry);
    const flags = known.findings.filter(
      ({ status }) => status === "flagged" && assessHistory(known).exclusion,
    );
    const inherited = flags.map((finding) => ({ ...finding, inherited: true as const }));
    return {
      benchmark: benchmark ?? same[0]?.benchmark ?? null,
      id,
      hash,
      tier: scenario.tier,
      sensitive: sensitive || same.some((entry) => entry.sensitive) || undefined,
      date,
      superseded: current ? undefined : same[0]?.superseded,
      findings: mergeFindings(stale ? inherited : known.findings, fresh),
      // An edit cancels a decision to clear a scenario. A retired scenario stays retired until a person clears it.
      decisions: stale && assessHistory(known).exclusion !== "retired" ? [] : known.decisions,
    };
  });
  const kept = ledger.scenarios.flatMap((entry) => {
    if (replaced.has(entry)) return [];
    if (!superseded.has(entry)) return entry;
    return assessHistory(entry).exclusion || entry.decisions.length > 0
      ? { ...entry, superseded: true as const }
      : [];
  });
  return { ...ledger, scenarios: [...kept, ...added] };
}

/** Updates the ledger's promotions, so that each excluded case in `targets` has one and no other case has. */
export function withPromotions(ledger: Ledger, targets: readonly CheckTarget[], date: string): Ledger {
  const stillExcluded = ledger.scenarios.filter(
    (entry) => !entry.superseded && assessHistory(entry).exclusion,
  );
  const ended = new Set(
    ledger.promotions.filter(({ replaces }) => !stillExcluded.some(({ id }) => replaces.includes(id))),
  );
  const withActivePromotions = {
    ...ledger,
    promotions: ledger.promotions.filter((one) => !one.ended && !ended.has(one)),
  };
  const stateOf = ledgerStateFinder(ledger);
  const added = [...groupBy(targets, ({ benchmark }) => benchmark)].flatMap(([benchmark, own]) =>
    findReplacements(own, stateOf, withActivePromotions).replacements.flatMap(
      ({ replaces, promoted = [], record }): Promotion[] => {
        const before = withActivePromotions.promotions.find((one) => isListedIn(replaces, one, one.replaces));
        // Someone without the private folder cannot see the holdout case, and must not undo its promotion.
        const isHoldoutHidden = before?.promoted.length && !isListedIn(own, before, before.promoted);
        if (record || isHoldoutHidden || !stillExcluded.some(({ id }) => scenarioIds(replaces).includes(id)))
          return [];
        if (before) ended.add(before);
        return [{ benchmark, replaces: scenarioIds(replaces), promoted: scenarioIds(promoted), date }];
      },
    ),
  );
  const earlier = ledger.promotions.map((one) =>
    ended.has(one) ? { ...one, ended: one.ended ?? date } : one,
  );
  return { ...ledger, promotions: [...earlier, ...added] };
}
