import { type Choice, EvalkitError, type Question } from "@evalkit/core";
import { closedFields } from "@evalkit/core/grading/internal";
import { canonicalJson, groupBy, isRecord } from "@evalkit/core/util/internal";

const tieError = (what: string) =>
  new EvalkitError("rejected", `The panel is evenly split on ${what}.`, {
    hint: "Use an odd number of judges, and mend any that fails.",
  });

function mostCommon<Item>(items: readonly Item[], what: string): Item {
  const [first = [], second = []] = [...groupBy(items, canonicalJson).values()].sort(
    (a, b) => b.length - a.length,
  );
  const [winner] = first;
  if (winner === undefined || first.length === second.length) throw tieError(what);
  return winner;
}

/**
 * Numeric votes are decided by the median, or the lower of the two middle votes. Other votes are decided by
 * plurality.
 */
function winnerOf(votes: readonly Choice[], what: string): Choice {
  if (!votes.every((one) => typeof one === "number")) return mostCommon(votes, what);
  return votes.toSorted((a, b) => a - b)[Math.floor((votes.length - 1) / 2)] ?? 0;
}

/**
 * Votes on each field that has fixed choices. Free text, such as a reason, comes from the judge who agrees
 * most with the result.
 */
export function vote<Verdict>(question: Question<Verdict>, verdicts: readonly Verdict[]): Verdict {
  const fields = closedFields(question).map(({ key, of }) => ({
    key,
    of,
    winner: winnerOf(verdicts.map(of), key || "its verdict"),
  }));
  const [first] = fields;
  if (!first) return mostCommon(verdicts, "its verdict");
  const agreement = (verdict: Verdict) => fields.filter(({ of, winner }) => of(verdict) === winner).length;
  const nearest = verdicts.reduce((a, b) => (agreement(b) > agreement(a) ? b : a));
  return isRecord(nearest)
    ? { ...nearest, ...Object.fromEntries(fields.map(({ key, winner }) => [key, winner])) }
    : nearest;
}
