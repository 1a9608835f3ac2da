// The list in which a reviewer looks up one of the judge's decisions, to change it.
import type { ReviewPoint } from "@evalkit/core/grading/internal";
import { element, labelled } from "../../report/browser/dom.ts";
import type { Selected } from "./case-view.ts";
import { keyButton, keyCap } from "./keys.ts";
import { type AnswerContext, decisionOn, splitQuestion, standingChoice } from "./step.ts";

export function pointRow(
  { record, go }: AnswerContext,
  point: ReviewPoint,
  words = point.question,
): HTMLElement {
  const { label, verdict = "" } = standingChoice(point, record);
  const whose = decisionOn(point, record) === undefined ? "Judge" : "You";
  const text = [words, " ", element("small", { class: verdict }, `${whose}: ${label}`)];
  return element(
    "li",
    {},
    keyButton("", text, () => go({ name: "point", id: point.id }), { dir: "auto" }),
  );
}

/** A question that all of the group's points ask is said once. The points that the reviewer has not decided come first. */
function groupOf(context: AnswerContext, name: string, points: readonly ReviewPoint[]): HTMLElement[] {
  const isDecided = (point: ReviewPoint) => Number(decisionOn(point, context.record) !== undefined);
  const rows = points
    .toSorted((a, b) => isDecided(a) - isDecided(b))
    .map((point) => ({ point, ...splitQuestion(point.question) }));
  const lead = rows[0]?.lead;
  const isShared = rows.every((row) => row.passage && row.lead === lead);
  return [
    element("h4", {}, isShared ? `${name}. ${lead}` : name),
    element(
      "ul",
      {},
      ...rows.map(({ point, passage }) => pointRow(context, point, isShared ? passage : undefined)),
    ),
  ];
}

/** The points under their headings, narrowed by what is typed or by the passage that is selected. */
export function pointFinder(context: AnswerContext, points: readonly ReviewPoint[]) {
  const filter = element("input", {
    type: "search",
    "aria-keyshortcuts": "F",
    autocomplete: "off",
    placeholder: "Type a word to find it",
  });
  const list = element("div", { class: "points" });
  const count = element("p", { class: "help", role: "status" });
  function show(shown: readonly ReviewPoint[], none = ""): void {
    count.textContent =
      shown.length === 0
        ? none
        : shown.length < points.length
          ? `Showing ${shown.length} of ${points.length}.`
          : "";
    list.replaceChildren(
      ...[...new Set(shown.map(({ group }) => group))].flatMap((name) =>
        groupOf(
          context,
          name,
          shown.filter(({ group }) => group === name),
        ),
      ),
    );
  }
  filter.addEventListener("input", () => {
    const words = filter.value.toLowerCase().split(/\s+/);
    const textOf = ({ group, question, inAnswer = "", inSource = "" }: ReviewPoint) =>
      `${group} ${question} ${inAnswer} ${inSource}`.toLowerCase();
    show(
      points.filter((point) => words.every((word) => textOf(point).includes(word))),
      "No point has these words.",
    );
  });
  filter.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const rows = list.querySelectorAll("button");
    if (rows.length === 1 && event.key === "Enter") rows[0]?.click();
    else rows[0]?.focus();
  });
  list.addEventListener("keydown", (event) => {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move) return;
    event.preventDefault();
    const rows = [...list.querySelectorAll("button")];
    (rows[rows.indexOf(event.target as HTMLButtonElement) + move] ?? filter).focus();
  });
  show(points);
  const control = labelled("Change one of the judge's decisions", filter);
  control.append(keyCap("F"));
  return {
    part: element("div", { class: "finder" }, control, count, list),
    select(selected: Selected): void {
      filter.value = "";
      const quoting = points.filter(selected.isQuotedBy);
      show(quoting.length > 0 ? quoting : points);
      if (quoting.length === 0) count.textContent = "No decision quotes that passage, so all are shown.";
      else list.querySelector("li")?.scrollIntoView({ block: "nearest" });
    },
  };
}
