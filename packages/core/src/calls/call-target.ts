import { z } from "zod";
import type { Provider, Reply, Request } from "../contracts/provider.ts";
import type { Plan } from "../engine/plan.ts";

export const ROLES = ["model", "helper", "judge"] as const;

/** Whom a call is counted under. */
export interface CostKey {
  readonly role: (typeof ROLES)[number];
  readonly name: string;
}

/** A model that a run calls: one under test, a benchmark's helper, or a judge's. */
export interface CallTarget extends CostKey {
  readonly provider: Provider;
  /** The keys under which `prices` and `limits` may list it. The first that is listed counts. */
  readonly aliases: readonly string[];
}

export const costKeyText = ({ role, name }: CostKey) => `${role} ${name}`;
export const helperName = (benchmark: string, helper: string) => `${benchmark} ${helper}`;

/** For a million tokens, in any one currency. */
export interface Price {
  readonly input: number;
  readonly output: number;
}

export interface RateLimit {
  readonly requestsPerMinute?: number;
  /** Input and output together. */
  readonly tokensPerMinute?: number;
}

export const priceSchema = z.strictObject({ input: z.number().min(0), output: z.number().min(0) });
export const rateLimitSchema = z.strictObject({
  requestsPerMinute: z.number().positive().optional(),
  tokensPerMinute: z.number().positive().optional(),
});

/** The name in an id such as `ollama:qwen3:32b@digest {settings}`. */
function ownNames({ id }: Provider): string[] {
  const name = id.replace(/ \{.*$/s, "").replace(/^[^:]*:/, "");
  const undigested = name.replace(/@[^@]*$/, "");
  return [name, undigested, undigested.replace(/:latest$/, "")];
}

export function modelTarget(name: string, provider: Provider): CallTarget {
  return { role: "model", name, provider, aliases: [name, ...ownNames(provider)] };
}

export function helperTarget(benchmark: string, helper: string, provider: Provider): CallTarget {
  const name = helperName(benchmark, helper);
  return { role: "helper", name, provider, aliases: [...ownNames(provider), helper] };
}

export function judgeTarget(provider: Provider, others: readonly CallTarget[]): CallTarget {
  const twins = others.filter((one) => one.role === "judge" && one.provider.id === provider.id).length;
  const name = twins === 0 ? provider.id : `${provider.id} (${twins + 1})`;
  return { role: "judge", name, provider, aliases: [...ownNames(provider), "judge"] };
}

/** Baselines and stored answers are left out: they cost nothing, and need no other machine. */
export function callTargetsOf({ entrants, benchmarks }: Plan): CallTarget[] {
  return [
    ...entrants.flatMap(({ name, provider, baseline }) =>
      baseline || provider.recordings ? [] : modelTarget(name, provider),
    ),
    ...benchmarks.flatMap(({ benchmark, helpers }) =>
      [...helpers].map(([name, provider]) => helperTarget(benchmark.name, name, provider)),
    ),
  ];
}

export function lookUp<Value>(table: Readonly<Record<string, Value>> = {}, { aliases }: CallTarget) {
  const key = aliases.find((alias) => Object.hasOwn(table, alias));
  return key === undefined ? undefined : { key, value: table[key] as Value };
}

export interface Tokens {
  readonly inputTokens: number;
  readonly outputTokens: number;
}

export const CHARACTERS_PER_TOKEN = 4;

export function guessTokens(messages: Request["messages"]): number {
  return Math.ceil(messages.reduce((total, { content }) => total + content.length, 0) / CHARACTERS_PER_TOKEN);
}

/** Undefined unless the reply counts both. A prompt of no tokens is a server's way of not counting. */
export function reportedTokens({
  inputTokens = 0,
  outputTokens = -1,
}: Reply["usage"] = {}): Tokens | undefined {
  return inputTokens > 0 && outputTokens >= 0 ? { inputTokens, outputTokens } : undefined;
}

/** For budgets and limits only. A guess is never shown as a cost. */
export function guessedTokens(messages: Request["messages"], { text, reasoning = "" }: Reply): Tokens {
  const outputTokens = Math.ceil((text.length + reasoning.length) / CHARACTERS_PER_TOKEN);
  return { inputTokens: guessTokens(messages), outputTokens };
}

export const isFree = ({ input, output }: Price) => input === 0 && output === 0;

export const costOf = ({ inputTokens, outputTokens }: Tokens, { input, output }: Price) =>
  (inputTokens * input + outputTokens * output) / 1e6;

/** Small sums keep three digits, so that they never look like nothing. */
export const formatMoney = (amount: number) =>
  amount === 0 || amount >= 1
    ? amount.toFixed(2)
    : amount.toFixed(Math.min(12, 2 - Math.floor(Math.log10(amount))));
