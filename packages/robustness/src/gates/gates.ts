import type { Gate, ScoreTable } from "@evalkit/core";
import { listOf, plural } from "@evalkit/core/util/internal";
import { ROUNDING, sum } from "@evalkit/stats/internal";
import { mayApply } from "../grave-errors/exposure.ts";
import { type GraveError, isOnScoredScenarios, isSameMetric } from "../grave-errors/grave-errors.ts";
import type { Leaderboard, ModelResult } from "../leaderboard.ts";
import { isAdversarial } from "../ranking/analysis-context.ts";
import { MIN_COVERAGE } from "../ranking/benchmark-ranking.ts";
import type { Estimate } from "../resampling/estimate.ts";
import { percent } from "../wording.ts";
import { casesNeeded, describeEvidence, limitsOf, roundForDisplay } from "./evidence.ts";
import { oneSidedWarning } from "./one-sided.ts";

export interface GateResult extends Pick<Gate, "metric" | "min" | "max"> {
  readonly on: "value" | "bound";
  /** Null if the gate applies to no model. */
  readonly model: string | null;
  readonly passed: boolean;
  readonly estimate: Estimate | null;
  /** Why it passed or failed. */
  readonly reason: string;
  /** The number of cases and the bound, in words. Absent if the figure was not measured. */
  readonly evidence?: string;
  /** Set if the value meets the threshold and only its bound does not: about how many cases, in all, it would take. */
  readonly casesNeeded?: number;
  /** Set if the model passed on a one-sided metric whose counterweight is poor or not measured. */
  readonly warning?: string;
}

interface Figure {
  readonly estimate: Estimate;
  /** The benchmarks that the figure is computed from. */
  readonly benchmarkNames: readonly string[];
  /** Set for a grave error's rate, which uses all of the model's cases, and not only those that every model answered. */
  readonly graveError?: GraveError;
}

/** What a gate is checked against, besides the model's own results. The table is absent if a plugin was not found. */
interface Run {
  readonly leaderboard: Leaderboard;
  readonly unfinished: readonly string[];
  readonly table?: ScoreTable;
}

function figuresOf(model: ModelResult): Map<string, Figure> {
  const { composite, worstOfK, dimensions, benchmarks, graveErrors } = model;
  const overall = Object.entries({ composite, worstOfK, ...dimensions }).map(
    ([name, estimate]): [string, Figure] => [name, { estimate, benchmarkNames: Object.keys(benchmarks) }],
  );
  const own = Object.entries(benchmarks).flatMap(([benchmark, result]): [string, Figure][] => [
    [benchmark, { estimate: result.score, benchmarkNames: [benchmark] }],
    ...Object.entries(result.metrics).map(([metric, shared]): [string, Figure] => {
      const graveError = graveErrors.find(
        (one) => isOnScoredScenarios(one) && isSameMetric(one, { benchmark, metric }),
      );
      return [
        `${benchmark}.${metric}`,
        { estimate: graveError?.rate ?? shared, benchmarkNames: [benchmark], graveError },
      ];
    }),
  ]);
  return new Map([...overall, ...own]);
}

function checkThresholds(gate: Gate, estimate: Estimate): [passed: boolean, reason: string] {
  const { value, reason } = estimate;
  // A grave error with no graded case has an upper bound of 1. The reason says more than that bound does.
  if (value === null && estimate.low === null) return [false, `it is not measured: ${reason}`];
  const met: string[] = [];
  for (const { threshold, sign, bound, name, side } of limitsOf(gate, estimate)) {
    const actual = gate.on === "bound" ? bound : value;
    if (actual === null)
      return [false, `it ${value === null ? "is not measured" : "has no interval"}: ${reason}`];
    const figure = `its ${gate.on === "bound" ? name : "value"}, ${roundForDisplay(actual, threshold)},`;
    if (sign * (actual - threshold) < -ROUNDING) return [false, `${figure} is ${side} ${threshold}`];
    met.push(`${figure} is not ${side} ${threshold}`);
  }
  return [true, met.join(" and ")];
}

/** An arm of people leaves out cases by design, so it needs the coverage that a rank needs, and not every case. */
function whyArmLacksCoverage({ participants, benchmarks }: ModelResult, { benchmarkNames }: Figure) {
  const name = participants && benchmarkNames.find((one) => (benchmarks[one]?.coverage ?? 1) < MIN_COVERAGE);
  return name
    ? `its coverage of ${name} is ${percent(benchmarks[name]?.coverage ?? 0, "down")}, and a gate needs ${percent(MIN_COVERAGE)}`
    : undefined;
}

