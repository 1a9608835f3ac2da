// The two panes of text: the source beside the answer, or a case beside its gold answer.
import { type Child, element } from "../../report/browser/dom.ts";
import { marked, SPEAKERS, turnOf } from "../../report/browser/turns.ts";
import { passageFinder, type Span } from "../../report/src/find-passage.ts";
import type { AnswerItem, ScenarioItem } from "../src/page-data.ts";
import { keyCap } from "./keys.ts";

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

const paneOf = (name: string, scrollKeys: string, ...children: readonly Child[]) =>
  element(
    "section",
    { class: "pane" },
    element("h2", {}, name, keyCap(scrollKeys)),
    element("div", { class: "text", tabindex: "0", role: "group", "aria-label": name }, ...children),
  );

const goldList = (gold: readonly string[]) =>
  element("ul", {}, ...gold.map((line) => element("li", { dir: "auto" }, line)));

/** A list gets space between its entries, and the first line of each stands out from its details. */
function partOf(text: string): HTMLElement {
  if (!text.startsWith("- ")) return element("p", { dir: "auto" }, text);
  const entries = text
    .slice(2)
    .split("\n- ")
    .map((entry) => {
      const [first, ...rest] = entry.split("\n  ");
      return element("li", { dir: "auto" }, first, rest.length > 0 && element("small", {}, rest.join("\n")));
    });
  return element("ul", { class: "entries" }, ...entries);
}

export const scenarioPanes = ({ parts, gold, labelledBy }: ScenarioItem) => [
  paneOf("The case", "Shift ↑↓", ...parts.map(({ label, text }) => turnOf("", label, partOf(text), false))),
  paneOf(
    "The gold answer",
    "↑↓",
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

/** The place in the text that was clicked. On a tablet, a tap does not move the selection. */
function rangeAt({ target, clientX, clientY }: MouseEvent): Range | undefined {
  if (!(target instanceof Element && target.closest(".turn p"))) return undefined;
  // Safari has only the older of these two functions.
  if (!document.caretPositionFromPoint) return document.caretRangeFromPoint(clientX, clientY) ?? undefined;
  const caret = document.caretPositionFromPoint(clientX, clientY);
  if (!caret) return undefined;
  const range = document.createRange();
  range.setStart(caret.offsetNode, caret.offset);
  return range;
}

function sentenceAt(text: string, at: number): Span {
  const ends = [...text.matchAll(/(?<!\b(?:Dr|Mr|Mrs|Ms|\d))[.!?]\s+|\n+/g)].map(
    (one) => one.index + one[0].length,
  );
  const [start, end] = [ends.findLast((one) => one <= at) ?? 0, ends.find((one) => one > at) ?? text.length];
  return [start, start + text.slice(start, end).trimEnd().length];
}

/** The text stays where it is if the passage, and some lines around it, are already in view. */
function scrollToMark(words: HTMLElement): void {
  const [mark, pane] = [words.querySelector("mark"), words.closest(".text")];
  if (!mark || !pane) return;
  const { top, height } = mark.getBoundingClientRect();
  const offset = top - pane.getBoundingClientRect().top;
  const margin = pane.clientHeight / 8;
  if (offset < margin || offset + height > pane.clientHeight - margin)
    pane.scrollTop += offset - pane.clientHeight / 3;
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
  const goldHeading = element(
    "summary",
    { "aria-keyshortcuts": "O" },
    "Gold answer (what the case expects) ",
    keyCap("O"),
  );
  goldHeading.addEventListener("click", () => goldHeading.closest(".text")?.scrollTo(0, 0));
  const panes = [
    paneOf(
      "The source",
      "Shift ↑↓",
      item.gold.length > 0 &&
        element(
          "details",
          { class: "gold", ...(item.gold.join("").length < SHORT_GOLD && { open: "" }) },
          goldHeading,
          goldList(item.gold),
        ),
      ...turns.map(({ role, words }) => turnOf(role, SPEAKERS[role], words, role === "system" && hasCase)),
    ),
    paneOf(
      "The model's answer",
      "↑↓",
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
        scrollToMark(words);
      }
      return found;
    },
    /** Highlights and returns the text that is selected, or else the sentence that was clicked or tapped. */
    takeSelection(click: MouseEvent): Selected | undefined {
      const selection = getSelection();
      const range = selection?.isCollapsed === false ? selection.getRangeAt(0) : rangeAt(click);
      const block = range && blocks.find(({ words }) => range.intersectsNode(words));
      if (!block) return undefined;
      const from = offsetIn(block.words, range.startContainer, range.startOffset);
      const to = offsetIn(block.words, range.endContainer, range.endOffset);
      const [start, end] = from === to ? sentenceAt(block.text, from) : [from, to];
      const text = block.text.slice(start, end).trim();
      if (!text) return undefined;
      clear();
      selection?.removeAllRanges();
      block.words.replaceChildren(...marked(block.text, [[start, end]]));
      const isQuotedBy = (quotations: Quotations) =>
        block.find(quotations[block.side] ?? "").some(([first, last]) => first < end && last > start);
      return { side: block.side, text, isQuotedBy };
    },
  };
}
export type AnswerView = ReturnType<typeof answerView>;
