import { join } from "node:path";
import type { Benchmark } from "@evalkit/core";
import { saveFile } from "@evalkit/core/io/internal";
import { fileNameOf, scenarioJsonSchema } from "@evalkit/core/scenarios/internal";

/** Writes OUT/BENCHMARK.schema.json for each benchmark, and returns the paths. */
export function writeSchemas(benchmarks: readonly Benchmark[], out: string): string[] {
  return benchmarks.map((benchmark) => {
    const path = join(out, `${fileNameOf(benchmark.name)}.schema.json`);
    saveFile(path, `${JSON.stringify(scenarioJsonSchema(benchmark), null, 2)}\n`);
    return path;
  });
}
