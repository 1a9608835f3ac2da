import { groupBy } from "@evalkit/core/util/internal";
import { idsOf } from "../scoring/cases.ts";
import { names, replacementsIn } from "../scoring/replace.ts";
import { belongsTo, type Subject } from "../subject.ts";
import { type Finding, isHit, type Ledger, type LedgerEntry, type Promotion } from "./format.ts";
import { combine, entryFinder, judge, mergeFindings, standings } from "./standing.ts";

/** Named fields only, so that no passage can slip in. A near document's name would churn and say nothing. */
function forLedger(finding: Finding): Finding {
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
  found: readonly (Finding & { readonly subject: Subject })[],
  date: string,
  current = true,
): Ledger {
  const find = entryFinder(ledger);
  const byId = groupBy(ledger.scenarios, ({ id }) => id);
  const [replaced, superseded] = [new Set<LedgerEntry>(), new Set<LedgerEntry>()];
  const added = [...groupBy(found, ({ subject }) => subject)].map(([subject, own]): LedgerEntry => {
    const { benchmark, id, hash, scenario, sensitive } = subject;
    const fresh = own.map(forLedger);
    const { entries, stale } = find(subject);
    const known = combine(entries);
    const earlier = (byId.get(id) ?? []).filter((entry) => belongsTo(subject, entry.benchmark));
    const same = earlier.filter((entry) => entry.hash === hash);
    for (const entry of same) replaced.add(entry);
    // A table of texts may share only an id, such as "1", with a benchmark's scenario.
    const older = earlier.filter((entry) => benchmark !== null || entry.benchmark === null);
    if (current) for (const entry of older) superseded.add(entry);
    const flags = known.findings.filter(({ status }) => status === "flagged" && judge(known).out);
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
      // An edit voids a clearance, but only a person brings back what a person retired.
      decisions: stale && judge(known).out !== "retired" ? [] : known.decisions,
    };
  });
  const kept = ledger.scenarios.flatMap((entry) => {
    if (replaced.has(entry)) return [];
    if (!superseded.has(entry)) return entry;
    return judge(entry).out || entry.decisions.length > 0 ? { ...entry, superseded: true as const } : [];
  });
  return { ...ledger, scenarios: [...kept, ...added] };
}

/** The ledger with a promotion for each case that is out, as far as `subjects` show them, and none for any other. */
export function withPromotions(ledger: Ledger, subjects: readonly Subject[], date: string): Ledger {
  const stillOut = ledger.scenarios.filter((entry) => !entry.superseded && judge(entry).out);
  const ended = new Set(
    ledger.promotions.filter(({ replaces }) => !stillOut.some(({ id }) => replaces.includes(id))),
  );
  const inForce = { ...ledger, promotions: ledger.promotions.filter((one) => !one.ended && !ended.has(one)) };
  const standingOf = standings(ledger);
  const added = [...groupBy(subjects, ({ benchmark }) => benchmark)].flatMap(([benchmark, own]) =>
    replacementsIn(own, standingOf, inForce).replacements.flatMap(
      ({ replaces, promoted = [], record }): Promotion[] => {
        const before = inForce.promotions.find((one) => names(replaces, one, one.replaces));
        // Someone without the private folder cannot see the holdout case, and must not undo its promotion.
        const unseen = before?.promoted.length && !names(own, before, before.promoted);
        if (record || unseen || !stillOut.some(({ id }) => idsOf(replaces).includes(id))) return [];
        if (before) ended.add(before);
        return [{ benchmark, replaces: idsOf(replaces), promoted: idsOf(promoted), date }];
      },
    ),
  );
  const earlier = ledger.promotions.map((one) =>
    ended.has(one) ? { ...one, ended: one.ended ?? date } : one,
  );
  return { ...ledger, promotions: [...earlier, ...added] };
}
