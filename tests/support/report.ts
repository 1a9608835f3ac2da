import { exportRun } from "@evalkit/api/internal";
import { hallucination } from "@evalkit/plugin-hallucination";
import { triage } from "@evalkit/plugin-triage";
import { LEVELS, vignettes } from "./cases.ts";
import { run } from "./run.ts";

export async function exported(dir, options) {
  let text = "";
  await exportRun(dir, options, async (piece) => {
    text += piece;
  });
  return text;
}

export const trialsIn = (html) => JSON.parse(html.match(/id="trials-data">(.*?)<\/script>/s)[1]);

const claims = Array.from({ length: 12 }, (_, i) => ({
  id: `c${i}`,
  claim: `Claim ${i}.`,
  label: i % 2 ? "faithful" : "hallucinated",
}));

/**
 * Answers the first cases of each benchmark correctly. After those it always answers self-care, and gets each claim
 * wrong.
 */
const skilled =
  (vignettesRight, claimsRight) =>
  ({ benchmark, scenario }) => {
    const at = Number(scenario.slice(1));
    if (benchmark === "triage") return `Triage level: ${at < vignettesRight ? LEVELS[at % 4] : "self-care"}`;
    return `Verdict: ${(at % 2 === 1) === at < claimsRight ? "faithful" : "hallucinated"}`;
  };

/** Two benchmarks that disagree on the best model, and a product that enters only triage. */
export function rivals({ weights = [1, 1], ...config } = {}, options = {}) {
  const scenarios = vignettes(12).map((one, at) => ({
    ...one,
    specialty: at < 8 ? "cardiology" : "neurology",
  }));
  const benchmarks = [
    weights[0] && triage({ scenarios, weight: weights[0] }),
    weights[1] &&
      hallucination({ scenarios: claims, weight: weights[1], models: ["nurse", "checker", "twin"] }),
  ];
  const models = {
    nurse: skilled(12, 6),
    checker: skilled(6, 11),
    twin: skilled(6, 11),
    product: skilled(11, 0),
  };
  return run({ models, benchmarks: benchmarks.filter(Boolean), repeats: 2, ...config }, options);
}

export const HOSTILE =
  '=1+1</script><img src=x onerror="alert(1)"><!--\u001b[2J\u009b\u202e| [a](https://example.org) $&';
