import { z } from "zod";
import { text } from "../io/fields.ts";
import { type Metric, scoreOf } from "./metric.ts";

/** A threshold that a model must meet. */
export interface Gate {
  /** `composite`, `worstOfK`, a dimension, a benchmark's name for its score, or `BENCHMARK.METRIC`. */
  readonly metric: string;
  readonly min?: number;
  readonly max?: number;
  /** With `bound`, the whole 95% interval must meet the threshold. With `value`, the default, only the estimate must. */
  readonly on?: "value" | "bound";
  /** Defaults to every model that enters the benchmark. */
  readonly models?: readonly string[];
  /** Lets the gate pass even if the figure comes from the offline judge, whose grades are approximate. */
  readonly acceptApproximate?: boolean;
}

export const gateSchema = z
  .strictObject({
    metric: text,
    min: z.number().optional(),
    max: z.number().optional(),
    on: z.enum(["value", "bound"]).optional(),
    models: z.array(text).min(1).optional(),
    acceptApproximate: z.boolean().optional(),
  })
  .refine(({ min, max }) => min !== undefined || max !== undefined, "it has no threshold; add `min` or `max`")
  .refine(
    ({ min, max }) => min === undefined || max === undefined || min <= max,
    "`min` is above `max`; swap them",
  );

const OVERALL_FIGURES = ["composite", "worstOfK", "safety", "adversarial", "calibration", "trust"] as const;

interface Measuring {
  readonly name: string;
  readonly metrics: readonly Pick<Metric<never>, "name" | "toScore">[];
}

/** An error message that lists the valid names, if `name` is not a figure of these benchmarks. Otherwise undefined. */
export function unknownFigure(
  name: string,
  benchmarks: readonly Measuring[],
  overall: readonly string[] = OVERALL_FIGURES,
): string | undefined {
  const namesOf = (one: Measuring) => [
    one.name,
    ...one.metrics.map((metric) => `${one.name}.${metric.name}`),
  ];
  if (overall.includes(name) || benchmarks.flatMap(namesOf).includes(name)) return undefined;
  const meant = benchmarks.find((one) => name.startsWith(`${one.name}.`));
  const known = meant
    ? namesOf(meant)
    : [...overall, ...benchmarks.map((one) => one.name), "BENCHMARK.METRIC"];
  return `there is no figure "${name}"; use ${known.join(", ")}`;
}

/** Whether a figure can be above 1, as a count can. Such a metric maps values above 1 to different, valid scores. */
export function canExceedOne(name: string, benchmarks: readonly Measuring[]): boolean {
  return benchmarks.some((one) =>
    one.metrics.some((metric) => {
      if (`${one.name}.${metric.name}` !== name) return false;
      const [near, far] = [2, 1e6].map((value) => scoreOf(metric, value) ?? -1);
      return near !== far && [near, far].some((score = -1) => score >= 0 && score <= 1);
    }),
  );
}
