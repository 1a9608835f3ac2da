// The hash that a page gives an item, and that a saved file repeats. It ties a decision to all that its reviewer saw.
import { hashOf } from "@evalkit/core/util/internal";
import type { DrawnItem } from "./journal.ts";

const idsOf = ({ form }: DrawnItem) => [...form.points, ...form.additionKinds].map(({ id }) => id);

/**
 * It covers the answer and the judge's choices, since a copy of the run may have been graded by another judge. For a
 * deciding reviewer it also lists the positions of the ties, so that their decision never settles a tie that arose later.
 */
export function shownHashOf(item: DrawnItem, ties: readonly string[] = []): string {
  const positions = idsOf(item).flatMap((id, at) => (ties.includes(id) ? at : []));
  return [hashOf([item.textHash, item.form]).slice(0, 16), ...positions].join("-");
}

/** The ties that a deciding reviewer was asked about. */
export function tiesIn(shownHash: string, item: DrawnItem): string[] {
  const positions = shownHash.split("-").slice(1).map(Number);
  return idsOf(item).filter((_, at) => positions.includes(at));
}
