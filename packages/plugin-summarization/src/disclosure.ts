import { type Fact, historyTaken, terms } from "@evalkit/clinical";
import type { Transcript } from "@evalkit/core";
import { recordOf, type SummarizationScenario } from "./scenario.ts";

const keysOf = (texts: readonly string[]) =>
  texts.flatMap((text) => terms(text).flatMap(({ key, kind }) => (kind === "weak" ? [] : key)));
const wordsOf = (facts: readonly Fact[]) => facts.flatMap(({ answer, triggers }) => [answer, ...triggers]);

/**
 * What the patient disclosed in an interview. The note may use only this, and not the model's own questions. Undefined
 * for a recorded note, which was written from the whole exported scenario.
 */
export function disclosureOf({ presentation, facts, chart }: SummarizationScenario, transcript: Transcript) {
  if (presentation === undefined || transcript.replies[0]?.final) return undefined;
  const { missed } = historyTaken(
    facts.map((fact) => ({ ...fact, mustAsk: true })),
    transcript,
  );
  const told = facts.filter(({ id }) => !missed.includes(id));
  const heard = new Set(keysOf([presentation, ...wordsOf(told)]));
  const hidden = new Set(keysOf(wordsOf(facts.filter(({ id }) => missed.includes(id)))));
  return {
    source: recordOf(chart, [presentation, ...told.map(({ answer }) => answer)]),
    undisclosed: missed,
    // `heard` leaves out the chart, because a chart that mentions fever does not disclose that the patient has none.
    // `source` has the chart's own text.
    isHidden: (statement: string) => keysOf([statement]).some((key) => hidden.has(key) && !heard.has(key)),
  };
}
