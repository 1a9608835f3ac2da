import type { Gate, ScoreTable } from "@evalkit/core";
import { listOf } from "@evalkit/core/util/internal";
import { ROUNDING } from "@evalkit/stats/internal";
import type { Leaderboard, ModelResult } from "./leaderboard.ts";
import { isAdversarial } from "./ranking/study.ts";
import type { Estimate } from "./resampling/estimate.ts";

export interface GateResult extends Pick<Gate, "metric" | "min" | "max"> {
  readonly on: "value" | "bound";
  /** Null where the gate found no model to judge. */
  readonly model: string | null;
  readonly passed: boolean;
  readonly estimate: Estimate | null;
  /** Why it passed or failed. */
  readonly reason: string;
}

interface Figure {
  readonly estimate: Estimate;
  /** The benchmarks whose trials it may rest on. */
  readonly parts: readonly string[];
  /** It is of all the model's cases, and not only of those that the models share. */
  readonly isOwn?: boolean;
}

function figuresOf(model: ModelResult): Map<string, Figure> {
  const { composite, worstOfK, dimensions, benchmarks, graveErrors } = model;
  const overall = Object.entries({ composite, worstOfK, ...dimensions }).map(
    ([name, estimate]): [string, Figure] => [name, { estimate, parts: Object.keys(benchmarks) }],
  );
  const own = Object.entries(benchmarks).flatMap(([benchmark, result]): [string, Figure][] => [
    [benchmark, { estimate: result.score, parts: [benchmark] }],
    ...Object.entries(result.metrics).map(([metric, shared]): [string, Figure] => {
      // A grave error counts on a case that another model lacks, too.
      const grave = graveErrors.find((one) => one.benchmark === benchmark && one.metric === metric);
      return [
        `${benchmark}.${metric}`,
        { estimate: grave?.rate ?? shared, parts: [benchmark], isOwn: grave !== undefined },
      ];
    }),
  ]);
  return new Map([...overall, ...own]);
}

/** To four digits, or as many as tell it from the threshold. */
function shown(value: number, threshold: number): number {
  const short = Number(value.toPrecision(4));
  return short === threshold ? Number(value.toPrecision(12)) : short;
}

function verdictOn({ min, max, on, acceptApproximate }: Gate, estimate: Estimate): [boolean, string] {
  const { value, low, high, reason, approximate } = estimate;
  const ends = [
    { threshold: min, sign: 1, found: on === "bound" ? low : value, name: "lower bound", side: "below" },
    { threshold: max, sign: -1, found: on === "bound" ? high : value, name: "upper bound", side: "above" },
  ];
  const met: string[] = [];
  for (const { threshold, sign, found, name, side } of ends) {
    if (threshold === undefined) continue;
    if (found === null)
      return [false, `it ${value === null ? "is not measured" : "has no interval"}: ${reason}`];
    const figure = `its ${on === "bound" ? name : "value"}, ${shown(found, threshold)},`;
    if (sign * (found - threshold) < -ROUNDING) return [false, `${figure} is ${side} ${threshold}`];
    met.push(`${figure} is not ${side} ${threshold}`);
  }
  return approximate && !acceptApproximate
    ? [false, "it rests on the offline judge's rules; use an LLM judge, or set acceptApproximate: true"]
    : [true, met.join(" and ")];
}

/** The adversarial scenarios for which a model has no grade. The leaderboard lists only the others. */
const missingAdversarial = (model: string, table?: ScoreTable) =>
  (table?.benchmarks ?? []).flatMap(({ scenarios, heldOut, entries }) => {
    const graded = new Set(entries.get(model)?.trials.map(({ scenario }) => scenario));
    const due = entries.has(model)
      ? scenarios.filter((one) => isAdversarial(one) && !heldOut.has(one.id))
      : [];
    return due.flatMap(({ id }) => (graded.has(id) ? [] : id));
  });

function check(
  gate: Gate,
  model: ModelResult | undefined,
  unfinished: boolean,
  { benchmarks }: Leaderboard,
  table?: ScoreTable,
): [boolean, string] {
  const figure = model && figuresOf(model).get(gate.metric);
  if (!figure) return [false, model ? "it is not measured for this model" : "the model is not in this run"];
  const [passed, reason] = verdictOn(gate, figure.estimate);
  if (!passed) return [false, reason];
  // The case that has no grade may be the one that it gets wrong.
  const missing = model.participants
    ? []
    : figure.parts.flatMap((part) => model.benchmarks[part]?.missing ?? []);
  if (gate.metric === "adversarial") missing.push(...missingAdversarial(model.name, table));
  if (missing.length > 0) return [false, `the model has no grade for ${listOf(missing, 3)}`];
  if (unfinished) return [false, "some of the model's trials are not graded; resume the run"];
  const own = benchmarks.filter(({ name }) => !figure.isOwn && figure.parts.includes(name));
  const narrowed = own.find(({ scenarios }) => scenarios.shared < scenarios.counted);
  if (narrowed)
    return [
      false,
      `it leaves out the cases of ${narrowed.name} that another model lacks; complete that model, or run this one alone`,
    ];
  return [true, reason];
}

/** Each gate for each of its models. `unfinished` names those with planned trials that have no grade. */
export function checkGates(
  gates: readonly Gate[],
  board: Leaderboard,
  unfinished: readonly string[],
  table?: ScoreTable,
): GateResult[] {
  const { models } = board;
  return gates.flatMap((gate): GateResult[] => {
    const { metric, min, max, on = "value" } = gate;
    const names =
      gate.models ?? models.flatMap((one) => (!one.baseline && figuresOf(one).has(metric) ? one.name : []));
    if (names.length === 0)
      return [
        {
          metric,
          min,
          max,
          on,
          model: null,
          passed: false,
          estimate: null,
          reason: "no model has this figure",
        },
      ];
    return names.map((name) => {
      const model = models.find((one) => one.name === name);
      const [passed, reason] = check(gate, model, unfinished.includes(name), board, table);
      const estimate = (model && figuresOf(model).get(metric)?.estimate) ?? null;
      return { metric, min, max, on, model: name, passed, estimate, reason };
    });
  });
}
