import type { Gate } from "@evalkit/core";
import { z } from "zod";

/** Adds each gate again for the optional models that were left out, so that a model cannot pass by being absent. */
export function withLeftOutModels(
  gates: readonly Gate[],
  leftOutModels: readonly string[],
  benchmarks: readonly { readonly name: string; readonly models?: readonly string[] }[],
): Gate[] {
  return gates.flatMap((gate) => {
    const benchmark = benchmarks.find(({ name }) => `${gate.metric}.`.startsWith(`${name}.`));
    const models = gate.models
      ? []
      : leftOutModels.filter((name) => benchmark?.models?.includes(name) ?? true);
    return models.length > 0 ? [gate, { ...gate, models }] : gate;
  });
}

const checkedGatesSchema = z.object({
  gates: z.array(
    z.object({
      metric: z.string(),
      min: z.number().optional(),
      max: z.number().optional(),
      on: z.enum(["value", "bound"]),
      model: z.string().nullable(),
      passed: z.boolean(),
      restsOn: z.string().optional(),
    }),
  ),
});

/** The gates that stored results were checked against. This is the only record of them in an older run folder. */
export function gatesInResults(results: unknown): Gate[] | undefined {
  return checkedGatesSchema.safeParse(results).data?.gates.map(({ model, passed, restsOn, ...gate }) => ({
    ...gate,
    models: model === null ? undefined : [model],
    // A pass on the review does not show that the gate accepted rules.
    acceptApproximate: passed && restsOn !== "review",
  }));
}
