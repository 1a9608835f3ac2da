import { listOf } from "@evalkit/core/util/internal";
import type { ReliabilityEstimate } from "@evalkit/robustness/internal";
import { type Block, type Cell, heading, help, present, table, wideTable } from "../document/blocks.ts";
import { absent, estimateCell, quiet } from "../document/cells.ts";
import type { Report } from "../report.ts";
import type { Results } from "../source.ts";
import { capital, counted, decimal, whole } from "../wording.ts";

type Analyses = Results["analyses"];

function finding({ value, reason, flagged, inconclusive }: ReliabilityEstimate, threshold: number): Cell {
  if (value === null) return quiet(capital(reason ?? "not measured"));
  const doubt = inconclusive ? `inconclusive: ${reason ?? `the interval spans ${threshold}`}` : undefined;
  return flagged
    ? { text: `Under ${threshold}`, note: doubt, tone: "flag" }
    : { text: `${threshold} or more`, note: doubt };
}

function consistency({ internalConsistency: found }: Analyses): Block[] {
  if (!found) return [absent(undefined)];
  const rows = Object.entries(found.benchmarks).map(([name, alpha]) => [
    name,
    estimateCell(alpha),
    whole(alpha.n),
    whole(alpha.items),
    finding(alpha, found.flagBelow),
  ]);
  return [
    help(
      `Cronbach's alpha is near 1 when a benchmark's scenarios agree on which models are better. Under ${found.flagBelow} they deserve a review, though with few models it is a rough guide.`,
    ),
    table("Internal consistency", ["Benchmark", "Alpha", "Models", "Scenarios", "Finding"], rows),
  ];
}

function retest({ models, benchmarks, analyses: { testRetest: found } }: Results): Block[] {
  if (!found) return [absent(undefined)];
  if (
    !Object.values(found.models)
      .flatMap((own) => Object.values(own))
      .some(({ repeats }) => repeats > 1)
  )
    return [absent("no model has repeats")];
  const names = models.flatMap(({ name }) => (found.models[name] ? name : []));
  const rows = benchmarks.map(({ name: benchmark }) => [
    benchmark,
    ...names.map((model): Cell => {
      const own = found.models[model]?.[benchmark];
      const cell = estimateCell(own);
      if (!own) return cell;
      const note = present([
        own.value === null
          ? own.reason
          : `${cell.note}${own.inconclusive && !own.identical ? ", inconclusive" : ""}`,
        own.withinSd !== null && (own.identical ? "all repeats alike" : `spread ${decimal(own.withinSd)}`),
        own.n > 0 && counted(own.n, "scenario"),
      ]);
      return { ...cell, note: note.join("\n"), tone: own.flagged ? "flag" : cell.tone };
    }),
  ]);
  return [
    help(
      `The intraclass correlation (ICC) is 1 when a case scores the same each time that it is asked. ▲ marks one under ${found.flagBelow}, where luck plays a large part. The spread is the standard deviation of one case's repeats: a model that does well everywhere can have a low ICC and a small spread.`,
    ),
    ...wideTable("Test-retest reliability", ["ICC", ...names], rows),
  ];
}

function items({ itemDiscrimination: found }: Analyses): Block[] {
  if (!found) return [absent(undefined)];
  const named = (ids: readonly string[]) => ({ text: whole(ids.length), note: listOf(ids, 6) });
  const rows = Object.entries(found.benchmarks).map(([name, own]): Cell[] => [
    { text: name, note: `${counted(own.models, "model")}${own.exploratory ? ", so only exploratory" : ""}` },
    own.models < 2
      ? quiet("not measured")
      : { ...named(own.allFail), tone: own.allFail.length > 0 ? "flag" : undefined },
    own.models < 2 ? quiet("not measured") : named(own.allPass),
    own.reason ? quiet("not measured", own.reason) : named(own.reversed),
  ]);
  return [
    help(
      "A scenario that every model fails is a finding, or a wrong gold answer. One that all pass cannot tell the models apart, and one on which the weaker models do better may be mislabelled. None is dropped.",
    ),
    table(
      "Item discrimination",
      ["Benchmark", "All fail", "All pass", "Weaker models do better"],
      rows,
      "prose",
    ),
  ];
}

export function psychometrics({ results }: Report): Block[] {
  const { analyses } = results;
  return [
    heading("Do the scenarios agree with each other?"),
    ...consistency(analyses),
    heading("Does a model do the same when it is asked again?"),
    ...retest(results),
    heading("Which scenarios deserve a second look?"),
    ...items(analyses),
  ];
}
