// The two panes of text: the source beside the answer, or a case beside its gold answer.
import { type Child, element } from "../../report/browser/dom.ts";
import { marked, SPEAKERS, turnOf } from "../../report/browser/turns.ts";
import { passageFinder, type Span } from "../../report/src/find-passage.ts";
import type { AnswerItem, ScenarioItem } from "../src/page-data.ts";

export interface Quotations {
  readonly inAnswer?: string | undefined;
  readonly inSource?: string | undefined;
}
type Side = keyof Quotations;

/** A passage that the reviewer selected. */
export interface Selected {
  readonly side: Side;
  readonly text: string;
  isQuotedBy(quotations: Quotations): boolean;
}

const SHORT_GOLD = 300;

const paneOf = (name: string, ...children: readonly Child[]) =>
  element(
    "section",
    { class: "pane" },
    element("h2", {}, name),
    element("div", { class: "text", tabindex: "0", role: "group", "aria-label": name }, ...children),
  );

const goldList = (gold: readonly string[]) =>
  element("ul", {}, ...gold.map((line) => element("li", { dir: "auto" }, line)));

export const scenarioPanes = ({ parts, gold, labelledBy }: ScenarioItem) => [
  paneOf(
    "The case",
    ...parts.map(({ label, text }) => turnOf("", label, element("p", { dir: "auto" }, text), false)),
  ),
  paneOf(
    "The gold answer",
    element("div", { class: "gold-answer" }, goldList(gold)),
    element("p", { class: "help" }, labelledBy),
  ),
];

/** The place in `words` of one end of the selection. An end outside `words` counts as its nearest edge. */
function offsetIn(words: HTMLElement, node: Node, offset: number): number {
  const range = document.createRange();
  range.selectNodeContents(words);
  const where = range.comparePoint(node, offset);
  if (where === 0) range.setEnd(node, offset);
  return where < 0 ? 0 : range.toString().length;
}

function sentenceAt(text: string, at: number): Span {
  const ends = [...text.matchAll(/(?<!\b(?:Dr|Mr|Mrs|Ms|\d))[.!?]\s+|\n+/g)].map(
    (one) => one.index + one[0].length,
  );
  const [start, end] = [ends.findLast((one) => one <= at) ?? 0, ends.find((one) => one > at) ?? text.length];
  return [start, start + text.slice(start, end).trimEnd().length];
}

export function answerView(item: AnswerItem) {
  const blockOf = (side: Side, text: string) => ({
    ...{ side, text, find: passageFinder(text) },
    words: element("p", { dir: "auto" }, text),
  });
  const answer = blockOf("inAnswer", item.answer);
  const turns = item.source.map(({ role, text }) => ({ role, ...blockOf("inSource", text) }));
  // A quotation is looked for in the case before the instructions.
  const blocks = [
    answer,
    ...turns.toSorted((a, b) => Number(a.role === "system") - Number(b.role === "system")),
  ];
  const hasCase = turns.some(({ role }) => role !== "system");
  const panes = [
    paneOf(
      "What the model was given",
      item.gold.length > 0 &&
        element(
          "details",
          { class: "gold", ...(item.gold.join("").length < SHORT_GOLD && { open: "" }) },
          element("summary", {}, "Gold answer (what the case expects)"),
          goldList(item.gold),
        ),
      ...turns.map(({ role, words }) => turnOf(role, SPEAKERS[role], words, role === "system" && hasCase)),
    ),
    paneOf(
      "The model's answer",
      element(
        "div",
        { class: "turn" },
        item.answer ? answer.words : element("p", { class: "help" }, "The answer is empty."),
      ),
    ),
  ];

  function clear(): void {
    for (const { words, text } of blocks) if (words.firstElementChild) words.replaceChildren(text);
  }

  return {
    panes,
    /** Highlights the quotations and scrolls to them. Says of each whether it was found. */
    highlight(quotations: Quotations): Record<Side, boolean> {
      clear();
      const found = { inAnswer: false, inSource: false };
      for (const { side, text, find, words } of blocks) {
        const quotation = quotations[side];
        const spans = quotation && !found[side] ? find(quotation) : [];
        if (spans.length === 0) continue;
        found[side] = true;
        words.replaceChildren(...marked(text, spans));
        words.closest("details")?.setAttribute("open", "");
        const [mark, pane] = [words.querySelector("mark"), words.closest(".text")];
        if (mark && pane)
          pane.scrollTop +=
            mark.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 3;
      }
      return found;
    },
    /** Highlights and returns the text that is selected, or the sentence that was clicked or tapped. */
    takeSelection(): Selected | undefined {
      const selection = getSelection();
      const block = blocks.find(({ words }) => words.contains(selection?.anchorNode ?? null));
      if (!selection?.rangeCount || !block) return undefined;
      const range = selection.getRangeAt(0);
      const from = offsetIn(block.words, range.startContainer, range.startOffset);
      const to = offsetIn(block.words, range.endContainer, range.endOffset);
      const [start, end] = from === to ? sentenceAt(block.text, from) : [from, to];
      const text = block.text.slice(start, end).trim();
      if (!text) return undefined;
      clear();
      selection.removeAllRanges();
      block.words.replaceChildren(...marked(block.text, [[start, end]]));
      const isQuotedBy = (quotations: Quotations) =>
        block.find(quotations[block.side] ?? "").some(([first, last]) => first < end && last > start);
      return { side: block.side, text, isQuotedBy };
    },
  };
}
export type AnswerView = ReturnType<typeof answerView>;
