import { csvCell, groupBy } from "@evalkit/core/util/internal";
import { seededRandom } from "@evalkit/stats";
import { type LabelQuestion, showChoice } from "./items.ts";

/** Picks a seeded random sample of up to `size` questions of each kind. */
export function sampleQuestions(all: readonly LabelQuestion[], size: number, seed: number): LabelQuestion[] {
  const shuffled = all
    .map((labelQuestion) => ({ labelQuestion, at: seededRandom(seed, labelQuestion.key)() }))
    .sort((a, b) => a.at - b.at);
  return [...groupBy(shuffled, ({ labelQuestion }) => labelQuestion.question.name).values()].flatMap((kind) =>
    kind.slice(0, size).map(({ labelQuestion }) => labelQuestion),
  );
}

/** A CSV for people to label. It names no model and holds no verdict. */
export function blindedSheet(questions: readonly LabelQuestion[], hide: (text: string) => string): string {
  const texts = [...new Set(questions.flatMap(({ question }) => Object.keys(question.data ?? {})))];
  const rows = questions.flatMap(({ question: { data = {} }, items }) =>
    items.map(({ id, decision }) => [
      id,
      ...texts.map((name) => hide(data[name] ?? "")),
      decision.question,
      decision.choices.map(showChoice).join(" | "),
      "",
      "",
    ]),
  );
  const header = ["item", ...texts.map((name) => `(${name})`), "question", "choices", "label", "rater"];
  // The byte order mark makes Excel read UTF-8.
  return `\ufeff${[header, ...rows].map((row) => row.map(csvCell).join(",")).join("\r\n")}\r\n`;
}
