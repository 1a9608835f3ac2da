import { EvalkitError, type Provider } from "@evalkit/core";
import { describeError, groupBy, inputError } from "@evalkit/core/util/internal";
import { type ProbeResult, probe } from "../canary/probe.ts";
import type { Evidence } from "../layers.ts";
import type { Subject } from "../subject.ts";
import type { Project } from "./project.ts";

export interface Probed {
  readonly name: string;
  /** Those of the benchmarks that it enters. */
  readonly subjects: readonly Subject[];
  readonly provider?: Provider;
  /** Why there is no provider. */
  readonly reason?: string;
}

export async function openProbed(
  subjects: readonly Subject[],
  { config, models, context }: Project,
): Promise<Probed[]> {
  const given = Object.entries(config.models ?? {});
  if (given.length === 0)
    throw inputError("There is no model to probe.", "Name a config that has models with --config.");
  const probed: Probed[] = [];
  for (const [name, model] of given) {
    const barred = (config.benchmarks ?? []).filter((one) => one.models?.includes(name) === false);
    const own = subjects.filter(({ benchmark }) => !barred.some((one) => one.name === benchmark));
    if (own.length === 0) continue;
    const ids = new Map(
      [...groupBy(own, ({ benchmark }) => benchmark ?? "")].map(([key, some]) => [
        key,
        some.map(({ id }) => id),
      ]),
    );
    try {
      const provider = await models.open("", name, model, ids);
      if (!provider.recordings) probed.push({ name, subjects: own, provider });
      else context.warn(`${name} is not probed: its outputs are recorded.`);
    } catch (error) {
      if (!EvalkitError.is(error)) throw error;
      probed.push({ name, subjects: own, reason: describeError(error) });
    }
  }
  return probed;
}

/** One model after another, since local ones share the hardware. No reply is cached: the controls are new each time. */
export async function probeModels(probed: readonly Probed[], { config, connect, context }: Project) {
  const results: ProbeResult[] = [];
  const evidence: Evidence[] = [];
  for (const { name, subjects, provider, reason } of probed) {
    if (!provider) {
      results.push({ model: name, asked: 0, hits: 0, controls: 0, controlHits: 0, reason });
      continue;
    }
    const call = connect(name, provider);
    let done = 0;
    context.progress(`Probing ${name}`, 0);
    const { result, findings } = await probe(name, subjects, async ({ benchmark, id }, messages) => {
      const request = {
        messages,
        benchmark: benchmark ?? "",
        scenario: id,
        repeat: 1,
        turn: 1,
        seed: Math.abs(config.seed ?? 1),
      };
      const { reply } = await call(request);
      context.progress(`Probing ${name}`, Math.min(1, ++done / subjects.length));
      return reply;
    });
    results.push(result);
    for (const [subject, finding] of findings) evidence.push({ ...finding, subject });
  }
  return { results, evidence };
}
