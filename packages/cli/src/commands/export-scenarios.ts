import { exportScenarios, plural } from "@evalkit/api/internal";
import { EXIT } from "../exit-codes.ts";
import { print } from "../terminal/output.ts";
import { type BenchmarkChoice, loadChosenBenchmarks } from "./chosen-benchmarks.ts";

export async function exportScenariosCommand(
  options: BenchmarkChoice & { out: string; includeSensitive?: boolean },
): Promise<number> {
  const { benchmarks, context } = await loadChosenBenchmarks(options);
  const count = await exportScenarios(benchmarks, options, context);
  print(
    `Wrote ${plural(count, "scenario")} to ${options.out}.\nSave a product's answers under the same names in another folder, and enter it with recorded("FOLDER").`,
  );
  return EXIT.success;
}
