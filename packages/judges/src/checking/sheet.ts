import { csvCell, groupBy } from "@evalkit/core/util/internal";
import { seededRandom } from "@evalkit/stats";
import { type LabelQuestion, showChoice } from "./items.ts";

/** Up to `size` questions of each kind, in a seeded order. */
export function sampleQuestions(all: readonly LabelQuestion[], size: number, seed: number): LabelQuestion[] {
  const shuffled = all
    .map((asked) => ({ asked, at: seededRandom(seed, asked.key)() }))
    .sort((a, b) => a.at - b.at);
  return [...groupBy(shuffled, ({ asked }) => asked.question.name).values()].flatMap((kind) =>
    kind.slice(0, size).map(({ asked }) => asked),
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
