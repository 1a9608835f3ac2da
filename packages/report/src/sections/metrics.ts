import { scoreOf } from "@evalkit/core/contracts/internal";
import { percent } from "@evalkit/robustness/internal";
import { type Block, type Cell, fold, list, type Maybe, present, wideTable } from "../document/blocks.ts";
import { estimateCell, modelCell } from "../document/cells.ts";
import type { Results } from "../source.ts";
import { counted } from "../wording.ts";
import type { BenchmarkView } from "./benchmark-view.ts";

export function metricTables(
  { name, entrants, contenders, scores, figures, labelOf }: BenchmarkView,
  { weights, usedWeights }: Results["benchmarks"][number],
): Maybe<Block>[] {
  const names = Object.keys(entrants[0]?.own.metrics ?? {});
  const estimatesOf = (metric: string) => entrants.flatMap(({ own }) => own.metrics[metric] ?? []);
  const definitionOf = (metric: string) => scores.metrics.find((one) => one.name === metric);
  const measured = names.filter((metric) =>
    estimatesOf(metric).some(({ value, low }) => value !== null || low !== null),
  );
  const row = (metric: string, columns: typeof entrants): Cell[] => {
    const definition = definitionOf(metric);
    const lowIsGood = definition && (scoreOf(definition, 0.25) ?? 0) > (scoreOf(definition, 0.75) ?? 0);
    const weight = usedWeights[metric];
    const most = Math.max(...estimatesOf(metric).map(({ n }) => n));
    const note = present([
      figures.metrics?.[metric]?.[1],
      lowIsGood && "Lower is better.",
      weight ? `${percent(weight)} of the score.` : "",
      `(${metric}, ${counted(most, "case")})`,
    ]);
    const cells = columns.map(({ own }) => {
      const estimate = own.metrics[metric];
      const cell = estimateCell(estimate);
      return estimate && cell.note && estimate.n < most
        ? { ...cell, note: `${cell.note}, ${counted(estimate.n, "case")}` }
        : cell;
    });
    return [{ text: labelOf(metric), note: note.join(" ") }, ...cells];
  };
  const isMain = (metric: string) => Boolean(weights[metric] || definitionOf(metric)?.graveError);
  const tables = (title: string, metrics: readonly string[], columns = contenders) =>
    wideTable(
      `${title} in ${name}`,
      ["Metric", ...columns.map(({ model }) => modelCell(model))],
      metrics.filter((metric) => measured.includes(metric)).map((metric) => row(metric, columns)),
    );
  const baselines = entrants.filter((one) => !contenders.includes(one));
  const whyNot = (metric: string) =>
    `${labelOf(metric)} was not measured: ${estimatesOf(metric).find(({ value }) => value === null)?.reason ?? "no model has it"}.`;
  const unused = names.filter((metric) => weights[metric] && !usedWeights[metric]);
  const others = names.filter((metric) => !isMain(metric));
  return [
    ...tables("Main metrics", names.filter(isMain)),
    list([
      ...names
        .filter((metric) => isMain(metric) && (unused.includes(metric) || !measured.includes(metric)))
        .map(whyNot),
      unused.length > 0 &&
        Object.keys(usedWeights).length > 0 &&
        "The score is therefore partial: the other weights were scaled up, for every model alike.",
    ]),
    fold(`${counted(others.length, "more metric")}`, [
      ...tables("More metrics", others),
      list(others.filter((metric) => !measured.includes(metric)).map(whyNot)),
    ]),
    fold("The baselines' main metrics", tables("Baselines", names.filter(isMain), baselines)),
  ];
}
