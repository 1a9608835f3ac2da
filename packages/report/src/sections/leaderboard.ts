import { formatMoney } from "@evalkit/core/calls/internal";
import { groupBy } from "@evalkit/core/util/internal";
import { type Estimate, inWords, type ModelResult, percent } from "@evalkit/robustness/internal";
import {
  type Block,
  type Cell,
  fold,
  help,
  type Maybe,
  present,
  type RichCell,
  table,
  wideTable,
} from "../document/blocks.ts";
import { estimateCell, graveCell, modelCell, quiet, withNote } from "../document/cells.ts";
import type { Results } from "../source.ts";
import { capital, counted, whole } from "../wording.ts";

export const scoreHead = (partial: boolean): RichCell => ({
  text: partial ? "Partial score" : "Score",
  note: "0 to 1, with its 95% interval",
});

export function scoreCell(score: Estimate): RichCell {
  const { value, low, high } = score;
  const cell = estimateCell(score);
  if (value === null) return cell;
  return { ...cell, range: { value, low, high } };
}

/** A long list is given by rank, so that it is both whole and short. */
function tiesInBrief(tied: readonly string[], models: readonly ModelResult[]): string {
  if (tied.length < 3) return inWords(tied);
  if (tied.length === models.filter(({ rank }) => rank !== null).length - 1) return "all the others";
  const ranks = [...new Set(models.flatMap(({ name, rank }) => (tied.includes(name) ? String(rank) : [])))];
  return `${ranks.length > 1 ? "ranks" : "all of rank"} ${inWords(ranks, 16)}`;
}

function placeCell(model: ModelResult, { analyses, models, compositeOf }: Results): Cell {
  const cell = modelCell(model);
  if (model.baseline) return cell;
  if (model.rank === null) {
    const entered = Object.keys(model.benchmarks);
    const skipped = entered.length > 0 && compositeOf.some((name) => !entered.includes(name));
    return withNote(cell, `No rank: ${skipped ? `it entered only ${inWords(entered, 8)}` : model.unranked}`);
  }
  const tied = analyses.pairs?.tiedWith[model.name] ?? [];
  return withNote(
    { ...cell, text: `${model.rank}. ${model.name}` },
    tied.length > 0 && `tied with ${tiesInBrief(tied, models)}`,
  );
}

/** A column for each kind of grave error in these benchmarks. */
export function graveColumns({ models, benchmarks }: Pick<Results, "models" | "benchmarks">) {
  const kinds = groupBy(
    models.flatMap(({ graveErrors }) =>
      graveErrors.filter(({ benchmark }) => benchmarks.some(({ name }) => name === benchmark)),
    ),
    ({ benchmark, metric }) => `${benchmark}\0${metric}`,
  );
  return [...kinds.values()].flatMap((same) =>
    same.slice(0, 1).map(({ what, benchmark, metric }) => ({
      head: { text: capital(what), note: benchmarks.length > 1 ? `in ${benchmark}` : "lower is better" },
      cell: ({ graveErrors }: ModelResult) =>
        graveCell(graveErrors.find((one) => one.benchmark === benchmark && one.metric === metric)?.rate),
    })),
  );
}

function byBenchmark({ models, benchmarks }: Results): Block[] {
  const names = benchmarks.map(({ name }) => name);
  const rows = models
    .filter(({ baseline }) => !baseline)
    .map((model) => [modelCell(model), ...names.map((name) => estimateCell(model.benchmarks[name]?.score))]);
  const best = names.map(
    (name) =>
      models
        .flatMap(
          ({ baseline, reference, benchmarks: own }) => (baseline && !reference && own[name]?.score) || [],
        )
        .sort((a, b) => (b.value ?? 0) - (a.value ?? 0))[0],
  );
  if (best.some(Boolean))
    rows.push([
      quiet("Best trivial baseline", "what no skill can score"),
      ...best.map((score) => (score ? estimateCell(score) : quiet("not run"))),
    ]);
  return wideTable("Scores in each benchmark", ["Model", ...names], rows);
}

export function leaderboard(results: Results): Maybe<Block>[] {
  const { compositeOf, activity, benchmarks } = results;
  // A baseline of one benchmark has no composite of several, and stands in that benchmark's table.
  const models = results.models.filter(({ baseline, composite }) => !baseline || composite.value !== null);
  if (models.length === 0) return byBenchmark(results);
  const isPartial = (model: ModelResult) => compositeOf.some((name) => model.benchmarks[name]?.partial);
  const grave = graveColumns(results);
  const tokensOf = ({ name }: ModelResult) => {
    const own = activity.find(({ model }) => model === name);
    return own ? own.inputTokens + own.outputTokens : 0;
  };
  const costOf = (model: ModelResult) =>
    results.cost?.rows.find(({ role, name }) => role === "model" && name === model.name)?.cost;
  const hasWorst = models.some(({ worstOfK }) => worstOfK.value !== null);
  const columns = present<{ head: Cell; cell(model: ModelResult): Cell }>([
    { head: "Rank and model", cell: (model) => placeCell(model, results) },
    {
      head: scoreHead(models.some(isPartial)),
      cell: (model) => scoreCell(model.composite),
    },
    ...grave,
    hasWorst && {
      head: { text: "Worst run", note: "of each case" },
      cell: ({ worstOfK }) => estimateCell(worstOfK),
    },
    {
      head: "Coverage",
      cell: ({ coverage, composite: { n } }) => ({
        text: percent(coverage, "down"),
        note: n > 0 ? counted(n, "case") : undefined,
      }),
    },
    models.some((model) => tokensOf(model) || costOf(model)) && {
      head: "Tokens",
      cell(model) {
        const spent = costOf(model);
        return {
          text: tokensOf(model) ? whole(tokensOf(model)) : "–",
          note: spent
            ? `cost ${formatMoney(spent)}`
            : spent === null && models.some(costOf) && tokensOf(model)
              ? "cost not measured"
              : undefined,
        };
      },
    },
  ]);
  return [
    table(
      "Leaderboard",
      columns.map(({ head }) => head),
      models.map((model) => columns.map(({ cell }) => cell(model))),
      "board",
    ),
    help(
      compositeOf.length > 1 && `The score is the weighted mean of ${inWords(compositeOf, 12)}.`,
      "The tick is the score, and the bar is how far it could be off, given the cases that happened to be used.",
      models.filter(({ rank }) => rank !== null).length > 1 &&
        "Models are tied when chance could explain the gap between them.",
      grave.length > 0 && "▲ marks a grave error that was seen.",
      hasWorst &&
        "The worst run keeps only each case's worst repeat, since a patient gets one answer and not the average.",
      "Coverage is the share of scenarios that were graded.",
      models.some(isPartial) && "A partial score lacks a metric that could not be measured.",
      models.some(({ composite }) => composite.approximate) &&
        "≈ marks a figure that rules graded, which is approximate.",
      models.some(({ baseline, reference }) => baseline && !reference) &&
        "A trivial baseline shows what can be scored with no skill.",
      models.some(({ participants }) => participants) &&
        "A group of people is scored on the cases that it answered.",
      models.some(({ composite }) => composite.mayBeNarrow) &&
        "Where a benchmark has under 100 cases, the intervals may be too narrow.",
    ),
    ...models.map(({ name, reference }) => reference && help(`${name}: ${reference}`)),
    benchmarks.length > 1 && fold("Scores in each benchmark", byBenchmark(results)),
  ];
}
