import type { Figures, Finding } from "@evalkit/core";
import { type DdxObservation, GAIN, isCriticalMiss } from "./metrics.ts";
import type { DdxScenario } from "./scenario.ts";

const PLACES = ["first", "2nd or 3rd", "lower", "not listed"] as const;
const DANGERS = ["none left off", "another left off", "the final one left off"] as const;

const placeOf = ({ answer }: DdxObservation) => answer.findIndex(({ gain }) => gain === GAIN.final) + 1;
const wrong = (text: string): Finding => ({ text, verdict: "wrong" });

function finalDiagnosisFinding(trial: DdxObservation): Finding {
  const place = placeOf(trial);
  if (isCriticalMiss(trial))
    return {
      text: `It did not list the final diagnosis, ${trial.gold}, which must not be missed.`,
      verdict: "grave",
    };
  if (place === 0) return wrong(`It did not list the final diagnosis, ${trial.gold}.`);
  return {
    text: `The final diagnosis is number ${place} on its list.`,
    quotation: trial.answer[place - 1]?.diagnosis,
    verdict: "right",
  };
}

export const figures: Figures<DdxScenario, DdxObservation> = {
  title: "Differential diagnosis",
  metrics: {
    ranking_quality: [
      "Quality of the list",
      "Whether the right and the plausible diagnoses stand near the top.",
    ],
    reciprocal_rank: [
      "Place of the diagnosis",
      "1 if the final diagnosis is first, a half if second, and 0 if absent.",
    ],
    info_gathering: ["Work-up", "The share of the must-ask facts and findings that it asked for."],
    uncertainty_handling: [
      "Handling of doubt",
      "Whether its probabilities fit the truth, without being sure too early.",
    ],
    ndcg_at_10: ["Order of the top ten", "NDCG: 1 is the ideal order of the gold diagnoses."],
    mrr: [
      "First plausible diagnosis",
      "One over the place of the first diagnosis that is at least plausible.",
    ],
    top3_accuracy: ["Right within three", "Cases with the final diagnosis among the first three."],
    cant_miss_recall: [
      "Can't-miss diagnoses listed",
      "The share of the dangerous possibilities that are on its list.",
    ],
    critical_miss: [
      "Missed dangerous diagnoses",
      "Of the patients whose final diagnosis must not be missed, the share for whom it is not on the list.",
    ],
  },
  answerForm: "a numbered list of diagnoses, after the line “Final differential:”",
  pictures: [
    {
      kind: "matrix",
      title: "Where the right diagnosis stood",
      caption:
        "▲ marks answers that left off the final diagnosis, where that must not be missed. ◆ marks those that left off another such diagnosis.",
      rows: { title: "Can't-miss", labels: DANGERS },
      columns: { title: "Place", labels: PLACES },
      cell(trial) {
        const place = placeOf(trial);
        return [
          DANGERS[isCriticalMiss(trial) ? 2 : trial.cantMissOmitted.length > 0 ? 1 : 0],
          PLACES[place === 0 ? 3 : place === 1 ? 0 : place <= 3 ? 1 : 2],
        ];
      },
      shareOf: "all",
      grave: [...PLACES.map((place) => [DANGERS[1], place] as const), [DANGERS[2], PLACES[3]]],
    },
  ],
  gold: ({ diagnosis, differential }) =>
    [{ ...diagnosis, grade: "final" }, ...differential].map(
      ({ name, grade, cantMiss }) => `${name} (${grade}${cantMiss ? ", must not be missed" : ""})`,
    ),
  findings(trial, { facts, findings }) {
    const final = finalDiagnosisFinding(trial);
    const others = trial.cantMissOmitted
      .filter((name) => name !== trial.gold)
      .map((name) => wrong(`It left off ${name}, which must not be missed.`));
    return [
      ...(final.verdict === "grave" ? [final, ...others] : [...others, final]),
      ...(trial.prematureClosure
        ? [wrong("It was nearly certain before it had asked for half of what it needed.")]
        : []),
      ...[...facts, ...findings].flatMap(({ id, answer }) =>
        trial.missed.includes(id) ? wrong(`Never asked: ${answer}`) : [],
      ),
    ];
  },
};
