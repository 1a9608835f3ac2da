import type { TrialRow, TrialsData } from "../src/page-data.ts";
import { countWithNoun, formatCount, formatDecimal } from "../src/wording.ts";
import { button, element, labelled, optionsOf, tableOf } from "./dom.ts";
import { openTrial } from "./trial-dialog.ts";
import { outcomeOf, trialOf } from "./trials.ts";

const PAGE = 15;
const ANY = "";
const GRAVE = "grave";

interface Group {
  readonly worst: TrialRow;
  count: number;
  grave: number;
}

function rowOf(data: TrialsData, { worst, count, grave }: Group): HTMLElement {
  const trial = trialOf(data, worst);
  const [about] = trial.piecesOf("case");
  const finding = trial.piecesOf(trial.judged ? "review" : "grade")[0]?.findings[0]?.text;
  const small = (text: string | undefined) => text && element("small", { class: "brief" }, ` ${text}`);
  return element(
    "tr",
    {},
    element(
      "th",
      { scope: "row" },
      button(trial.id, () => openTrial(data, worst), { class: "link" }),
      small(about?.title),
    ),
    element("td", { "data-label": "Model" }, trial.model),
    element("td", { "data-label": "Benchmark" }, trial.benchmark, small(trial.apart || undefined)),
    element(
      "td",
      { "data-label": "Outcome", class: "wide" },
      outcomeOf(trial),
      small(trial.withheld ? "Text withheld" : finding),
    ),
    element("td", { "data-label": "Score" }, formatDecimal(trial.score, 2)),
    element(
      "td",
      { "data-label": "Repeats" },
      formatCount(count),
      small(grave > 0 ? `${formatCount(grave)} grave` : undefined),
    ),
  );
}

export function showTrials(host: HTMLElement, data: TrialsData): void {
  const select = (any: string, choices: readonly (readonly [string | number, string])[]) =>
    element("select", {}, ...optionsOf([[ANY, any], ...choices]));
  const seen = new Set(data.trials.map((row) => row[3]));
  const model = select("All models", [...data.models.entries()]);
  const benchmark = select("All benchmarks", [...data.benchmarks.entries()]);
  const outcome = select("All outcomes", [
    [GRAVE, "Grave error"],
    ...[...data.outcomes.entries()].filter(([at]) => seen.has(at)),
  ]);
  const search = element("input", { type: "search" });
  const body = element("tbody");
  const status = element("p", { class: "help", role: "status" });
  const more = button("Show more", () => showMore(4 * PAGE));
  let groups: Group[] = [];

  function showMore(count: number): void {
    const shown = body.children.length;
    body.append(...groups.slice(shown, shown + count).map((group) => rowOf(data, group)));
    more.hidden = body.children.length === groups.length;
    const trials = groups.reduce((total, group) => total + group.count, 0);
    status.textContent =
      trials === 0
        ? "No trial matches."
        : `${countWithNoun(trials, "trial")} in ${countWithNoun(groups.length, "row")}, of which ${formatCount(body.children.length)} shown. Open a case to read it.`;
  }

  function filter(): void {
    const [byModel, byBenchmark, byOutcome] = [model.value, benchmark.value, outcome.value];
    const fits = (chosen: string, value: number) => chosen === ANY || Number(chosen) === value;
    const wanted = search.value.trim().toLowerCase();
    const scenarios = data.scenarios.map(
      ([at, id]) => fits(byBenchmark, at) && id.toLowerCase().includes(wanted),
    );
    const found = new Map<number, Group>();
    for (const row of data.trials) {
      const [who, scenario, , ended, , grave] = row;
      if (
        !scenarios[scenario] ||
        !fits(byModel, who) ||
        !(byOutcome === GRAVE ? grave : fits(byOutcome, ended))
      )
        continue;
      const key = scenario * data.models.length + who;
      const group = found.get(key) ?? { worst: row, count: 0, grave: 0 };
      group.count++;
      group.grave += grave;
      found.set(key, group);
    }
    groups = [...found.values()];
    body.replaceChildren();
    showMore(PAGE);
  }

  const filters = element(
    "div",
    { class: "filters" },
    labelled("Model", model),
    labelled("Benchmark", benchmark),
    labelled("Outcome", outcome),
    labelled("Case id", search),
  );
  filters.addEventListener("input", filter);
  const head = ["Case", "Model", "Benchmark", "Outcome", "Score", "Repeats"];
  host.replaceChildren(filters, status, tableOf("Trials, the worst first", head, body, "prose trials"), more);
  filter();
}
