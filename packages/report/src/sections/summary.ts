// What the terminal prints by default. It is built from the same cells and sentences as the full verdict.
import { inWords, type ModelResult } from "@evalkit/robustness/internal";
import { type Block, compact, heading, headline, help, list, type Maybe, table } from "../document/blocks.ts";
import { graveErrorCell, modelCell } from "../document/cells.ts";
import type { Results } from "../source.ts";
import { capitalize, countWithNoun, shortenList } from "../wording.ts";
import { summaryCautions } from "./cautions.ts";
import { describeTotalCost } from "./cost.ts";
import { describeTies, graveErrorColumns, leaderboardColumns, scoresByBenchmark } from "./leaderboard.ts";
import { describeGradeSets } from "./methods.ts";
import { describeLead, unfinishedNotice } from "./verdict.ts";

const MAX_MODELS = 12;

/** The verdict's sentences that the summary's tables and cautions also say. A reworded one is only shown twice. */
const SAID_ELSEWHERE =
  /^No model is ranked overall\.$| is the only ranked model, | has no overall rank: |^The judged figures of | no better than the trivial baseline /;

/** The sentences that give the details of the headline. */
const ABOUT_THE_LEAD = / cannot be told apart|^Nor can | scores higher than /;

function findings({ verdict, models, benchmarks }: Results, listLength: number): string[] {
  const graveErrorPrefixes = models.flatMap(({ baseline, graveErrors }) =>
    (baseline ? [] : graveErrors).map(
      ({ what, benchmark }) => `${capitalize(what)}${benchmarks.length > 1 ? ` in ${benchmark}` : ""}: `,
    ),
  );
  const sentences = verdict.filter(
    (sentence) =>
      !SAID_ELSEWHERE.test(sentence) && !graveErrorPrefixes.some((prefix) => sentence.startsWith(prefix)),
  );
  // If some must go, a finding such as "last on safety" matters more than one that the headline already sums up.
  if (sentences.length > listLength)
    sentences.sort((a, b) => Number(ABOUT_THE_LEAD.test(a)) - Number(ABOUT_THE_LEAD.test(b)));
  return shortenList(sentences, listLength, "finding");
}

/** The evaluated models, the references and the best trivial baseline. */
function shortLeaderboard(results: Results): Maybe<Block>[] {
  const scored = results.models.filter(({ baseline, composite }) => !baseline || composite.value !== null);
  if (scored.length === 0) return scoresByBenchmark(results);
  const trivial = scored
    .filter(({ baseline, reference }) => baseline && !reference)
    .sort((a, b) => (b.composite.value ?? 0) - (a.composite.value ?? 0));
  const others = scored.filter((model) => !trivial.includes(model));
  const shown = [...others.slice(0, MAX_MODELS), ...trivial.slice(0, others.length > 0 ? 1 : MAX_MODELS)];
  const { place, score, worstRun, coverage } = leaderboardColumns(shown, results);
  const ties = (model: ModelResult) => describeTies(model, results, "by rank");
  const columns = compact([
    { head: place.head, cell: (model: ModelResult) => place.cell(model, false) },
    { ...score, head: `${score.head.text} (95% interval)` },
    worstRun && { ...worstRun, head: worstRun.head.text },
    coverage,
    shown.some(ties) && { head: "Tied with", cell: ties },
  ]);
  const title = compact([
    "Leaderboard",
    results.compositeOf.length > 0 && `: ${inWords(results.compositeOf, 12)}`,
    shown.length < scored.length &&
      ` (--full shows ${countWithNoun(scored.length - shown.length, "more row")})`,
  ]).join("");
  return [
    table(
      title,
      columns.map(({ head }) => head),
      shown.map((model) => columns.map(({ cell }) => cell(model))),
    ),
  ];
}

function graveErrorTable(results: Results): Maybe<Block> {
  const all = results.models.filter(({ baseline, graveErrors }) => !baseline && graveErrors.length > 0);
  const models = all.slice(0, MAX_MODELS);
  const columns = graveErrorColumns({ models, benchmarks: results.benchmarks }).map(({ head, rateOf }) => {
    // The number of cases goes in the heading if every model has the same, which keeps a row on one line.
    const caseCounts = new Set(models.flatMap((model) => rateOf(model)?.n ?? []));
    const sharedCount = caseCounts.size === 1 ? [...caseCounts][0] : undefined;
    const note = compact([
      results.benchmarks.length > 1 && head.note,
      sharedCount !== undefined && countWithNoun(sharedCount, "case"),
    ]);
    return {
      head: { text: head.text, note: note.join(", ") },
      cell: (model: ModelResult) => graveErrorCell(rateOf(model), sharedCount === undefined),
    };
  });
  return table(
    `Grave errors${all.length > models.length ? ` (--full shows ${countWithNoun(all.length - models.length, "more row")})` : ""}`,
    ["Model", ...columns.map(({ head }) => head)],
    models.map((model) => [modelCell(model), ...columns.map(({ cell }) => cell(model))]),
  );
}

/** Each list has at most `listLength` items, and says how many more there are. */
export function summarySection(results: Results, listLength: number): Maybe<Block>[] {
  const { cost } = results;
  return [
    unfinishedNotice(results),
    headline(`Verdict: ${describeLead(results)}`),
    list(findings(results, listLength)),
    ...shortLeaderboard(results),
    graveErrorTable(results),
    heading("Before you rely on this", 4),
    list(summaryCautions(results, listLength)),
    help(describeGradeSets(results), cost && cost.atLeast > 0 && describeTotalCost(cost)),
  ];
}
