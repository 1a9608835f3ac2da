import { EvalkitError } from "@evalkit/core";
import {
  callTargetsOf,
  checkBudget,
  costKeyText,
  type ProviderFallback,
  warnUnusedPriceKeys,
} from "@evalkit/core/calls/internal";
import type { ResolvedConfig } from "@evalkit/core/config/internal";
import {
  checkRemoteHosts,
  describePlan,
  isLocal,
  judgeReceivers,
  makePlan,
  originOf,
  type Plan,
  planReceivers,
} from "@evalkit/core/engine/internal";
import { listOf } from "@evalkit/core/util/internal";
import { Coordinator, describeSetup } from "@evalkit/distributed";
import { VERSION } from "./own-package.ts";
import type { Setup } from "./setup.ts";

/** Loads the scenarios, opens every model, and refuses to send text where it must not go. No model is called. */
export async function openRun(config: ResolvedConfig, { models, context, switchboard, openGraders }: Setup) {
  const plan = await makePlan(config, models, context);
  for (const callee of callTargetsOf(plan)) switchboard.connect(callee, config);
  const contenders = plan.entrants.flatMap(({ name, provider, baseline }) =>
    baseline ? [] : { name, id: provider.id, origins: [originOf(provider)] },
  );
  const graders = await openGraders(config, contenders);
  const receivers = [...planReceivers(plan), ...judgeReceivers(graders.judge.hosts, plan.benchmarks)];
  const counted = switchboard.callees.flatMap(({ role, provider }) =>
    role === "judge" ? provider.host : [],
  );
  const uncounted = graders.judge.hosts?.filter((host) => !isLocal(host) && !counted.includes(host)) ?? [];
  if (config.prices && uncounted.length > 0)
    context.warn(
      `Costs and the budget leave out the judge's calls to ${listOf(uncounted)}, which evalkit cannot count.`,
    );
  if (config.workers)
    receivers.push({
      name: "`workers`",
      host: new URL(config.workers).hostname,
      benchmarks: plan.benchmarks,
    });
  return { plan, graders, remoteHosts: checkRemoteHosts(receivers, config.allowHosts) };
}

export function checkCosts(config: ResolvedConfig, { switchboard, context }: Setup): void {
  warnUnusedPriceKeys(switchboard.callees, config, context.warn);
  checkBudget(switchboard.callees, config, context.warn);
}

/** What a run and its workers must agree on. */
export function setupOf(
  { plan, graders }: Awaited<ReturnType<typeof openRun>>,
  { switchboard, models }: Setup,
) {
  return describeSetup(
    describePlan(plan, graders, { evalkit: VERSION, createdAt: "", warnings: [] }),
    switchboard.callees,
    models,
  );
}

/** A worker's hosts are its own affair, but the run's `allowHosts` holds for them too. */
function checkWorkerHosts(
  plan: Plan,
  { switchboard }: Setup,
  hosts: ReadonlyMap<string, string | undefined>,
  redis: string,
) {
  const receivers = switchboard.callees.map((callee) => ({
    name: `${callee.name} on this worker`,
    host: hosts.get(costKeyText(callee)),
    benchmarks:
      plan.entrants.find(({ name }) => callee.role === "model" && name === callee.name)?.benchmarks ??
      plan.benchmarks.filter(
        ({ helpers }) => callee.role === "judge" || [...helpers.values()].includes(callee.provider),
      ),
  }));
  const remote = checkRemoteHosts(receivers, plan.config.allowHosts);
  // A Redis that is local to the run is remote to a worker on another machine, so the text does leave.
  const viaRedis = { name: "this worker's `workers`", host: redis, benchmarks: plan.benchmarks };
  checkRemoteHosts([viaRedis], plan.config.allowHosts);
  return remote;
}

/** A run with workers needs no key and no Ollama of its own. */
function borrowing(coordinator: Coordinator, notify: Setup["notify"]): ProviderFallback {
  return async ({ place, declared }, { code, message, hint }) => {
    if (!declared) {
      const why = "Workers make the calls, but the run must open this kind of model to know what it is.";
      throw new EvalkitError(code, message, { hint: [hint, why].filter(Boolean).join(" ") });
    }
    notify(`${message} The run will use the first worker's.`);
    const loan = await coordinator.waitForProvider({ evalkit: VERSION, place, declared: declared.id });
    return { ...loan, origin: declared.origin };
  };
}

/** All that comes before the run folder. Whatever must not start is refused here. */
export async function prepareRun(config: ResolvedConfig, setup: Setup) {
  const { container, context, models, notify } = setup;
  const { workers: url } = config;
  const coordinator = url === undefined ? undefined : new Coordinator(url, { ...context, notify });
  container.set("executor", coordinator);
  if (coordinator) {
    models.onClose(async () => coordinator.close());
    models.fallBackOn(borrowing(coordinator, notify));
  }
  const opened = await openRun(config, setup);
  checkCosts(config, setup);
  await coordinator?.open({
    setup: setupOf(opened, setup),
    checkHosts: (hosts, redis) => checkWorkerHosts(opened.plan, setup, hosts, redis),
  });
  return opened;
}
