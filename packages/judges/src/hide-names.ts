import { escapeRegExp } from "@evalkit/core/util/internal";

const ASSISTANTS =
  "chat ?gpt|gpt-?\\d[\\w.-]*|openai|anthropic|gemini|(?:med)?gemma|med-?palm|llama|mistral|mixtral|qwen|deepseek|grok|copilot|smollm";
/** Claude syndrome and Claude Bernard-Horner syndrome are diagnoses. */
const CLAUDE = "claude(?!(?:['’]s)? syndrome|[ -]bernard)(?:(?:[ -][\\d.]+)?[ -](?:opus|sonnet|haiku))?";

/**
 * Takes out what would tell a judge whose answer it reads: the names of well-known assistants, and the run's own
 * names for its models. A name that is a plain word, such as "physicians", stays, since the text may need it.
 */
export function nameHider(names: readonly string[]): (text: string) => string {
  const own = names
    .filter((name) => name.length >= 5 && /[\d:_/-]/.test(name) && /[a-z]/i.test(name))
    .sort((a, b) => b.length - a.length)
    .map(escapeRegExp);
  const pattern = new RegExp(
    `(?<!\\w)(?:${[...own, `(?:${ASSISTANTS}|${CLAUDE})[\\d.]*(?:-\\d[\\w.-]*)?`].join("|")})(?<!\\.)(?!\\w)`,
    "gi",
  );
  return (text) => text.replace(pattern, "[model]");
}
