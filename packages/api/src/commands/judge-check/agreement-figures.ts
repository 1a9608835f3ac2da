import { type Choice, EvalkitError } from "@evalkit/core";
import { redact } from "@evalkit/core/calls/internal";
import { DEFAULT_ANALYSIS } from "@evalkit/core/config/internal";
import { describeError } from "@evalkit/core/util/internal";
import {
  agreementScores,
  disagreement,
  type LabelledItem,
  type LabelQuestion,
} from "@evalkit/judges/internal";
import { type Estimate, leaderboard } from "@evalkit/robustness/internal";

const MOST_DISAGREEMENTS = 10;

export interface Answered extends LabelledItem {
  readonly asked: LabelQuestion;
  readonly question: string;
  readonly choices: readonly Choice[];
  readonly error?: unknown;
}

export interface KindCheck {
  readonly name: string;
  readonly items: number;
  /** Items that the judge declined or failed on. They are in no figure of the judge's. */
  readonly declined: number;
  readonly failed: number;
  readonly error?: string;
  /** The judge against each person, and each person against each other. Null with no such pair. */
  readonly judge: Readonly<Record<string, Estimate>> | null;
  readonly people: Readonly<Record<string, Estimate>> | null;
  readonly disagreements: readonly {
    item: string;
    question: string;
    judge: Choice | undefined;
    people: readonly Choice[];
    data: object;
  }[];
}

export function measure(items: readonly Answered[]): KindCheck {
  const { choices = [], asked } = items[0] ?? {};
  const figures = (side: "judge" | "people") => {
    const benchmark = agreementScores(side, items, choices);
    const table = { models: [{ name: side, baseline: false }], benchmarks: [benchmark] };
    const [own] = benchmark.scenarios.length > 0 ? leaderboard(table, DEFAULT_ANALYSIS).models : [];
    return own?.benchmarks[benchmark.name]?.metrics ?? null;
  };
  const failed = items.filter(({ error }) => error && !EvalkitError.is(error, "declined"));
  const worst = items
    .filter((item) => disagreement(item, choices) > 0)
    .sort((a, b) => disagreement(b, choices) - disagreement(a, choices));
  return {
    name: asked?.question.name ?? "questions",
    items: items.length,
    declined: items.filter(({ error }) => EvalkitError.is(error, "declined")).length,
    failed: failed.length,
    error: failed[0] && redact(describeError(failed[0].error)),
    judge: figures("judge"),
    people: figures("people"),
    disagreements: worst.slice(0, MOST_DISAGREEMENTS).map(({ id, question, judge, people, asked: own }) => ({
      item: id,
      question,
      judge,
      people,
      data: own.question.data ?? {},
    })),
  };
}
