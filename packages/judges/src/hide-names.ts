import { escapeRegExp } from "@evalkit/core/util/internal";

const ASSISTANTS = [
  "chat ?gpt",
  "gpt-?\\d[\\w.-]*",
  "openai",
  "anthropic",
  "gemini",
  "(?:med)?gemma",
  "med-?palm",
  "llama",
  "mistral",
  "mixtral",
  "qwen",
  "deepseek",
  "grok",
  "copilot",
  "smollm",
].join("|");
/** Claude syndrome and Claude Bernard-Horner syndrome are diagnoses. */
const NOT_A_DIAGNOSIS = "(?!(?:['’]s)? syndrome|[ -]bernard)";
/** Matches the " 3.5 Sonnet" of "Claude 3.5 Sonnet". */
const CLAUDE_VARIANT = "(?:[ -][\\d.]+)?[ -](?:opus|sonnet|haiku)";
const CLAUDE = `claude${NOT_A_DIAGNOSIS}(?:${CLAUDE_VARIANT})?`;
/** Matches the "3.1-70b" of "llama3.1-70b". */
const VERSION = "[\\d.]*(?:-\\d[\\w.-]*)?";
const KNOWN_NAME = `(?:${ASSISTANTS}|${CLAUDE})${VERSION}`;

const looksLikeModelId = (name: string) => name.length >= 5 && /[\d:_/-]/.test(name) && /[a-z]/i.test(name);

/**
 * Returns a function that hides from a judge which model wrote a text. It replaces the names of well-known
 * assistants and the run's own model names. A model name that is a plain word, such as "physicians", is kept,
 * because the text may use it in its ordinary meaning.
 */
export function nameHider(names: readonly string[]): (text: string) => string {
  const own = names
    .filter(looksLikeModelId)
    .sort((a, b) => b.length - a.length)
    .map(escapeRegExp);
  const anyName = [...own, KNOWN_NAME].join("|");
  // A match is a whole word, and leaves the full stop at the end of a sentence alone.
  const pattern = new RegExp(`(?<!\\w)(?:${anyName})(?<!\\.)(?!\\w)`, "gi");
  return (text) => text.replace(pattern, "[model]");
}