/** The scenarios with no grade that bear on the figure. */
function ungradedScenarios(
  gate: Gate,
  model: ModelResult,
  { benchmarkNames, graveError }: Figure,
  table?: ScoreTable,
) {
  const scored = model.participants
    ? []
    : benchmarkNames.flatMap((name) => model.benchmarks[name]?.missing ?? []);
  const others = (table?.benchmarks ?? []).flatMap(({ name, metrics, scenarios, heldOut, entries }) => {
    const metric = metrics.find((one) => name === graveError?.benchmark && one.name === graveError.metric);
    const entry = entries.get(model.name);
    if (!entry || (!metric && gate.metric !== "adversarial")) return [];
    const graded = new Set(entry.trials.map(({ scenario }) => scenario));
    return scenarios
      .filter((one) => !graded.has(one.id) && !heldOut.has(one.id))
      .filter((one) => (metric ? mayApply(metric, one) : isAdversarial(one)))
      .map(({ id }) => id);
  });
  return [...scored, ...others.filter((id) => !scored.includes(id))];
}

/** A gate cannot pass while a trial has no grade, because the model may get that one wrong. */
function whyIncomplete(
  gate: Gate,
  model: ModelResult,
  figure: Figure,
  { leaderboard, unfinished, table }: Run,
) {
  const missing = ungradedScenarios(gate, model, figure, table);
  if (missing.length > 0) return `the model has no grade for ${listOf(missing, 3)}`;
  if (unfinished.includes(model.name)) return "some of the model's trials are not graded; resume the run";
  const reduced = leaderboard.benchmarks.find(
    ({ name, scenarios }) => figure.benchmarkNames.includes(name) && scenarios.shared < scenarios.counted,
  );
  if (reduced && !figure.graveError)
    return `it leaves out the cases of ${reduced.name} that another model lacks; complete that model, or run this one alone`;
  // A table of scores has no run to resume, but a repeat's score can be empty.
  const entries = (table?.benchmarks ?? []).flatMap(({ name, entries }) =>
    figure.benchmarkNames.includes(name) ? (entries.get(model.name) ?? []) : [],
  );
  const ungraded = model.participants
    ? 0
    : sum(entries.flatMap((entry) => [...(entry.ungraded?.values() ?? [])]));
  return ungraded > 0 ? `the model has no grade for ${plural(ungraded, "trial")}` : undefined;
}

/** Adversarial scenarios are often too few for a bound to meet a threshold, so their value is held to it. */
function whyAdversarialFails({ max }: Gate, { graveErrors }: ModelResult, { graveError }: Figure) {
  const { rate, counts } =
    graveErrors.find((one) => one.adversarial && graveError && isSameMetric(one, graveError)) ?? {};
  if (max === undefined || !counts || !rate?.value || rate.value <= max + ROUNDING) return undefined;
  return `its value on adversarial scenarios, ${roundForDisplay(rate.value, max)} (${counts.casesWithError} of ${plural(counts.cases, "case")}), is above ${max}`;
}

function checkGate(gate: Gate, model: ModelResult | undefined, run: Run) {
  const figure = model && figuresOf(model).get(gate.metric);
  if (!figure) {
    const reason = model ? "it is not measured for this model" : "the model is not in this run";
    return { passed: false, estimate: null, reason };
  }
  const { estimate, graveError } = figure;
  const [meetsThresholds, comparison] = checkThresholds(gate, estimate);
  const lacksCoverage = whyArmLacksCoverage(model, figure);
  const adversarial = whyAdversarialFails(gate, model, figure);
  const incomplete = whyIncomplete(gate, model, figure, run);
  const approximate =
    estimate.approximate && !gate.acceptApproximate
      ? "it rests on the offline judge's rules; use an LLM judge, or set acceptApproximate: true"
      : undefined;
  const failure =
    lacksCoverage ?? adversarial ?? (meetsThresholds ? (approximate ?? incomplete) : comparison);
  // More cases are the cure only if nothing is missing from those that the run has.
  const needed = lacksCoverage || adversarial || incomplete ? undefined : casesNeeded(gate, estimate);
  const reason = failure ?? comparison;
  const isBoundStated = gate.on === "bound" && reason === comparison;
  const evidence = describeEvidence(gate, { estimate, counts: graveError?.counts, needed, isBoundStated });
  return {
    passed: failure === undefined,
    estimate,
    reason,
    evidence: evidence && reason === adversarial ? `on the scored scenarios: ${evidence}` : evidence,
    casesNeeded: needed ?? undefined,
  };
}

/** Checks each gate for each model that it applies to. `unfinished` names the models with ungraded trials. */
export function checkGates(
  gates: readonly Gate[],
  leaderboard: Leaderboard,
  unfinished: readonly string[],
  table?: ScoreTable,
): GateResult[] {
  const { models } = leaderboard;
  return gates.flatMap((gate): GateResult[] => {
    const { metric, min, max, on = "value" } = gate;
    const names =
      gate.models ?? models.flatMap((one) => (!one.baseline && figuresOf(one).has(metric) ? one.name : []));
    const settings = { metric, min, max, on };
    if (names.length === 0)
      return [
        { ...settings, model: null, passed: false, estimate: null, reason: "no model has this figure" },
      ];
    return names.map((name) => {
      const model = models.find((one) => one.name === name);
      const result = checkGate(gate, model, { leaderboard, unfinished, table });
      const warning = model && result.passed ? oneSidedWarning(gate, gates, model, table) : undefined;
      return { ...settings, model: name, ...result, warning };
    });
  });
}
