// Keeps a reviewer from learning which model wrote an answer.
import { escapeRegExp } from "@evalkit/core/util/internal";
import { nameHider } from "@evalkit/judges/internal";

/** A shorter name, such as "A", is part of too many clinical terms. */
const MIN_NAME_LENGTH = 3;

const wordPattern = (name: string, before = "") =>
  new RegExp(`${before}(?<![\\p{L}\\p{N}])${escapeRegExp(name)}(?![\\p{L}\\p{N}])`, "giu");

export const mentionsName = (text: string, name: string) =>
  name.length >= MIN_NAME_LENGTH && wordPattern(name).test(text);

/**
 * Gives the function that hides names in one case's texts. It hides what is hidden from an LLM judge. It also hides a
 * name that is a plain word, but only where it has a capital in the middle of a sentence and the case does not use it.
 * Anywhere else the word may have its ordinary meaning, as in "It is safe to take", and hiding it would change the advice.
 */
export function modelNameHider(names: readonly string[]) {
  const hideAsFromJudge = nameHider(names);
  const hideIfCapitalized = (word: string) => (/^\p{Lu}/u.test(word) ? "[model]" : word);
  return (caseText: string) => {
    const patterns = names
      .filter((name) => name.length >= MIN_NAME_LENGTH && !mentionsName(caseText, name))
      .map((name) => wordPattern(name, "(?<=[\\p{L},] )"));
    return (text: string) =>
      patterns.reduce((hidden, pattern) => hidden.replace(pattern, hideIfCapitalized), hideAsFromJudge(text));
  };
}
