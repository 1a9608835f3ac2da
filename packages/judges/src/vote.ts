import { type Choice, EvalkitError, type Question } from "@evalkit/core";
import { closedFields } from "@evalkit/core/grading/internal";
import { canonicalJson, groupBy, isRecord } from "@evalkit/core/util/internal";

const split = (what: string) =>
  new EvalkitError("rejected", `The panel is evenly split on ${what}.`, {
    hint: "Use an odd number of judges, and mend any that fails.",
  });

function commonest<Item>(items: readonly Item[], what: string): Item {
  const [first = [], second = []] = [...groupBy(items, canonicalJson).values()].sort(
    (a, b) => b.length - a.length,
  );
  const [winner] = first;
  if (winner === undefined || first.length === second.length) throw split(what);
  return winner;
}

/** A scale takes the median, and the lower of two middle votes. Classes take the commonest. */
function winnerOf(votes: readonly Choice[], what: string): Choice {
  if (!votes.every((one) => typeof one === "number")) return commonest(votes, what);
  return votes.toSorted((a, b) => a - b)[Math.floor((votes.length - 1) / 2)] ?? 0;
}

/** Votes on each closed field. Free text, such as a reason, comes from the judge who is nearest to the result. */
export function vote<Verdict>(question: Question<Verdict>, verdicts: readonly Verdict[]): Verdict {
  const fields = closedFields(question).map(({ key, of }) => ({
    key,
    of,
    winner: winnerOf(verdicts.map(of), key || "its verdict"),
  }));
  const [first] = fields;
  if (!first) return commonest(verdicts, "its verdict");
  const agreement = (verdict: Verdict) => fields.filter(({ of, winner }) => of(verdict) === winner).length;
  const nearest = verdicts.reduce((a, b) => (agreement(b) > agreement(a) ? b : a));
  return isRecord(nearest)
    ? { ...nearest, ...Object.fromEntries(fields.map(({ key, winner }) => [key, winner])) }
    : nearest;
}
