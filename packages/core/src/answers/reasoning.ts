const NAMES = "think|thinking|thought|thoughts|reasoning|scratchpad|seed:think";

/** The marks around reasoning: XML-like tags, and those of Mistral, Kimi, MedGemma, OpenThinker and Harmony. */
const OPENING = `<(?:${NAMES})>|\\[think\\]|◁think▷|<unused94>|<\\|begin_of_thought\\|>|<\\|channel\\|>analysis<\\|message\\|>`;
const CLOSING = `</(?:${NAMES})>|\\[/think\\]|◁/think▷|<unused95>|<\\|end_of_thought\\|>|<\\|channel\\|>final<\\|message\\|>`;
const MARK = new RegExp(`(${OPENING})|${CLOSING}`, "gi");

/**
 * Separates a reply from the reasoning inside it. A closing mark with no opening makes all before it
 * reasoning, since some chat templates write the opening themselves. An opening never closed was cut off.
 */
export function splitReasoning(reply: string): { text: string; reasoning: string } {
  let text = "";
  let reasoning = "";
  let inside = false;
  let from = 0;
  for (const mark of reply.matchAll(MARK)) {
    const before = reply.slice(from, mark.index);
    const opens = mark[1] !== undefined;
    if (inside) reasoning += before;
    else if (opens) text += before;
    else [reasoning, text] = [reasoning + text + before, ""];
    inside = opens;
    from = mark.index + mark[0].length;
  }
  if (inside) reasoning += reply.slice(from);
  else text += reply.slice(from);
  return { text: text.trim(), reasoning: reasoning.trim() };
}
