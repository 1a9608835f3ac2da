import { EvalkitError } from "@evalkit/core";
import {
  type CallTarget,
  type CostSettings,
  checkBudget,
  costKeyText,
  type ProviderFallback,
  warnUnusedPriceKeys,
} from "@evalkit/core/calls/internal";
import {
  checkRemoteHosts,
  isLocal,
  judgeReceivers,
  type Plan,
  planReceivers,
} from "@evalkit/core/engine/internal";
import type { Graders } from "@evalkit/core/grading/internal";
import { listOf } from "@evalkit/core/util/internal";
import type { Coordinator } from "@evalkit/distributed";
import { VERSION } from "./own-package.ts";

/** Gives the remote hosts that a run sends text to. It throws if one would get text that it must not. */
export function checkRunHosts(plan: Plan, { judge }: Graders, { targets, warn }: CostSettings): string[] {
  const { config, benchmarks } = plan;
  const counted = targets.flatMap(({ role, provider }) => (role === "judge" ? provider.host : []));
  const uncounted = judge.hosts?.filter((host) => !isLocal(host) && !counted.includes(host)) ?? [];
  if (config.prices && uncounted.length > 0)
    warn(
      `Costs and the budget leave out the judge's calls to ${listOf(uncounted)}, which evalkit cannot count.`,
    );
  const receivers = [...planReceivers(plan), ...judgeReceivers(judge.hosts, benchmarks)];
  if (config.workers)
    receivers.push({ name: "`workers`", host: new URL(config.workers).hostname, benchmarks });
  return checkRemoteHosts(receivers, config.allowHosts);
}

export function checkCosts(settings: CostSettings): void {
  warnUnusedPriceKeys(settings);
  checkBudget(settings);
}

/** A worker may reach a model at another host than the run does. The run's `allowHosts` applies to that host too. */
export function checkWorkerHosts(
  plan: Plan,
  targets: readonly CallTarget[],
  hosts: ReadonlyMap<string, string | undefined>,
  redis: string,
): string[] {
  const receivers = targets.map((target) => ({
    name: `${target.name} on this worker`,
    host: hosts.get(costKeyText(target)),
    benchmarks:
      plan.entrants.find(({ name }) => target.role === "model" && name === target.name)?.benchmarks ??
      plan.benchmarks.filter(
        ({ helpers }) => target.role === "judge" || [...helpers.values()].includes(target.provider),
      ),
  }));
  const remote = checkRemoteHosts(receivers, plan.config.allowHosts);
  // A Redis that is local to the run is remote to a worker on another machine, so the text does leave.
  const viaRedis = { name: "this worker's `workers`", host: redis, benchmarks: plan.benchmarks };
  checkRemoteHosts([viaRedis], plan.config.allowHosts);
  return remote;
}

/** Takes a model's details from the first worker, so that a run with workers needs no key and no Ollama of its own. */
export function workerProviderFallback(
  coordinator: Coordinator,
  notify: (message: string) => void,
): ProviderFallback {
  return async ({ place, declared }, { code, message, hint }) => {
    if (!declared) {
      const why = "Workers make the calls, but the run must open this kind of model to know what it is.";
      throw new EvalkitError(code, message, { hint: [hint, why].filter(Boolean).join(" ") });
    }
    notify(`${message} The run will use the first worker's.`);
    const provider = await coordinator.waitForProvider({ evalkit: VERSION, place, declared: declared.id });
    return { ...provider, origin: declared.origin };
  };
}
