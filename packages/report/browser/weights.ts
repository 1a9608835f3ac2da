import { sum } from "@evalkit/stats/internal";
import type { WeightsData } from "../src/page-data.ts";
import { reweigh } from "../src/reweigh.ts";
import { formatDecimal } from "../src/wording.ts";
import { button, element, labelled, tableOf } from "./dom.ts";

function movement(rank: number | null, own: number | null): string {
  if (rank === null || own === null) return own === null ? "no rank there" : `was ${own}`;
  return rank === own ? "same" : `${rank < own ? "↑ up" : "↓ down"} from ${own}`;
}

export function showWeights(host: HTMLElement, data: WeightsData): void {
  const largest = Math.max(...data.benchmarks.map(({ weight }) => weight));
  // A slider holds whole steps, so the exact weights are kept here until it is moved.
  const own = data.benchmarks.map(({ weight }) => (50 * weight) / largest);
  let weights = own;
  const body = element("tbody");
  const status = element("p", { class: "help", role: "status" });
  const sliders = data.benchmarks.map(({ name }, at) => {
    const input = element("input", { type: "range", min: "0", max: "100" });
    const share = element("span");
    input.addEventListener("input", () =>
      update(weights.map((weight, index) => (index === at ? input.valueAsNumber : weight))),
    );
    const control = labelled(name, input);
    control.append(share);
    return { input, share, control };
  });

  function update(next: number[]): void {
    weights = next;
    const total = sum(weights);
    for (const [at, { input, share }] of sliders.entries()) {
      input.value = String(weights[at]);
      share.textContent = `${Math.round((100 * (weights[at] ?? 0)) / (total || 1))}%`;
      input.setAttribute("aria-valuetext", share.textContent);
    }
    const rows = reweigh(data, weights).map(({ name, rank, ownRank, value, lacks }) =>
      element(
        "tr",
        {},
        element(
          "th",
          { scope: "row" },
          rank === null ? name : `${rank}. ${name}`,
          lacks.length > 0 && element("small", {}, ` No rank in ${lacks.join(", ")}`),
        ),
        element("td", {}, formatDecimal(value)),
        element("td", {}, movement(rank, ownRank)),
      ),
    );
    body.replaceChildren(...rows);
    const which =
      total === 0
        ? "Give some benchmark a weight."
        : weights === own
          ? "These are the run's own weights."
          : "These are your weights, not the run's.";
    status.textContent = `${which} Intervals and ties elsewhere in this report belong to the run's own weights, so a lead here may be chance. Choose weights before you see who wins.`;
  }

  host.replaceChildren(
    element(
      "div",
      { class: "weights" },
      element(
        "div",
        { class: "sliders" },
        ...sliders.map(({ control }) => control),
        button("Back to the run's weights", () => update(own)),
      ),
      tableOf("Ranking under these weights", ["Rank and model", "Score", "Against the leaderboard"], body),
    ),
    status,
  );
  update(own);
}
