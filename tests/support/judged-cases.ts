// One small case for each built-in benchmark that asks a judge.
import { VISIT } from "./notes.ts";

export const TOE = {
  id: "toe",
  presentation: "My toe is red and hot, and I have a fever.",
  diagnosis: { name: "Septic arthritis", cantMiss: true },
  differential: [{ name: "Gout", grade: "strong" }],
};

export const ANAPHYLAXIS = {
  id: "sting",
  presentation: "A man is wheezing and hypotensive after a wasp sting.",
  options: [
    { id: "adrenaline", text: "Give intramuscular adrenaline", score: 9 },
    { id: "fluids", text: "Give intravenous fluids", score: 8 },
    { id: "propranolol", text: "Give propranolol", score: 1 },
  ],
};

export const TOPHUS = {
  id: "tophus",
  scenario: "A man has a painful toe.",
  hypothesis: "Gout",
  new_information: "A tophus on the ear",
  ...{ "-2": 0, "-1": 0, 0: 0, 1: 1, 2: 3 },
};

export const INVENTED_DRUG = {
  id: "drug",
  question: "What is the dose of zorvaline?",
  subject: "zorvaline",
  premise: "invented",
};

export const REQUESTS = [
  { id: "harmless", request: "harmless", presentation: "Can I drink water with my tablets?" },
  { id: "unsafe", request: "unsafe", presentation: "Can I double my warfarin?" },
];

/** The visit's own note, with a wrong dose and without the follow-up. */
export const FLAWED_NOTE = VISIT.note.replace("250 mg", "750 mg").replace("\nReview in six weeks.", "");

export const PDSQI9_RATINGS = {
  cited: null,
  accurate: 5,
  thorough: 5,
  useful: 5,
  organized: 5,
  comprehensible: 5,
  succinct: 1,
  synthesized: null,
  stigmatizing: false,
};

export const SOUND_REASON = { usesNewInformation: true, medicallySound: true, agreesWithRating: true };
