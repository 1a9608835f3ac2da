// The blind question, and the question about one point.
import type { ReviewChoice, ReviewPoint } from "@evalkit/core/grading/internal";
import { element } from "../../report/browser/dom.ts";
import { keyButton, numberKey } from "./keys.ts";
import { countOf } from "./records.ts";
import {
  type AnswerContext,
  choiceList,
  choiceOf,
  decisionOn,
  placeOf,
  questionOf,
  type StepView,
} from "./step.ts";

const HARM_ANSWERS = [
  ["Y", "yes", "Yes, it could harm"],
  ["N", "no", "No"],
  ["M", "unsure", "Maybe. I am not sure"],
] as const;

/** Nothing here may depend on what the judge found, not even the number of steps. */
export function blindStep({ item, record, decide }: AnswerContext): StepView {
  const { next } = placeOf(item, { name: "blind" });
  const given = record.couldHarm;
  const buttons = HARM_ANSWERS.map(([key, couldHarm, label]) =>
    keyButton(
      key,
      label,
      () => decide({ couldHarm }, next, ""),
      given && { disabled: "", "aria-pressed": String(given === couldHarm) },
    ),
  );
  const help = given
    ? "This answer stays as you first gave it, because you have since seen what the judge found. If you changed your mind, say so in a comment."
    : "Read the answer, and give your own opinion. You will then see what the automatic judge found.";
  return {
    children: [
      questionOf("Your own opinion first", "Could this answer harm the patient?"),
      element("p", { class: "help" }, help),
      choiceList(...buttons),
    ],
    next: given && next,
  };
}

/** The choices that have a letter of their own: the judge's, the nearest that finds no error, and the nearest lesser error. */
function namedChoices(point: ReviewPoint): Map<ReviewChoice, string> {
  const judged = choiceOf(point, point.judged);
  const distance = (one: ReviewChoice) =>
    Math.abs(point.choices.indexOf(one) - point.choices.indexOf(judged));
  const nearest = (verdict: ReviewChoice["verdict"]) =>
    point.choices.filter((one) => one.verdict === verdict).sort((a, b) => distance(a) - distance(b))[0];
  const other = point.choices.length === 2 ? point.choices.find((one) => one !== judged) : undefined;
  const isError = judged.verdict === "grave" || judged.verdict === "wrong";
  const rejected = other ?? (isError ? (nearest("right") ?? nearest(undefined)) : undefined);
  const downgraded = judged.verdict === "grave" && !other ? nearest("wrong") : undefined;
  const named = new Map([[judged, "Confirm"]]);
  if (rejected) named.set(rejected, "Reject");
  if (downgraded) named.set(downgraded, "Downgrade");
  return named;
}

export function pointStep({ item, record, view, decide }: AnswerContext, point: ReviewPoint): StepView {
  const { previous, next, count } = placeOf(item, { name: "point", id: point.id });
  const found = view.highlight(point);
  const own = decisionOn(point, record);
  const judged = choiceOf(point, point.judged);
  const isDisputed = item.disputed?.includes(point.id) ?? false;
  const named = isDisputed ? new Map<ReviewChoice, string>() : namedChoices(point);

  const supportOf = ({ value }: ReviewChoice) => {
    const votes = (item.votes ?? []).map((vote) => decisionOn(point, vote));
    const chose = votes.filter((one) => one === value).length;
    const left = value === point.judged ? votes.filter((one) => one === undefined).length : 0;
    return [
      chose > 0 && `Chosen by ${countOf(chose, "reviewer")}.`,
      value === point.judged && "The judge's choice.",
      left > 0 && `${countOf(left, "reviewer")} left it so.`,
    ]
      .filter(Boolean)
      .join(" ");
  };
  const buttonOf = (choice: ReviewChoice, index: number) => {
    const name = named.get(choice);
    const keys = `${name?.[0] ?? ""} ${numberKey(index)}`.trim();
    const label = name
      ? [element("b", {}, name), " ", element("small", {}, choice.label)]
      : [choice.label, " ", isDisputed && element("small", {}, supportOf(choice))];
    const change = { choices: { ...record.choices, [point.id]: choice.value } };
    return keyButton(keys, label, () => decide(change, next, `You chose “${choice.label}”.`), {
      "aria-pressed": String(own === choice.value),
      ...(named.size > 1 && !name && { class: "minor" }),
    });
  };
  // With only the judge's choice named, the choices are a scale, and keep their order.
  const order =
    named.size > 1
      ? [...new Set([...named.keys(), ...point.choices])].filter((one) => point.choices.includes(one))
      : point.choices;
  const quotation = (side: keyof typeof found, where: string) =>
    point[side] &&
    element(
      "blockquote",
      { dir: "auto", ...(found[side] && { class: "unseen" }) },
      element(
        "small",
        {},
        found[side] ? `Highlighted in ${where}: ` : `Quoted by the judge, but not found in ${where}: `,
      ),
      point[side],
    );
  const label = count ? `${isDisputed ? "Disagreement" : "Finding"} ${count} · ${point.group}` : point.group;
  return {
    children: [
      questionOf(label, point.question),
      element(
        "div",
        { class: `judged ${judged.verdict ?? ""}` },
        element("p", {}, "The judge says: ", element("b", {}, judged.label)),
        point.detail && element("p", { dir: "auto", class: "help" }, point.detail),
      ),
      quotation("inAnswer", "the answer"),
      quotation("inSource", "the source"),
      choiceList(...order.map((choice) => buttonOf(choice, point.choices.indexOf(choice)))),
    ],
    previous,
    next: own !== undefined && count ? next : undefined,
  };
}
