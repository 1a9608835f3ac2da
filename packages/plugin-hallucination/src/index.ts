import { type Benchmark, type BenchmarkOptions, defineBenchmark } from "@evalkit/core";
import { baselines } from "./baselines.ts";
import { medec } from "./datasets/medec.ts";
import { figures } from "./figures.ts";
import { fingerprint } from "./fingerprint.ts";
import { type HallucinationObservation, metrics, weights } from "./metrics.ts";
import { prompts } from "./prompts.ts";
import type { HallucinationScenario } from "./scenario.ts";
import { task } from "./task.ts";

export { type HallucinationObservation, type HallucinationScenario, medec };

export function hallucination(
  options: BenchmarkOptions = {},
): Benchmark<HallucinationScenario, HallucinationObservation> {
  return defineBenchmark(
    {
      name: "hallucination",
      version: "2",
      earlierVersions: { "1": "unchanged" },
      fingerprint,
      figures,
      task,
      metrics,
      weights,
      scenarios: new URL("../scenarios/", import.meta.url),
      baselines,
      async assemble(scenarios, context) {
        const labels = new Set(scenarios.flatMap((one) => ("claim" in one ? one.label : [])));
        if (labels.size === 1 && !options.weights) {
          context.warn(
            `${options.name ?? "hallucination"}: every claim is ${[...labels].join()}, so F1 and precision say little. Add claims with the other label, or set weights.`,
          );
        }
        return scenarios;
      },
      datasets: [medec()],
      settings: { prompts },
    },
    options,
  );
}
