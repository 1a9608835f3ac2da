import type { Provider } from "@evalkit/core";
import { inputError, listOf } from "@evalkit/core/util/internal";
import type { Hello } from "./protocol.ts";
import { type Setup, setupDifferences, setupSchema } from "./same-setup.ts";

export interface Admission {
  readonly setup: Setup;
  /** Throws if the run's text may not go to a worker's hosts, by `payeeKey`, or to its Redis. Gives the remote ones. */
  checkHosts(hosts: ReadonlyMap<string, string | undefined>, redis: string): readonly string[];
}

function refusal(differences: readonly string[]) {
  return inputError(
    `The run's config differs from the worker's:\n  ${differences.join("\n  ")}`,
    "Give both the same config, scenarios and models. Only hosts, keys, concurrency, limits, prices and budget may differ.",
  );
}

function setupIn(hello: Hello, evalkit: string): Setup {
  const theirs = hello.evalkit === evalkit && setupSchema.safeParse(hello.setup).data;
  if (!theirs) throw refusal([`evalkit: version ${evalkit} against ${hello.evalkit}`]);
  return theirs;
}

/** Throws what the worker is to be told. */
export function admit({ setup, checkHosts }: Admission, hello: Hello) {
  const theirs = setupIn(hello, setup.manifest.evalkit);
  const differences = setupDifferences(setup, theirs);
  if (differences.length > 0) throw refusal(differences);
  const hosts = new Map(theirs.callees.map(({ key, host }) => [key, host]));
  return { theirs, hosts: checkHosts(hosts, hello.redis) };
}

export interface Wanted {
  readonly evalkit: string;
  readonly place: string;
  /** The model and its options, as the run's config gives them. */
  readonly declared: string;
}

/** What a worker found when it opened the model that the run's config names. Throws what it is to be told. */
export function loanFrom(hello: Hello, { evalkit, place, declared }: Wanted): Omit<Provider, "generate"> {
  const loans = setupIn(hello, evalkit).callees.flatMap(({ loan, host }) =>
    loan?.place === place ? { ...loan, host } : [],
  );
  const found = loans.find((one) => one.declared === declared);
  if (!found)
    throw refusal([`${place}: ${declared} against ${listOf(loans.map((one) => one.declared)) || "none"}`]);
  const { id, settings, host, cacheKey, lane } = found;
  return { id, settings, host, cacheKey, lane };
}
