import type { Figures, Finding } from "@evalkit/core";
import type { SctObservation } from "./metrics.ts";
import { panelOf, RATINGS, type SctScenario, signed } from "./scenario.ts";

const SCALE = RATINGS.map(signed);
const FAULTS: Readonly<Record<string, string>> = {
  usesNewInformation: "Its reason does not use the new information.",
  medicallySound: "Its reason is not medically sound.",
  agreesWithRating: "Its reason does not fit its rating.",
};

const modesOf = (panel: readonly number[]) => RATINGS.filter((_, at) => panel[at] === Math.max(...panel));

export const figures: Figures<SctScenario, SctObservation> = {
  title: "Script concordance",
  metrics: {
    concordance: [
      "Agreement with the panel",
      "1 for the panel's commonest rating, and part credit for a minority's.",
    ],
    calibration: [
      "Calibration",
      "1 if its probabilities match the panel's votes, and 0 if no better than an even spread.",
    ],
    reasoning_quality: [
      "Quality of reasoning",
      "The share of the judge's three criteria that its reason meets.",
    ],
    overconfidence: ["Overconfidence", "It said ±2 where the panel said ±1."],
    underconfidence: ["Underconfidence", "It said ±1 where the panel said ±2."],
    distractor_susceptibility: [
      "Swayed by distractors",
      "It moved where the panel said that nothing changes.",
    ],
  },
  answerForm: "one of -2, -1, 0, +1 and +2, as in “Rating: +1”",
  pictures: [
    {
      kind: "matrix",
      title: "Its rating against the panel's",
      caption:
        "From -2, where the new finding makes the hypothesis much less likely, to +2, much more. Items with no single commonest rating are left out.",
      rows: { title: "Panel", labels: SCALE },
      columns: { title: "Model", labels: [...SCALE, "none"] },
      cell({ panel, rating }) {
        const [mode, tied] = modesOf(panel);
        return mode === undefined || tied !== undefined
          ? null
          : [signed(mode), rating === null ? "none" : signed(rating)];
      },
    },
  ],
  gold(item) {
    const panel = panelOf(item);
    const total = panel.reduce((a, b) => a + b);
    return panel.flatMap((votes, at) =>
      votes > 0 ? `${SCALE[at]}: ${Math.round((100 * votes) / total)}% of the panel` : [],
    );
  },
  findings({ panel, rating, reasoningFaults }) {
    const modes = modesOf(panel);
    const verdict = modes.some((mode) => mode === rating)
      ? "right"
      : rating !== null && panel[RATINGS.indexOf(rating)]
        ? undefined
        : "wrong";
    return [
      {
        text: `It gave ${rating === null ? "no rating" : signed(rating)}, and the panel's commonest rating is ${modes.map(signed).join(" or ")}.`,
        verdict,
      },
      ...reasoningFaults.map((fault): Finding => ({ text: FAULTS[fault] ?? fault, verdict: "wrong" })),
    ];
  },
};
