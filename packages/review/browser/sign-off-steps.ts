// Approving or disputing a scenario's gold answer.
import { element, labelled } from "../../report/browser/dom.ts";
import type { SavedScenario } from "../src/saved-file.ts";
import { keyButton } from "./keys.ts";
import { choiceList, questionOf, type StepContext, type StepView } from "./step.ts";

export const signOffStep = ({ record, decide, go }: StepContext<SavedScenario>): StepView => ({
  children: [
    questionOf("Sign-off", "Is the gold answer right for this case?"),
    element(
      "p",
      { class: "help" },
      "Models are marked against the gold answer. To leave only a note, write a comment and skip the case.",
    ),
    choiceList(
      keyButton(
        "A",
        [
          element("b", {}, "Approve"),
          " ",
          element("small", {}, "The case is sound, and its gold answer is right"),
        ],
        () => decide({ status: "approved" }, "next-item", "You approved that case."),
        { "aria-pressed": String(record.status === "approved") },
      ),
      keyButton(
        "D",
        [element("b", {}, "Dispute"), " ", element("small", {}, "Something is wrong, and I will say what")],
        () => go({ name: "dispute" }),
        { "aria-pressed": String(record.status === "disputed") },
      ),
    ),
  ],
});

/** `comment` is the item's comment box. */
export function disputeStep({ decide }: StepContext<SavedScenario>, comment: HTMLTextAreaElement): StepView {
  const problem = element("p", { class: "problem", role: "alert" });
  function dispute(): void {
    if (comment.value.trim()) decide({ status: "disputed" }, "next-item", "You disputed that case.");
    else {
      problem.textContent = "First say what is wrong, so that the case can be corrected.";
      comment.focus();
    }
  }
  comment.dataset.focus = "";
  return {
    children: [
      questionOf("Dispute", "What is wrong with this case?"),
      labelled("What is wrong, and what would be right?", comment),
      problem,
      choiceList(keyButton("Enter", "Dispute this case", dispute, { class: "primary" })),
    ],
    previous: { name: "sign-off" },
  };
}
