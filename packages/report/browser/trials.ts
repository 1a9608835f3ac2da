import type { Piece, TrialRow, TrialsData } from "../src/page-data.ts";
import { graveErrorLabel } from "../src/wording.ts";
import { element } from "./dom.ts";

export function trialOf(
  data: TrialsData,
  [model, scenario, repeat, outcome, score, grave, pieces]: TrialRow,
) {
  const [benchmark = 0, id = "", apart = "", reason] = data.scenarios[scenario] ?? [];
  const piecesOf = <Kind extends Piece["kind"]>(kind: Kind) =>
    (pieces ?? [])
      .map((at) => data.pieces[at])
      .filter((piece): piece is Extract<Piece, { kind: Kind }> => piece?.kind === kind);
  return {
    ...{ id, apart, repeat, score, grave: grave === 1, hasText: pieces !== undefined, piecesOf },
    model: data.models[model] ?? "",
    benchmark: data.benchmarks[benchmark] ?? "",
    flagged: data.flaggedIn.includes(data.benchmarks[benchmark] ?? ""),
    outcome: data.outcomes[outcome] ?? "",
    withheld: reason === undefined ? undefined : data.reasons[reason],
  };
}
export type Trial = ReturnType<typeof trialOf>;

export const outcomeOf = ({ grave, flagged, outcome }: Trial) =>
  grave
    ? element(
        "span",
        { class: "flag" },
        element("span", { class: "mark", "aria-hidden": "true" }, "▲"),
        graveErrorLabel(flagged) + (outcome === "Answered" ? "" : `: ${outcome.toLowerCase()}`),
      )
    : outcome;
