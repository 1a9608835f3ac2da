import type { RunComparison } from "@evalkit/api";
import { percent } from "@evalkit/api/internal";
import {
  type Block,
  estimateText,
  formatDecimal,
  heading,
  headline,
  list,
  table,
  titledList,
} from "@evalkit/report/internal";

export type Pair = RunComparison["pairs"][number];

const MAX_LISTED_REGRESSIONS = 25;

const MEANINGS = {
  "no worse": "Every figure's interval rules out a loss beyond its margin.",
  worse: "At least one figure is worse by more than its margin.",
  inconclusive:
    "There is too little evidence to rule out a loss beyond the margin. That does not count as a pass.",
};

const LOSS_SIZES = {
  "no worse": "The loss is within the margin of",
  worse: "The loss is beyond the margin of",
  inconclusive: "The loss may be beyond the margin of",
};

export const titleOf = ({ baseModel, newModel }: Pair) => `${newModel} (new) against ${baseModel} (base)`;

const conclusion = ({ verdict }: RunComparison) => `Verdict: ${verdict}. ${MEANINGS[verdict]}`;

/** A sentence for each figure whose interval shows a loss, whether or not the loss is shown to be beyond the margin. */
function describeLosses({ pairs }: RunComparison): string[] {
  return pairs.flatMap(({ newModel, tests }) =>
    tests
      .filter(({ gotWorse }) => gotWorse)
      .map((test) => {
        const figure = `${test.metric}${pairs.length > 1 ? ` of ${newModel}` : ""}`;
        const values = `from ${formatDecimal(test.base)} to ${formatDecimal(test.new)}`;
        return `${figure} got worse, ${values}, by more than chance explains. ${LOSS_SIZES[test.verdict]} ${test.margin}.`;
      }),
  );
}

export const changeOf = ({ change }: Pair["tests"][number]) =>
  `${estimateText(change, 3)}${change.low === null && change.reason ? `: ${change.reason}` : ""}`;

const verdictText = ({ verdict, gotWorse }: Pair["tests"][number]) =>
  gotWorse && verdict !== "worse"
    ? verdict === "no worse"
      ? "got worse, within the margin"
      : "inconclusive, but got worse"
    : verdict;

function testTable({ tests }: Pair): Block {
  const rows = tests.map((test) => [
    `${test.metric}${test.higherIsBetter ? "" : " (lower is better)"}`,
    verdictText(test),
    formatDecimal(test.base),
    formatDecimal(test.new),
    String(test.change.n),
    String(test.margin),
    changeOf(test),
  ]);
  return table("", ["Figure", "Verdict", "Base", "New", "n", "Margin", "Change [95% interval]"], rows);
}

const caveats = ({ gaps, untested, tests }: Pair) => [
  ...gaps,
  ...tests.flatMap(({ metric, unproven }) =>
    unproven ? `${metric}: its interval leaves out the missing trials, which could change the finding.` : [],
  ),
  ...untested.map((one) => `Not measured in either run: ${one}.`),
  ...(tests.some(({ change }) => change.approximate)
    ? ["≈ marks a figure that rests on the offline judge's rules."]
    : []),
];

/** Every scenario with a new grave error, and the worst of the others. */
export function regressionLines({ regressions }: Pair): string[] {
  const listed = regressions.filter(
    ({ graveErrors }, at) => graveErrors.length > 0 || at < MAX_LISTED_REGRESSIONS,
  );
  const lines = listed.map((one) => {
    const grave = one.graveErrors.map(
      (error) => `${error.what} in ${percent(error.new)} of repeats, up from ${percent(error.base)}`,
    );
    return `${one.benchmark} ${one.scenario}: ${[...grave, `score ${formatDecimal(one.base)} to ${formatDecimal(one.new)}`].join("; ")}`;
  });
  const more = regressions.length - listed.length;
  return more > 0 ? [...lines, `--json lists ${more} more.`] : lines;
}

/** The comparison as a document. A terminal shows the end of it, and a web page the start, so the verdict goes there. */
export function comparisonBlocks(comparison: RunComparison, verdictAt: "start" | "end"): Block[] {
  const verdict = [headline(conclusion(comparison)), list(describeLosses(comparison))];
  const warnings = titledList("Warnings", comparison.warnings);
  const pairs = comparison.pairs.flatMap((pair) => [
    heading(titleOf(pair), 2),
    testTable(pair),
    list(caveats(pair)),
    ...titledList("Scenarios that got worse", regressionLines(pair)),
  ]);
  return verdictAt === "start" ? [...verdict, ...warnings, ...pairs] : [...pairs, ...warnings, ...verdict];
}
