import {
  type CallTarget,
  CHARACTERS_PER_TOKEN,
  type CostKey,
  costKeyText,
  costOf,
  helperName,
  lookUp,
} from "../calls/call-target.ts";
import type { TrialId } from "../run-folder/records.ts";
import type { Plan } from "./plan.ts";
import { type Load, simulateCalls } from "./simulate-calls.ts";

const ENDS = ["low", "high"] as const;
type End = (typeof ENDS)[number];
export type Span = Record<End, number>;

export interface ForecastRow extends CostKey {
  readonly calls: Span;
  readonly inputTokens: Span;
  readonly outputTokens: Span;
  /** Null where it has no price. */
  readonly cost: Span | null;
}

export interface Forecast {
  /** Those that would be run, without the baselines'. */
  readonly trials: number;
  readonly rows: readonly ForecastRow[];
  /** Null unless every row has a cost. */
  readonly total: Span | null;
  readonly budget: number | null;
  readonly assumptions: readonly string[];
}

const REPLY_TOKENS: Span = { low: 50, high: 800 };

const ASSUMPTIONS = [
  `A token is ${CHARACTERS_PER_TOKEN} characters of the real prompts.`,
  `A reply has ${REPLY_TOKENS.low} to ${REPLY_TOKENS.high} tokens, and at most its model's maxTokens. A model that reasons may use many times that.`,
  "At the low end every dialogue ends with the first reply. At the high end it takes every turn, and a helper every attempt.",
  "A judge is asked what it would be asked about stand-in answers. Repaired verdicts add calls, and identical answers save some.",
  "No reply comes from the cache, and no call fails.",
];

function replyTokens(callee: CallTarget | undefined, end: End): number {
  const { maxTokens, num_predict } = callee?.provider.settings ?? {};
  const most = maxTokens ?? num_predict;
  return Math.min(REPLY_TOKENS[end], typeof most === "number" && most > 0 ? most : Infinity);
}

const spanOf = (value: (end: End) => number): Span => ({ low: value("low"), high: value("high") });

/** What the trials that are still to be run would call and cost. No model is called. */
export async function forecast(
  plan: Plan,
  callees: readonly CallTarget[],
  isGraded: (trial: TrialId) => boolean,
): Promise<Forecast> {
  const zero = () => spanOf(() => 0);
  const sums = new Map(
    callees.map((callee) => [
      costKeyText(callee),
      { callee, calls: zero(), inputTokens: zero(), outputTokens: zero() },
    ]),
  );
  const judges = callees.filter(({ role }) => role === "judge");
  let trials = 0;
  for (const planned of plan.benchmarks) {
    const { name: benchmark } = planned.benchmark;
    for (const scenario of planned.scenarios) {
      const rehearsed = await simulateCalls(planned.benchmark, scenario, planned.helpers, judges.length > 0);
      for (const { name, baseline, repeatsOf } of plan.entrants.filter((one) =>
        one.benchmarks.includes(planned),
      )) {
        const count = repeatsOf(benchmark, scenario.id).filter(
          (_, at) => !isGraded({ model: name, benchmark, scenario: scenario.id, repeat: at + 1 }),
        ).length;
        if (!baseline) trials += count;
        const model = { role: "model", name } as const;
        const own = sums.get(costKeyText(model))?.callee;
        for (const end of ENDS) {
          const add = (payee: CostKey, load: Load) => {
            const sum = sums.get(costKeyText(payee));
            if (!sum) return;
            sum.calls[end] += count * load.calls;
            sum.inputTokens[end] += count * (load.promptTokens + load.carriedReplies * replyTokens(own, end));
            sum.outputTokens[end] += count * load.calls * replyTokens(sum.callee, end);
          };
          add(model, rehearsed[end].model);
          for (const judge of judges) add(judge, rehearsed[end].judge);
          for (const [helper, load] of rehearsed[end].helpers)
            add({ role: "helper", name: helperName(benchmark, helper) }, load);
        }
      }
    }
  }
  const rows = [...sums.values()].map(({ callee, ...sum }): ForecastRow => {
    const price = lookUp(plan.config.prices, callee)?.value;
    const tokens = (end: End) => ({ inputTokens: sum.inputTokens[end], outputTokens: sum.outputTokens[end] });
    return {
      role: callee.role,
      name: callee.name,
      ...sum,
      cost: price ? spanOf((end) => costOf(tokens(end), price)) : null,
    };
  });
  const total = rows.every(({ cost }) => cost)
    ? spanOf((end) => rows.reduce((sum, { cost }) => sum + (cost?.[end] ?? 0), 0))
    : null;
  return { trials, rows, total, budget: plan.config.budget ?? null, assumptions: ASSUMPTIONS };
}
