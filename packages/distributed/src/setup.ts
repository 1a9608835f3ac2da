import type { JsonObject, ScenarioMeta } from "@evalkit/core";
import { type CallTarget, costKeyText, type ModelRegistry } from "@evalkit/core/calls/internal";
import { originOf } from "@evalkit/core/engine/internal";
import { manifestSchema, type RunDescription, workerDifferences } from "@evalkit/core/run-folder/internal";
import { hashOf } from "@evalkit/core/util/internal";
import { z } from "zod";

export const setupSchema = z.object({
  manifest: manifestSchema,
  /** Holds only the id and a hash of each scenario. */
  scenarios: z.array(z.tuple([z.string(), z.array(z.custom<ScenarioMeta>())])),
  callees: z.array(
    z.object({
      key: z.string(),
      isFunction: z.boolean(),
      origin: z.string(),
      host: z.string().optional(),
      slots: z.int().min(1),
      /**
       * The provider's details, if the model's config can be compared. A run that cannot open the model
       * itself uses these.
       */
      loan: z
        .object({
          place: z.string(),
          declared: z.string(),
          id: z.string(),
          settings: z.custom<JsonObject>().optional(),
          cacheKey: z.string().optional(),
          lane: z.string().optional(),
        })
        .optional(),
    }),
  ),
});

/**
 * Describes a process's config, so that a run and a worker can be compared. It holds no API key or scenario
 * text.
 */
export type Setup = z.output<typeof setupSchema>;

export function describeSetup(
  { manifest, scenarios }: RunDescription,
  callees: readonly CallTarget[],
  models: Pick<ModelRegistry, "sourceOf">,
): Setup {
  const describeProvider = ({ provider }: CallTarget) => {
    const { place, declared } = models.sourceOf(provider) ?? {};
    const { id, settings, cacheKey, lane } = provider;
    return declared && { place, declared: declared.id, id, settings, cacheKey, lane };
  };
  return setupSchema.parse({
    manifest,
    scenarios: [...scenarios].map(([name, own]) => [
      name,
      own.map((scenario) => ({ id: scenario.id, hash: hashOf(scenario).slice(0, 16) })),
    ]),
    callees: callees.map((callee) => ({
      key: costKeyText(callee),
      isFunction: callee.provider.id.startsWith("function:"),
      origin: originOf(callee.provider),
      host: callee.provider.host,
      slots: callee.provider.concurrency ?? manifest.concurrency,
      loan: describeProvider(callee),
    })),
  });
}

/** Lists the differences, each in the form "the run's value against the worker's value". */
export function setupDifferences(run: Setup, worker: Setup): string[] {
  const described = ({ manifest, scenarios }: Setup) => ({ manifest, scenarios: new Map(scenarios) });
  const differences = workerDifferences(described(run), described(worker));
  if (differences.length > 0) return differences;
  return run.callees.flatMap(({ key, isFunction, origin, loan: provider }) => {
    const other = worker.callees.find((one) => one.key === key);
    if (!other) return `${key}: the worker does not have it`;
    if (provider && other.loan && provider.declared !== other.loan.declared)
      return `${key}: ${provider.declared} against ${other.loan.declared}`;
    return isFunction && other.origin !== origin ? `${key}: its function differs` : [];
  });
}
