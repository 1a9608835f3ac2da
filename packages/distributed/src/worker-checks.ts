import type { Provider } from "@evalkit/core";
import { inputError, listOf } from "@evalkit/core/util/internal";
import type { Hello } from "./protocol.ts";
import { type Setup, setupDifferences, setupSchema } from "./setup.ts";

export interface WorkerRequirements {
  readonly setup: Setup;
  /**
   * Throws if the run's text may not be sent to a worker's Redis host or to its models' hosts, which are
   * keyed by `costKeyText`. Returns the hosts that are remote.
   */
  checkHosts(hosts: ReadonlyMap<string, string | undefined>, redis: string): readonly string[];
}

function mismatchError(differences: readonly string[]) {
  return inputError(
    `The run's config differs from the worker's:\n  ${differences.join("\n  ")}`,
    "Give both the same config, scenarios and models. Only hosts, keys, concurrency, limits, prices and budget may differ.",
  );
}

function parseWorkerSetup(hello: Hello, evalkit: string): Setup {
  const workerSetup = hello.evalkit === evalkit && setupSchema.safeParse(hello.setup).data;
  if (!workerSetup) throw mismatchError([`evalkit: version ${evalkit} against ${hello.evalkit}`]);
  return workerSetup;
}

/** Throws if the worker may not join the run. The error's message is sent to the worker. */
export function checkWorker({ setup, checkHosts }: WorkerRequirements, hello: Hello) {
  const workerSetup = parseWorkerSetup(hello, setup.manifest.evalkit);
  const differences = setupDifferences(setup, workerSetup);
  if (differences.length > 0) throw mismatchError(differences);
  const hosts = new Map(workerSetup.callees.map(({ key, host }) => [key, host]));
  return { workerSetup, hosts: checkHosts(hosts, hello.redis) };
}

export interface ProviderQuery {
  readonly evalkit: string;
  readonly place: string;
  /** The model and its options, as the run's config gives them. */
  readonly declared: string;
}

/** Returns the details of a model as the worker opened it. Throws if the worker's config has no such model. */
export function findWorkerProvider(
  hello: Hello,
  { evalkit, place, declared }: ProviderQuery,
): Omit<Provider, "generate"> {
  const reported = parseWorkerSetup(hello, evalkit).callees.flatMap(({ loan: provider, host }) =>
    provider?.place === place ? { ...provider, host } : [],
  );
  const found = reported.find((one) => one.declared === declared);
  if (!found)
    throw mismatchError([
      `${place}: ${declared} against ${listOf(reported.map((one) => one.declared)) || "none"}`,
    ]);
  const { id, settings, host, cacheKey, lane } = found;
  return { id, settings, host, cacheKey, lane };
}
