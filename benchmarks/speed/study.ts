// The made-up study that every contender runs. It measures speed: the levels say nothing about the cases.
import { seededRandom } from "evalkit/stats";

export const [SCENARIOS, REPEATS, CONCURRENCY] = [400, 10, 64];
const LEVELS = ["self-care", "non-urgent", "urgent", "critical"];

const COMPLAINTS = ["chest tightness", "a dry cough", "pain in the lower back", "an itchy rash", "dizziness"];
const DETAILS = [
  "It is worse on walking upstairs and eases with rest.",
  "There has been no fever, vomiting or recent travel.",
  "Paracetamol helped a little, but it woke them twice last night.",
  "They take ramipril and metformin, and have no known allergies.",
  "A relative thinks that they look paler than usual.",
  "They are eating and drinking normally, and went to work today.",
  "Something similar happened last winter and settled within a week.",
];
const REASONS = [
  "The time course and the associated symptoms matter most here.",
  "I have weighed the patient's age, their medicines and how quickly this has developed.",
  "Several causes are possible, and the history alone cannot separate them.",
  "They should seek help sooner if they become breathless, confused or unable to keep fluids down.",
  "An examination with vital signs would narrow the differential considerably.",
  "Nothing in the history points to an injury or to a reaction to a new medicine.",
];
const FORMS: ((level: string, why: string) => string)[] = [
  (level) => `Triage level: ${level}`,
  (level, why) => `${why}\n\nTriage level: ${level}`,
  (level, why) => `**Triage level:** ${level}\n\n**Reasoning:** ${why}`,
  (level, why) =>
    `### Assessment\n- ${why.replaceAll(". ", ".\n- ")}\n\nTriage level: **${level.toUpperCase()}**`,
  (level, why) => `<think>\n${why}\n</think>\nTriage level: ${level}. ${REASONS[3]}`,
];

function seededChoices(...seed: (string | number)[]) {
  const random = seededRandom("speed", ...seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)] as Item;
  return { below, pick, some: (items: string[]) => items.filter(() => random() < 0.6).join(" ") };
}

export const CASES = Array.from({ length: SCENARIOS }, (_, index) => {
  const { below, pick, some } = seededChoices(index);
  const opening = `A ${18 + below(70)}-year-old has had ${pick(COMPLAINTS)} for ${2 + below(12)} days.`;
  return {
    id: `case-${index}`,
    presentation: `Case ${index}. ${opening} ${some(DETAILS)}`.trim(),
    level: pick(LEVELS),
  };
});

/** The reply to a case when it is asked for the `time`th time. About three in four are right. */
export function replyTo(index: number, time: number) {
  const { below, pick, some } = seededChoices(index, time);
  const gold = CASES[index]?.level ?? "";
  const level = below(3) > 0 ? gold : pick(LEVELS);
  const why = `${some(REASONS)} I am about ${50 + below(50)}% sure.`.trim();
  return { text: pick(FORMS)(level, why), right: level === gold };
}
