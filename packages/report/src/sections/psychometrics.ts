import { listOf } from "@evalkit/core/util/internal";
import type { ReliabilityEstimate } from "@evalkit/robustness/internal";
import { type Block, type Cell, compact, heading, help, table, wideTable } from "../document/blocks.ts";
import { estimateCell, notMeasured, quietCell } from "../document/cells.ts";
import type { Results } from "../source.ts";
import { capitalize, countWithNoun, formatCount, formatDecimal } from "../wording.ts";

type Analyses = Results["analyses"];

function reliabilityFinding(
  { value, reason, flagged, inconclusive }: ReliabilityEstimate,
  threshold: number,
): Cell {
  if (value === null) return quietCell(capitalize(reason ?? "not measured"));
  const doubt = inconclusive ? `inconclusive: ${reason ?? `the interval spans ${threshold}`}` : undefined;
  return flagged
    ? { text: `Under ${threshold}`, note: doubt, tone: "flag" }
    : { text: `${threshold} or more`, note: doubt };
}

function consistencyBlocks({ internalConsistency: found }: Analyses): Block[] {
  if (!found) return [notMeasured(undefined)];
  const rows = Object.entries(found.benchmarks).map(([name, alpha]) => [
    name,
    estimateCell(alpha),
    formatCount(alpha.n),
    formatCount(alpha.items),
    reliabilityFinding(alpha, found.flagBelow),
  ]);
  return [
    help(
      `Cronbach's alpha is near 1 when a benchmark's scenarios agree on which models are better. Under ${found.flagBelow} they deserve a review, though with few models it is a rough guide.`,
    ),
    table("Internal consistency", ["Benchmark", "Alpha", "Models", "Scenarios", "Finding"], rows),
  ];
}

function testRetestBlocks({ models, benchmarks, analyses: { testRetest: found } }: Results): Block[] {
  if (!found) return [notMeasured(undefined)];
  if (
    !Object.values(found.models)
      .flatMap((own) => Object.values(own))
      .some(({ repeats }) => repeats > 1)
  )
    return [notMeasured("no model has repeats")];
  const names = models.flatMap(({ name }) => (found.models[name] ? name : []));
  const rows = benchmarks.map(({ name: benchmark }) => [
    benchmark,
    ...names.map((model): Cell => {
      const own = found.models[model]?.[benchmark];
      const cell = estimateCell(own);
      if (!own) return cell;
      const note = compact([
        own.value === null
          ? own.reason
          : `${cell.note}${own.inconclusive && !own.identical ? ", inconclusive" : ""}`,
        own.withinSd !== null &&
          (own.identical ? "all repeats alike" : `spread ${formatDecimal(own.withinSd)}`),
        own.n > 0 && countWithNoun(own.n, "scenario"),
      ]);
      return { ...cell, note: note.join("\n"), tone: own.flagged ? "flag" : cell.tone };
    }),
  ]);
  return [
    help(
      `The intraclass correlation (ICC) is 1 when a case scores the same each time that it is asked. ◆ marks one under ${found.flagBelow}, where luck plays a large part. The spread is the standard deviation of one case's repeats: a model that does well everywhere can have a low ICC and a small spread.`,
    ),
    ...wideTable("Test-retest reliability", ["ICC", ...names], rows),
  ];
}

function itemDiscriminationBlocks({ itemDiscrimination: found }: Analyses): Block[] {
  if (!found) return [notMeasured(undefined)];
  const named = (ids: readonly string[]) => ({ text: formatCount(ids.length), note: listOf(ids, 6) });
  const rows = Object.entries(found.benchmarks).map(([name, own]): Cell[] => [
    {
      text: name,
      note: `${countWithNoun(own.models, "model")}${own.exploratory ? ", so only exploratory" : ""}`,
    },
    own.models < 2
      ? quietCell("not measured")
      : { ...named(own.allFail), tone: own.allFail.length > 0 ? "flag" : undefined },
    own.models < 2 ? quietCell("not measured") : named(own.allPass),
    own.reason ? quietCell("not measured", own.reason) : named(own.reversed),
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

export function psychometricsSection(results: Results): Block[] {
  const { analyses } = results;
  return [
    heading("Do the scenarios agree with each other?"),
    ...consistencyBlocks(analyses),
    heading("Does a model do the same when it is asked again?"),
    ...testRetestBlocks(results),
    heading("Which scenarios deserve a second look?"),
    ...itemDiscriminationBlocks(analyses),
  ];
}
