import { resolve } from "node:path";
import type { Benchmark } from "@evalkit/core";
import { readLedger } from "../ledger/file.ts";
import { EMPTY_LEDGER, type Ledger } from "../ledger/format.ts";

/** These folders, with those of the configs that any of the benchmarks come from by `extends`. */
export function withInheritedDirs(dirs: readonly string[], benchmarks: readonly Benchmark[]): string[] {
  const inherited = benchmarks.flatMap((one) =>
    "definedIn" in one && typeof one.definedIn === "string" ? one.definedIn : [],
  );
  return [...new Set([...dirs, ...inherited].map((dir) => resolve(dir)))].sort();
}

/** The ledgers of these folders, and of the inherited ones, as one. */
export async function ledgerOf(
  dirs: readonly string[],
  benchmarks: readonly Benchmark[] = [],
): Promise<Ledger | undefined> {
  const found = (await Promise.all(withInheritedDirs(dirs, benchmarks).map(readLedger))).flatMap(
    (ledger) => ledger ?? [],
  );
  if (found.length === 0) return undefined;
  return {
    ...EMPTY_LEDGER,
    scenarios: found.flatMap(({ scenarios }) => scenarios),
    promotions: found.flatMap(({ promotions }) => promotions),
  };
}
