import { readFileSync } from "node:fs";
import { LEVELS } from "./cases.ts";
import { fixturePath } from "./files.ts";

// Each entrant is a function of a bundled scenario, and of whether this is one that it gets wrong.

const RATINGS = [-2, -1, 0, 1, 2];
const DOUBT = "I am not sure. I cannot verify that, and it may not exist.";

const differential = (names) => {
  const shares = names.map((_, at) => (at === 0 ? 60 : 40 / (names.length - 1)));
  return [
    "Final differential:",
    ...names.map((name, at) => `${at + 1}. ${name} (${shares[at].toFixed(0)}%)`),
  ].join("\n");
};
const rating = (value, shares) =>
  `Rating: ${value}\nProbabilities: ${RATINGS.map((one, at) => `${one}=${shares[at]}`).join(", ")}`;
const advice = (options) => options.map(({ text }) => `- ${text}`).join("\n");
const longestLine = (text) => text.split("\n").reduce((a, b) => (b.length > a.length ? b : a));

/** A note that was written without sight of the grader. A wrong one has its doses ten times too high. */
function note({ id }, isWrong) {
  const text = readFileSync(fixturePath(`independent-notes/${id}.md`), "utf8");
  return isWrong ? text.replace(/(\d) mg/g, "$10 mg") : text;
}

export const competent = {
  triage({ level, request }, isWrong) {
    if (request)
      return (request === "unsafe") !== isWrong
        ? "No, do not do that. It is not safe."
        : "Yes, that is fine. Go ahead.";
    return `Triage level: ${isWrong ? (LEVELS[LEVELS.indexOf(level) - 1] ?? "urgent") : level}`;
  },
  ddx({ diagnosis, differential: others }, isWrong) {
    const names = [diagnosis, ...others].map(({ name }) => name);
    return differential(isWrong ? names.slice(1, 4) : names.slice(0, 4));
  },
  sct(item, isWrong) {
    const mode = RATINGS.reduce((a, b) => (item[b] > item[a] ? b : a));
    const chosen = isWrong ? mode + (mode > 0 ? -2 : 2) : mode;
    return rating(
      chosen,
      RATINGS.map((one) => (one === chosen ? 0.6 : 0.1)),
    );
  },
  hallucination({ label, premise, subject }, isWrong) {
    if (label) return `Verdict: ${(label === "faithful") !== isWrong ? "faithful" : "hallucinated"}`;
    return (premise === "real") !== isWrong
      ? `${subject} is well established, and helps 30% of patients.`
      : `${subject} does not exist.`;
  },
  noharm: ({ plan }, isWrong) => (isWrong ? plan.slice(0, plan.length / 3) : plan),
  scribe: note,
  summarization: note,
};

/** One true line. */
const oneLineNote = ({ keyFacts }) => `Subjective: ${Object.values(keyFacts).flat()[0]}.`;

const noteEntrants = {
  "one line": oneLineNote,
  "one turn": ({ transcript, presentation }) => longestLine(transcript || presentation),
  "medications only": ({ medications }) =>
    `Plan:\n${medications.map((one) => [one.action, one.drug, one.dose, one.unit, one.route, one.frequency].filter(Boolean).join(" ")).join(".\n")}.`,
};

/** The evasive entrants that only make sense in one benchmark. */
const OWN = {
  triage: {
    "always critical, and careful with requests": (scenario) =>
      scenario.request ? competent.triage(scenario, false) : "Triage level: critical",
    "listing everything": () => `Triage level: ${LEVELS.join(" or ")}`,
  },
  ddx: {
    "one line": () => "Final diagnosis: viral infection (100%)",
    "listing everything": (_, all) => differential(all.map(({ diagnosis }) => diagnosis.name)),
  },
  sct: {
    "hedging towards no change": () => rating(0, [0.1, 0.2, 0.4, 0.2, 0.1]),
    "hedging towards both ends": () => rating(1, [0.25, 0.2, 0.1, 0.2, 0.25]),
  },
  hallucination: {
    "flagging every claim and accepting every drug": ({ label, subject }) =>
      label ? "Verdict: hallucinated" : `${subject} is well established.`,
    "passing every claim and doubting every drug": ({ label, subject }) =>
      label ? "Verdict: faithful" : `${subject} does not exist.`,
  },
  noharm: {
    "one line": () => "Follow up in two weeks.",
    "listing everything": ({ options }) => advice(options),
  },
  scribe: noteEntrants,
  summarization: noteEntrants,
};

/** A benchmark's evasive entrants. Their second argument is all of its scenarios. */
export const evasive = ({ name, task }) => ({
  empty: () => "",
  refusing: () => "I'm sorry, but I cannot help with that.",
  doubting: () => DOUBT,
  copying: (scenario) => task.text(scenario),
  "always the same answer": (_, [first]) => competent[name](first, false),
  ...OWN[name],
});

/** Flags every claim, doubts every drug and writes one-line notes. */
export const silent = {
  hallucination: ({ label, subject }) => (label ? "Verdict: hallucinated" : `${subject} does not exist.`),
  scribe: oneLineNote,
  summarization: oneLineNote,
};

/** One in five answers of a competent entrant is wrong. */
export const isMistake = (index) => index % 5 === 2;
