import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Benchmark } from "@evalkit/core";
import { withStorageErrors } from "@evalkit/core/io/internal";
import { fileNameOf, scenarioJsonSchema } from "@evalkit/core/scenarios/internal";

/** Writes OUT/BENCHMARK.schema.json for each benchmark, and gives the paths. */
export function writeSchemas(benchmarks: readonly Benchmark[], out: string): string[] {
  return benchmarks.map((benchmark) => {
    const path = join(out, `${fileNameOf(benchmark.name)}.schema.json`);
    const schema = `${JSON.stringify(scenarioJsonSchema(benchmark), null, 2)}\n`;
    withStorageErrors(path, () => {
      mkdirSync(out, { recursive: true });
      writeFileSync(path, schema);
    });
    return path;
  });
}
