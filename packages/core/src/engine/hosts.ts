import { isIPv4 } from "node:net";
import type { ScenarioMeta } from "../contracts/scenario.ts";
import { inputError } from "../util/errors.ts";
import type { Plan } from "./plan.ts";

export function isLocal(host: string): boolean {
  return ["localhost", "[::1]", "::1", "0.0.0.0"].includes(host) || (isIPv4(host) && host.startsWith("127."));
}

export interface BenchmarkText {
  readonly benchmark: { readonly name: string; readonly sensitive: boolean };
  readonly scenarios: readonly ScenarioMeta[];
}

/** A model or a server that will be sent the text of these benchmarks. */
export interface Receiver {
  readonly name: string;
  readonly host: string | undefined;
  readonly benchmarks: readonly BenchmarkText[];
}

/** Why this text may not leave the machine without `allowHosts`, if it may not. */
function whyRestricted({ benchmark, scenarios }: BenchmarkText): string | undefined {
  if (benchmark.sensitive) return `${benchmark.name} is sensitive`;
  const unpublished = scenarios.find(({ tier }) => tier !== "A");
  return unpublished && `${benchmark.name} has tier ${unpublished.tier} scenarios`;
}

export function judgeReceivers(
  hosts: readonly string[] = [],
  benchmarks: readonly BenchmarkText[] = [],
): Receiver[] {
  return hosts.map((host) => ({ name: "the judge", host, benchmarks }));
}

export function planReceivers({ entrants, benchmarks }: Plan): Receiver[] {
  return [
    ...entrants.map(({ name, provider, benchmarks: entered }) => ({
      name,
      host: provider.host,
      benchmarks: entered,
    })),
    ...benchmarks.flatMap((one) =>
      [...one.helpers].map(([name, { host }]) => ({ name: `its ${name}`, host, benchmarks: [one] })),
    ),
  ];
}

/** The hosts beyond this machine that will receive text. Throws where one would get text that it must not. */
export function checkRemoteHosts(
  receivers: readonly Receiver[],
  allowHosts: readonly string[] = [],
): string[] {
  const remote = new Set<string>();
  for (const { name, host, benchmarks } of receivers) {
    if (host === undefined || isLocal(host)) continue;
    remote.add(host);
    const reason = benchmarks.map(whyRestricted).find(Boolean);
    if (reason && !allowHosts.includes(host)) {
      throw inputError(
        `${reason}, and ${name} would send that text to ${host}.`,
        `If it may, add allowHosts: ["${host}"] to the config. If not, use a local model there.`,
      );
    }
  }
  return [...remote];
}
