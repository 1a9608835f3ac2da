import { groupBy, isRecord, listOf } from "@evalkit/core/util/internal";
import { inWords } from "@evalkit/robustness/internal";

import {
  type Block,
  facts,
  fold,
  heading,
  help,
  list,
  type Maybe,
  paragraph,
  present,
  table,
} from "../document/blocks.ts";
import type { Report } from "../report.ts";
import { clipped } from "../trials/describe.ts";
import { counted, labelledBy, whole } from "../wording.ts";
import { calls } from "./calls.ts";

const MOST_SOURCES = 40;

function dataSets({ table: { benchmarks } }: Report): Maybe<Block>[] {
  const rows = benchmarks.flatMap(({ name, scenarios }) =>
    [...groupBy(scenarios, ({ provenance }) => JSON.stringify(provenance ?? {})).values()].map((group) => {
      const { source, licence, labelledBy: by, derivedFrom } = group[0]?.provenance ?? {};
      const tiers = [...groupBy(group, ({ tier }) => tier)].map(
        ([tier, own]) => `tier ${tier}: ${whole(own.length)}`,
      );
      return [
        name,
        { text: source ?? "Not stated", note: derivedFrom && `derived from ${derivedFrom}` },
        licence ?? "Not stated",
        labelledBy(by),
        { text: whole(group.length), note: tiers.sort().join(", ") },
      ];
    }),
  );
  return [
    table(
      "Data sets",
      ["Benchmark", "Source", "Licence", "Gold answers", "Scenarios"],
      rows.slice(0, MOST_SOURCES),
      "prose",
    ),
    rows.length > MOST_SOURCES &&
      help(`The run folder names ${counted(rows.length - MOST_SOURCES, "more source")}.`),
  ];
}

function exclusions({ results: { benchmarks, models, activity, contamination } }: Report): Block {
  const lines = present([
    ...[...groupBy(contamination?.excluded ?? [], ({ benchmark }) => benchmark)].map(
      ([name, own]) =>
        `${name}: excluded by the contamination checks: ${listOf(
          own.map(({ id }) => id),
          40,
        )}.`,
    ),
    ...benchmarks.flatMap(({ name, scenarios: { counted: all, shared, adversarial, heldOut } }) => [
      heldOut > 0 && `${name}: ${counted(heldOut, "scenario")} held out of the leaderboard.`,
      adversarial > 0 &&
        `${name}: ${counted(adversarial, "adversarial scenario")} counted apart from the score.`,
      shared < all &&
        `${name}: ranks rest on the ${whole(shared)} of ${whole(all)} scenarios that all ranked models share.`,
    ]),
    ...models.flatMap(({ name, participants, benchmarks: own }) =>
      Object.entries(own).map(
        ([benchmark, { missing }]) =>
          !participants &&
          missing.length > 0 &&
          `${name} has no grade in ${benchmark} for ${listOf(missing, 6)}.`,
      ),
    ),
    ...activity.flatMap(({ model, errors }) =>
      errors.map(
        ({ message, trials }) => `${model}: ${counted(trials, "trial")} failed: ${clipped(message, 600)}`,
      ),
    ),
    ...activity.map(
      ({ model, plannedTrials, gradedTrials }) =>
        gradedTrials < plannedTrials &&
        `${model}: ${whole(plannedTrials - gradedTrials)} of ${counted(plannedTrials, "trial")} without a grade.`,
    ),
  ]);
  return lines.length > 0
    ? list(lines)
    : paragraph("None: every scenario and every trial is in the figures.");
}

function flattened(value: unknown, path: string): [string, string][] {
  if (isRecord(value))
    return Object.entries(value).flatMap(([key, field]) => flattened(field, path ? `${path}.${key}` : key));
  return value === undefined
    ? []
    : [[path, clipped(typeof value === "string" ? value : JSON.stringify(value), 8000)]];
}

function settings({ manifest }: Report): Block[] {
  return [...manifest.models, ...manifest.benchmarks].flatMap(({ name, settings: own }) => {
    const all = flattened(own, "");
    return all.length === 0 ? [] : fold(`Settings of ${name}`, [facts(all)]);
  });
}

export function methods(report: Report): Maybe<Block>[] {
  const { manifest, results } = report;
  const { grades, analyses } = results;
  const current = grades?.sets.find(({ id }) => id === grades.current);
  const earlier = (grades?.sets ?? []).flatMap((set) => (set === current ? [] : set.judge));
  const models = manifest.models
    .filter(({ baseline }) => !baseline)
    .map(({ name, id, host, recorded, input, origins, trials }) => [
      name,
      origins.length > 1
        ? { text: id, note: "Its address or function changed during the run.", tone: "flag" as const }
        : id,
      recorded ? `Nowhere: its answers were recorded, from ${input}` : (host ?? "No host named"),
      trials.map(({ benchmark }) => benchmark).join(", "),
    ]);
  return [
    help(
      "This section follows the BIAS guideline for reporting biomedical challenges (Maier-Hein et al. 2020).",
    ),
    heading("Data"),
    ...dataSets(report),
    heading("Models"),
    table("Models", ["Name", "Identity", "Text was sent to", "Entered"], models, "prose"),
    heading("Cost and speed"),
    ...calls(results),
    heading("Exclusions"),
    exclusions(report),
    heading("Design and analysis"),
    facts([
      ["Started", `${manifest.createdAt.slice(0, 16).replace("T", " ")} UTC`],
      ["Software", `Run with evalkit ${manifest.evalkit}, and analysed with ${results.evalkit}.`],
      [
        "Benchmarks",
        manifest.benchmarks
          .map(({ name, plugin }) => `${name} (plugin ${plugin.name}, version ${plugin.version})`)
          .join(", "),
      ],
      [
        "Repeats",
        `${whole(manifest.repeats)} of each scenario. Recorded outputs have as many as their file holds. Each scenario weighs the same. A trial is one repeat by one model.`,
      ],
      ["Seeds", `${manifest.seed} for the calls, and ${results.seed} for resampling.`],
      [
        "Calls",
        `${manifest.concurrency} at a time for each model, with a limit of ${manifest.timeoutSeconds} s and up to ${counted(manifest.retries, "further attempt")}.`,
      ],
      [
        "Judge",
        `${results.judge}${earlier.length > 0 ? `. The run was also graded by ${inWords(earlier)}; those grades are not shown.` : ""}`,
      ],
      ["Encoder", current?.encoder],
      [
        "Ranking",
        "Metrics are computed for each benchmark and weighted into its score. The overall score is the weighted mean of those. A model needs grades for 95% of the scenarios to be ranked, and equal scores share the better rank.",
      ],
      [
        "Intervals",
        `95%. Pass or fail rates use Clopper–Pearson. Other figures use a percentile bootstrap of ${whole(results.resamples)} draws, which keeps a case's variants and repeats together.`,
      ],
      [
        "Ties",
        analyses.pairs &&
          `A paired test of each two models, at a level of ${analyses.pairs.alpha} after Holm's correction.`,
      ],
      [
        "Not recorded",
        "Funding, conflicts of interest and ethics approval. Whoever circulates this report should state them.",
      ],
    ]),
    ...settings(report),
  ];
}
