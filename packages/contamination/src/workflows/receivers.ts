import type { Receiver } from "@evalkit/core/engine/internal";
import { groupBy } from "@evalkit/core/util/internal";
import type { CheckTarget } from "../check-target.ts";

/** For the check that a run makes of its models: tiers B and C and sensitive text leave this machine only by opt-in. */
export function receiverOf(
  name: string,
  host: string | undefined,
  targets: readonly CheckTarget[],
): Receiver {
  const benchmarks = [...groupBy(targets, ({ benchmark }) => benchmark)].map(([benchmark, own]) => ({
    benchmark: { name: benchmark ?? "the input", sensitive: own.some(({ sensitive }) => sensitive) },
    scenarios: own.map(({ scenario }) => scenario),
  }));
  return { name, host, benchmarks };
}
