import { byCodeUnit, canonicalJson } from "@evalkit/core/util/internal";
import { reviewerKey } from "./read-saved-file.ts";

interface Decision {
  readonly id: string;
  readonly reviewer: string;
  /** An ISO 8601 time in UTC, as `readSavedFile` gives it. */
  readonly at: string;
}

/**
 * Each reviewer's last decision about each item, the oldest first. The time of a decision counts, and the order in
 * which files were imported never does.
 */
export function latestDecisions<Own extends Decision>(decisions: readonly Own[]): Own[] {
  const inOrder = [...decisions].sort(
    (a, b) => byCodeUnit(a.at, b.at) || byCodeUnit(canonicalJson(a), canonicalJson(b)),
  );
  const last = new Map(inOrder.map((one) => [`${one.id}\0${reviewerKey(one.reviewer)}`, one]));
  const kept = new Set(last.values());
  return inOrder.filter((one) => kept.delete(one));
}
