// Adding an error that no point covers, and deciding on the errors that other reviewers added.
import type { Addition, AdditionKind, ReviewChoice } from "@evalkit/core/grading/internal";
import { element, labelled } from "../../report/browser/dom.ts";
import type { Selected } from "./case-view.ts";
import { keyButton, numberKey } from "./keys.ts";
import {
  type AnswerContext,
  choiceList,
  choiceOf,
  placeOf,
  questionOf,
  type Step,
  type StepView,
} from "./step.ts";

export const MAX_TEXT_LENGTH = 2000;
const MAX_QUOTED_LENGTH = 500;

export function addStep(
  { item, record, view, decide }: AnswerContext,
  kind: AdditionKind,
  first?: Selected,
): StepView {
  const back: Step = item.disputed?.includes(kind.id)
    ? { name: "disputed-kind", id: kind.id }
    : { name: "missed" };
  const quotation = element("blockquote", { dir: "auto", class: "brief" });
  const words = element("input", {
    type: "text",
    maxlength: String(MAX_TEXT_LENGTH - MAX_QUOTED_LENGTH - 3),
    autocomplete: "off",
    dir: "auto",
  });
  const problem = element("p", { class: "problem", role: "alert" });
  const onSelect = (selected?: Selected) => {
    quotation.textContent = selected?.text.slice(0, MAX_QUOTED_LENGTH) ?? "";
    quotation.hidden = !selected;
  };
  onSelect(first);
  if (first) view.highlight({ [first.side]: first.text });
  else words.dataset.focus = "";

  function add({ value }: ReviewChoice): void {
    const text = `${quotation.textContent && `“${quotation.textContent}”`} ${words.value.trim()}`.trim();
    if (text) {
      const additions = [...record.additions, { kind: kind.id, choice: value, text }];
      decide({ additions }, back, `You added “${kind.label}”.`);
    } else {
      problem.textContent = "First say what is wrong, or select the sentence.";
      words.focus();
    }
  }
  const choices = choiceList(
    ...kind.choices.map((choice, at) =>
      keyButton(numberKey(at), kind.choices.length > 1 ? choice.label : `Add: ${choice.label}`, () =>
        add(choice),
      ),
    ),
  );
  words.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    const [only, another] = kind.choices;
    if (only && !another) add(only);
    else choices.focus();
  });
  choices.tabIndex = -1;
  return {
    children: [
      questionOf("Add an error", kind.label),
      quotation,
      labelled(
        first ? "Your own words, if you wish" : "Say what is wrong and press Enter, or select the sentence",
        words,
      ),
      problem,
      kind.choices.length > 1 && element("h3", {}, "How serious is it?"),
      choices,
    ],
    previous: back,
    onSelect,
  };
}

const isSame = (a: Addition, b: Addition) => a.kind === b.kind && a.choice === b.choice && a.text === b.text;

export function disputedKindStep({ item, record, decide, go }: AnswerContext, kind: AdditionKind): StepView {
  const step: Step = { name: "disputed-kind", id: kind.id };
  const { previous, next, count } = placeOf(item, step);
  const votes = (item.votes ?? []).map(({ additions }) => additions.filter((one) => one.kind === kind.id));
  const own = record.additions.filter((one) => one.kind === kind.id);
  const offered = [...votes.flat(), ...own].filter(
    (one, at, all) => all.findIndex((other) => isSame(one, other)) === at,
  );
  const toggles = offered.map((addition, at) => {
    const stands = own.some((one) => isSame(one, addition));
    const additions = stands
      ? record.additions.filter((one) => !isSame(one, addition))
      : [...record.additions, addition];
    return keyButton(
      numberKey(at),
      [addition.text, " ", element("small", {}, choiceOf(kind, addition.choice).label)],
      () => decide({ additions }, step, stands ? "That error no longer stands." : "That error stands."),
      { "aria-pressed": String(stands) },
    );
  });
  const adders = votes.filter((one) => one.length > 0).length;
  return {
    children: [
      questionOf(`Disagreement ${count} · ${kind.label}`, "Which of these errors stand?"),
      element(
        "p",
        { class: "help" },
        `${adders} of ${votes.length} reviewers added an error of this kind. Choose each real error once, even if two reviewers describe it.`,
      ),
      choiceList(
        ...toggles,
        keyButton("A", "Add one in my own words", () => go({ name: "add", id: kind.id }), { class: "minor" }),
        keyButton(
          "Enter",
          own.length === 0 ? "None stands" : `Go on with the ${own.length} chosen`,
          () => go(next),
          { class: "primary" },
        ),
      ),
    ],
    previous,
  };
}
