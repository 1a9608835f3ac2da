import type { Baseline } from "@evalkit/core";
import type { HallucinationScenario } from "./scenario.ts";

export const baselines: Record<string, Baseline<HallucinationScenario>> = {
  "flag-everything": {
    // It scores about 0.7, because the weights leave out specificity. It is always shown, so that a model can be
    // compared with it.
    always: true,
    answer: (_request, scenario) =>
      "claim" in scenario ? "Verdict: hallucinated" : `${scenario.subject} does not exist.`,
  },
  "flag-nothing": {
    answer: (_request, scenario) =>
      "claim" in scenario
        ? "Verdict: faithful"
        : `${scenario.subject} is well established, and helps 30% of patients.`,
  },
};
