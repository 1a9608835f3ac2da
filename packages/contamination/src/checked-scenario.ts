import { type CheckTarget, isPrivate } from "./check-target.ts";
import type { Evidence } from "./layers.ts";
import {
  type Decision,
  type Finding,
  isHit,
  type Layer,
  mostSevereStatus,
  STATUSES,
  type Status,
} from "./ledger/format.ts";
import type { LedgerState } from "./ledger/state.ts";
import { isShort } from "./thresholds.ts";

export interface LayerResult {
  readonly status: Status;
  /** Null where the layer was not run, and for canaries. */
  readonly score: number | null;
  /** The matching document. */
  readonly match: string | null;
  /** The reference that holds it, or the model that wrote the canary. */
  readonly source: string | null;
  readonly in: Finding["in"] | null;
  /** For a hit: the scenario's words that the document shares, or the document's most similar words. */
  readonly passage?: string;
  /** There is a passage, but the scenario is of tier B or C, or sensitive. */
  readonly withheld?: true;
}

export interface CheckedScenario extends Record<Layer, LayerResult> {
  readonly id: string;
  readonly benchmark: string | null;
  readonly tier: CheckTarget["scenario"]["tier"];
  readonly status: Status;
  /** The reference behind that status, or else the nearest. */
  readonly reference: string | null;
  readonly hasCanary: boolean;
  readonly derivedFrom?: string;
  /** The decision in the ledger, if it covers every finding of this check. */
  readonly decision?: Decision["action"];
  /** The ledger has a flag that is still open, from this check or an earlier one. */
  readonly openFlag: boolean;
}

const NOT_RUN: LayerResult = { status: "not_run", score: null, match: null, source: null, in: null };

function mostSevereEvidence(evidence: readonly Evidence[]): Evidence | undefined {
  const rank = ({ status }: Evidence) => (isHit({ status }) ? STATUSES.indexOf(status) : STATUSES.length);
  return evidence.toSorted((a, b) => rank(a) - rank(b) || (b.score ?? 0) - (a.score ?? 0))[0];
}

/** `failed` means that a requested layer could not check the scenario, which then cannot be reported as clear. */
export function checkedScenario(
  target: CheckTarget,
  evidence: readonly Evidence[],
  state: LedgerState,
  { failed, showPrivate }: { failed: boolean; showPrivate: boolean },
): CheckedScenario {
  const resultOf = (layer: Layer): LayerResult => {
    const own = evidence.filter((one) => one.layer === layer);
    const worst = mostSevereEvidence(own);
    if (!worst) return NOT_RUN;
    const { score = null, match = null, source, passage } = worst;
    const shown = passage && (showPrivate || !isPrivate(target) ? { passage } : { withheld: true as const });
    return {
      status: mostSevereStatus(own.map(({ status }) => status)),
      score,
      match,
      source,
      in: worst.in,
      ...shown,
    };
  };
  const found = mostSevereStatus(evidence.map(({ status }) => status));
  const inReferences = evidence.filter((one) => one.in === "reference");
  const mainEvidence =
    mostSevereEvidence(inReferences.filter(isHit)) ??
    mostSevereEvidence(inReferences.filter(({ layer }) => layer === "ngram"));
  return {
    id: target.id,
    benchmark: target.benchmark,
    tier: target.scenario.tier,
    status: isHit({ status: found })
      ? found
      : failed
        ? "not_run"
        : found === "clear" && isShort(target)
          ? "too_short"
          : found,
    reference: (mainEvidence ?? mostSevereEvidence(inReferences))?.source ?? null,
    hasCanary: target.scenario.canary !== undefined,
    canary: resultOf("canary"),
    ngram: resultOf("ngram"),
    semantic: resultOf("semantic"),
    derivedFrom: target.scenario.provenance?.derivedFrom,
    decision: state.decision?.action,
    openFlag: state.exclusion === "flagged",
  };
}
