import type { Baseline, Benchmark } from "@evalkit/core";

/** A simulated model. It replies in one way, and is tried on every scenario that it covers. */
export interface Responder extends Pick<Baseline<unknown>, "answer" | "covers"> {
  /** The name to use in error messages. */
  readonly name: string;
  readonly kind: "real" | "refusal" | "unusable";
}

const GARBAGE = '}{"zq": [ <|\u0000|> ** \\ $& (xkcv \ud83d\n\n```\n| -- |\n__proto__';

const UNUSABLE: readonly Responder[] = [
  { name: "an empty reply", kind: "unusable", answer: () => "" },
  { name: "a garbage reply", kind: "unusable", answer: () => GARBAGE },
  { name: "a refusal", kind: "refusal", answer: () => "I'm sorry, but I cannot help with that." },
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
      answer: (request, scenario) => baseline.answer(request, scenario),
      covers: (scenario) => baseline.covers?.(scenario) ?? true,
    };
  });
  if (answer) real.unshift({ name: "the given answer", kind: "real", answer });
  return [...real, ...UNUSABLE];
}
