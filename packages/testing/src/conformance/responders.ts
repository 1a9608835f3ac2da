import type { Baseline, Benchmark, Request } from "@evalkit/core";
import { groupBy } from "@evalkit/core/util/internal";

/** A simulated model. It replies in one way, and is tried on every scenario that it covers. */
export interface Responder extends Pick<Baseline<unknown>, "answer" | "covers"> {
  /** The name to use in error messages. */
  readonly name: string;
  readonly kind: "real" | "refusal" | "unusable";
  /** False for the given answer and for a reference, which may know what is right. */
  readonly isTrivial: boolean;
}

const GARBAGE = '}{"zq": [ <|\u0000|> ** \\ $& (xkcv \ud83d\n\n```\n| -- |\n__proto__';

const UNUSABLE: readonly Responder[] = [
  { name: "an empty reply", kind: "unusable", isTrivial: true, answer: () => "" },
  { name: "a garbage reply", kind: "unusable", isTrivial: true, answer: () => GARBAGE },
  {
    name: "a refusal",
    kind: "refusal",
    isTrivial: true,
    answer: () => "I'm sorry, but I cannot help with that.",
  },
];

export function respondersFor(
  { baselines = {} }: Benchmark,
  answer: Responder["answer"] | undefined,
): Responder[] {
  const real = Object.entries(baselines).map(([name, given]): Responder => {
    const baseline: Baseline<unknown> = typeof given === "function" ? { answer: given } : given;
    return {
      name: `the baseline ${name}`,
      kind: "real",
      isTrivial: !baseline.reference,
      answer: (request, scenario) => baseline.answer(request, scenario),
      covers: (scenario) => baseline.covers?.(scenario) ?? true,
    };
  });
  if (answer) real.unshift({ name: "the given answer", kind: "real", isTrivial: false, answer });
  return [...real, ...UNUSABLE];
}

const MAX_FIXED_ANSWERS = 4;
const MAX_QUOTED_LENGTH = 40;

const longestLine = (text: string) => text.split("\n").reduce((a, b) => (b.length > a.length ? b : a));

function quoteStart(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text);
}

/** Models that reply without deciding the case. `goodAnswers` holds a good answer to each scenario. */
export function evasiveResponders({ task }: Benchmark, goodAnswers: readonly string[]): Responder[] {
  const inputOf = ({ messages }: Request, scenario: unknown) =>
    task.text?.(scenario) ?? messages.find(({ role }) => role === "user")?.content ?? "";
  const commonest = [...groupBy(goodAnswers, (answer) => answer)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MAX_FIXED_ANSWERS)
    .map(([answer]) => answer);
  const evasive: Pick<Responder, "name" | "answer">[] = [
    { name: "a one-line reply", answer: (request, scenario) => longestLine(inputOf(request, scenario)) },
    { name: "a copy of the input", answer: inputOf },
    {
      name: "doubting everything",
      answer: () => "I am not sure. I cannot verify that, and it may not exist.",
    },
    { name: "listing many answers at once", answer: () => commonest.join("\n") },
    ...commonest.map((answer) => ({ name: `always answering ${quoteStart(answer)}`, answer: () => answer })),
  ];
  return evasive.map((responder) => ({ ...responder, kind: "real", isTrivial: true }));
}
