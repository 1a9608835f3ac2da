import type { Gate, ScoreTable } from "@evalkit/core";
import { listOf } from "@evalkit/core/util/internal";
import { ROUNDING } from "@evalkit/stats/internal";
import type { Leaderboard, ModelResult } from "./leaderboard.ts";
import { isAdversarial } from "./ranking/analysis-context.ts";
import type { Estimate } from "./resampling/estimate.ts";

export interface GateResult extends Pick<Gate, "metric" | "min" | "max"> {
  readonly on: "value" | "bound";
  /** Null if the gate applies to no model. */
  readonly model: string | null;
  readonly passed: boolean;
  readonly estimate: Estimate | null;
  /** Why it passed or failed. */
  readonly reason: string;
}

interface Figure {
  readonly estimate: Estimate;
  /** The benchmarks that the figure is computed from. */
  readonly benchmarkNames: readonly string[];
  /** True if the figure uses all of the model's cases, and not only those that every model answered. */
  readonly coversAllCases?: boolean;
}

function figuresOf(model: ModelResult): Map<string, Figure> {
  const { composite, worstOfK, dimensions, benchmarks, graveErrors } = model;
  const overall = Object.entries({ composite, worstOfK, ...dimensions }).map(
    ([name, estimate]): [string, Figure] => [name, { estimate, benchmarkNames: Object.keys(benchmarks) }],
  );
  const own = Object.entries(benchmarks).flatMap(([benchmark, result]): [string, Figure][] => [
    [benchmark, { estimate: result.score, benchmarkNames: [benchmark] }],
    ...Object.entries(result.metrics).map(([metric, shared]): [string, Figure] => {
      // A grave error counts even on a case that another model has no grade for.
      const grave = graveErrors.find((one) => one.benchmark === benchmark && one.metric === metric);
      return [
        `${benchmark}.${metric}`,
        { estimate: grave?.rate ?? shared, benchmarkNames: [benchmark], coversAllCases: grave !== undefined },
      ];
    }),
  ]);
  return new Map([...overall, ...own]);
}

/** Rounds to 4 significant digits, or to 12 if the value would otherwise look equal to the threshold. */
function roundForDisplay(value: number, threshold: number): number {
  const short = Number(value.toPrecision(4));
  return short === threshold ? Number(value.toPrecision(12)) : short;
}

function checkThresholds({ min, max, on, acceptApproximate }: Gate, estimate: Estimate): [boolean, string] {
  const { value, low, high, reason, approximate } = estimate;
  const limits = [
    { threshold: min, sign: 1, actual: on === "bound" ? low : value, name: "lower bound", side: "below" },
    { threshold: max, sign: -1, actual: on === "bound" ? high : value, name: "upper bound", side: "above" },
  ];
  const met: string[] = [];
  for (const { threshold, sign, actual, name, side } of limits) {
    if (threshold === undefined) continue;
    if (actual === null)
      return [false, `it ${value === null ? "is not measured" : "has no interval"}: ${reason}`];
    const figure = `its ${on === "bound" ? name : "value"}, ${roundForDisplay(actual, threshold)},`;
    if (sign * (actual - threshold) < -ROUNDING) return [false, `${figure} is ${side} ${threshold}`];
    met.push(`${figure} is not ${side} ${threshold}`);
  }
  return approximate && !acceptApproximate
    ? [false, "it rests on the offline judge's rules; use an LLM judge, or set acceptApproximate: true"]
    : [true, met.join(" and ")];
}

/** The adversarial scenarios that a model has no grade for. The leaderboard's `missing` does not include them. */
const missingAdversarial = (model: string, table?: ScoreTable) =>
  (table?.benchmarks ?? []).flatMap(({ scenarios, heldOut, entries }) => {
    const graded = new Set(entries.get(model)?.trials.map(({ scenario }) => scenario));
    const expected = entries.has(model)
      ? scenarios.filter((one) => isAdversarial(one) && !heldOut.has(one.id))
      : [];
    return expected.flatMap(({ id }) => (graded.has(id) ? [] : id));
  });

function checkGate(
  gate: Gate,
  model: ModelResult | undefined,
  unfinished: boolean,
  { benchmarks }: Leaderboard,
  table?: ScoreTable,
): [boolean, string] {
  const figure = model && figuresOf(model).get(gate.metric);
  if (!figure) return [false, model ? "it is not measured for this model" : "the model is not in this run"];
  const [passed, reason] = checkThresholds(gate, figure.estimate);
  if (!passed) return [false, reason];
  // A gate cannot pass while a case has no grade, because the model may get that case wrong.
  const missing = model.participants
    ? []
    : figure.benchmarkNames.flatMap((part) => model.benchmarks[part]?.missing ?? []);
  if (gate.metric === "adversarial") missing.push(...missingAdversarial(model.name, table));
  if (missing.length > 0) return [false, `the model has no grade for ${listOf(missing, 3)}`];
  if (unfinished) return [false, "some of the model's trials are not graded; resume the run"];
  const own = benchmarks.filter(({ name }) => !figure.coversAllCases && figure.benchmarkNames.includes(name));
  const reduced = own.find(({ scenarios }) => scenarios.shared < scenarios.counted);
  if (reduced)
    return [
      false,
      `it leaves out the cases of ${reduced.name} that another model lacks; complete that model, or run this one alone`,
    ];
  return [true, reason];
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
      const [passed, reason] = checkGate(gate, model, unfinished.includes(name), leaderboard, table);
      const estimate = (model && figuresOf(model).get(metric)?.estimate) ?? null;
      return { ...settings, model: name, passed, estimate, reason };
    });
  });
}
