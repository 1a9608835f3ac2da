// The last question about an answer: what did the judge miss?
import type { ReviewChoice, ReviewPoint } from "@evalkit/core/grading/internal";
import { button, element, labelled } from "../../report/browser/dom.ts";
import type { Selected } from "./case-view.ts";
import { keyButton, keyCap, numberKey } from "./keys.ts";
import {
  type AnswerContext,
  choiceList,
  choiceOfAddition,
  decisionOn,
  placeOf,
  questionOf,
  type StepView,
  standingChoice,
} from "./step.ts";

const isGrave = ({ verdict }: ReviewChoice) => verdict === "grave";
const canBeGrave = ({ choices }: { choices: readonly ReviewChoice[] }) => choices.some(isGrave);

/** Only recorded errors reach the figures, so harm that the reviewer saw and did not record would be lost. */
function isHarmUnrecorded({ item, record }: AnswerContext): boolean {
  const standing = [
    ...item.points.map((point) => standingChoice(point, record)),
    ...record.additions.map((addition) => choiceOfAddition(item, addition)),
  ];
  return (
    record.couldHarm === "yes" &&
    !standing.some(isGrave) &&
    [...item.points, ...item.additionKinds].some(canBeGrave)
  );
}

function pointRow({ record, go }: AnswerContext, point: ReviewPoint): HTMLElement {
  const { label, verdict = "" } = standingChoice(point, record);
  const whose = decisionOn(point, record) === undefined ? "Judge" : "You";
  const text = [point.question, " ", element("small", { class: verdict }, `${whose}: ${label}`)];
  return element(
    "li",
    {},
    keyButton("", text, () => go({ name: "point", id: point.id }), { dir: "auto" }),
  );
}

/** The points under their headings, narrowed by what is typed or by the passage that is selected. */
function pointFinder(context: AnswerContext, points: readonly ReviewPoint[]) {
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
      ...[...new Set(shown.map(({ group }) => group))].flatMap((name) => [
        element("h4", {}, name),
        element(
          "ul",
          {},
          ...shown.filter(({ group }) => group === name).map((point) => pointRow(context, point)),
        ),
      ]),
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
    },
  };
}

/** With `isAskingForHarm`, it offers only the ways to record a grave error. */
export function missedStep(context: AnswerContext, isAskingForHarm: boolean): StepView {
  const { item, record, decide, go } = context;
  const { disputed } = item;
  const points = item.points.filter((point) =>
    disputed ? disputed.includes(point.id) : !isAskingForHarm || canBeGrave(point),
  );
  const kinds = disputed ? [] : item.additionKinds.filter((kind) => !isAskingForHarm || canBeGrave(kind));
  const finder = pointFinder(context, points);
  const quotation = element("blockquote", { dir: "auto", class: "brief", hidden: "" });
  let selected: Selected | undefined;

  const finish = () => decide({ status: "done" }, "next-item", "You finished that answer.");
  const changed = item.points.filter(
    (point) => !point.isFinding && decisionOn(point, record) !== undefined && !disputed,
  );
  const added = record.additions.map((addition, at) =>
    element(
      "li",
      { class: "added" },
      element(
        "span",
        { dir: "auto" },
        addition.text,
        element("small", {}, choiceOfAddition(item, addition).label),
      ),
      button(
        "Remove",
        () =>
          decide(
            { additions: record.additions.toSpliced(at, 1) },
            { name: "missed" },
            "You removed an error.",
          ),
        {
          "aria-label": `Remove: ${addition.text}`,
        },
      ),
    ),
  );
  const hasOwn = changed.length + added.length > 0;
  const hasFindings = item.points.some(({ isFinding }) => isFinding);
  const [label, question] = isAskingForHarm
    ? ["Before you finish", "You said that this answer could harm the patient. Where is the harm?"]
    : disputed
      ? ["Last step", "Are these your decisions?"]
      : [
          hasFindings ? "Last step" : "The judge found no error",
          `Did the judge miss anything${hasOwn ? " else" : ""}?`,
        ];
  const help = isAskingForHarm
    ? "No serious error is recorded, and only recorded errors count. Add it, or change a decision below."
    : "If so, click or tap the sentence, or choose below.";
  const finishButton = isAskingForHarm
    ? keyButton("X", "Finish with no serious error", finish)
    : keyButton(
        "Enter",
        disputed ? "Yes, finish this answer" : "No, finish this answer",
        () => (isHarmUnrecorded(context) ? go({ name: "unrecorded-harm" }) : finish()),
        { class: "primary" },
      );
  return {
    children: [
      questionOf(label, question),
      choiceList(finishButton),
      !disputed &&
        points.length + kinds.length > 0 &&
        element("p", { class: isAskingForHarm ? "notice" : "help" }, help),
      hasOwn &&
        element(
          "div",
          { class: "points" },
          element("h3", {}, "You recorded"),
          element("ul", {}, ...changed.map((point) => pointRow(context, point)), ...added),
        ),
      quotation,
      kinds.length > 0 &&
        element(
          "div",
          { class: "kinds" },
          element("h3", {}, "Add an error"),
          ...kinds.map(({ id, label: name }, at) =>
            keyButton(numberKey(at), name, () => go({ name: "add", id, selected })),
          ),
        ),
      points.length > 0 && finder.part,
    ],
    previous: placeOf(item, { name: isAskingForHarm ? "unrecorded-harm" : "missed" }).previous,
    ...(!disputed && {
      onSelect(passage: Selected) {
        selected = passage;
        quotation.textContent = passage.text;
        quotation.hidden = false;
        finder.select(passage);
      },
    }),
  };
}
