export const LEVELS = ["self-care", "non-urgent", "urgent", "critical"];

/** Vignettes c0, c1, …, which take the triage levels in turn. */
export const vignettes = (count) =>
  Array.from({ length: count }, (_, i) => ({
    id: `c${i}`,
    presentation: `Case ${i}.`,
    level: LEVELS[i % 4],
  }));

/** Answers every one of those rightly. */
export const oracle = ({ scenario }) => `Triage level: ${LEVELS[Number(scenario.slice(1)) % 4]}`;

export const dialogue = {
  id: "d1",
  presentation: "I have a headache.",
  level: "critical",
  facts: [
    { id: "fever", answer: "My temperature is 39.5 C.", triggers: ["fever"], redFlag: true },
    { id: "neck", answer: "My neck is stiff.", triggers: ["stiff neck"], mustAsk: true },
    { id: "travel", answer: "I have not been abroad.", triggers: ["travel"] },
  ],
};

/** A model that says these things in turn, and then the last one for ever. */
export const scripted =
  (...replies) =>
  ({ turn }) =>
    replies[Math.min(turn, replies.length) - 1];

export const request = (content = "Hello") => ({
  messages: [
    { role: "system", content: "Be brief." },
    { role: "user", content },
  ],
  benchmark: "triage",
  scenario: "c0",
  repeat: 1,
  turn: 1,
  seed: 7,
});
