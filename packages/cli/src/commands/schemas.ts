import { writeSchemas } from "@evalkit/api/internal";
import { EXIT } from "../exit-codes.ts";
import { print } from "../terminal/output.ts";
import { type BenchmarkChoice, loadChosenBenchmarks } from "./chosen-benchmarks.ts";

export async function schemasCommand(options: BenchmarkChoice & { out: string }): Promise<number> {
  const paths = writeSchemas((await loadChosenBenchmarks(options)).benchmarks, options.out);
  print(`Wrote ${paths.join(", ")}.
For completion, start a YAML scenario with this line, and make its path relative to that file:

  # yaml-language-server: $schema=${paths[0]}`);
  return EXIT.success;
}
