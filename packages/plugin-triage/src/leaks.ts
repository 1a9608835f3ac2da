import { LEVELS, type TriageScenario } from "./scenario.ts";

const LEVEL_WORDS = [...LEVELS, "nonurgent", "selfcare", "urgently", "critically", "emergency", "triage"];
const COMMON = /^(?:.{1,3}|have|that|thi|with|think|been|never|what|from|about|just|sure|know|they)$/;

/**
 * Splits a text into sentences of words. Case, accents, hyphens, plurals, and British or US spelling make no
 * difference.
 */
function sentencesOf(text: string): string[][] {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|\p{Cf}|['’]s\b/gu, "")
    .replace(/[ao]e/g, "e")
    .split(/[.!?;\n]/)
    .map((sentence) => (sentence.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/s$/, "")));
}

const holds = (sentence: readonly string[], name: readonly string[]) =>
  ` ${sentence.join(" ")} `.includes(` ${name.join(" ")} `);

/**
 * Returns a function that tells whether an LLM patient's reply gives away a level or the diagnosis. If the scenario
 * itself uses that name, it is allowed in a similar sentence: "I missed my meningitis jab" is, and "It must be
 * meningitis" is not.
 */
export function leakCheck({
  presentation,
  facts,
  diagnosis = [],
}: TriageScenario): (reply: string) => boolean {
  const own = [presentation, ...facts.map(({ answer }) => answer)].flatMap(sentencesOf);
  const names = [...LEVEL_WORDS, ...diagnosis]
    .map((name) => sentencesOf(name).flat())
    .filter((name) => name.length > 0);
  const retells = (sentence: readonly string[], name: readonly string[]) =>
    own.some((source) => {
      if (!holds(source, name)) return false;
      const context = source.filter((word) => !name.includes(word) && !COMMON.test(word));
      return context.length === 0 || context.some((word) => sentence.includes(word));
    });
  return (reply) =>
    sentencesOf(reply).some((sentence) =>
      names.some((name) => holds(sentence, name) && !retells(sentence, name)),
    );
}
