import { z } from "zod";
import type { Reply, Request } from "../contracts/provider.ts";

/** For a million tokens, in any one currency. */
export interface Price {
  readonly input: number;
  readonly output: number;
}

export const priceSchema = z.strictObject({ input: z.number().min(0), output: z.number().min(0) });

export interface Tokens {
  readonly inputTokens: number;
  readonly outputTokens: number;
}

export const CHARACTERS_PER_TOKEN = 4;

export function estimatePromptTokens(messages: Request["messages"]): number {
  return Math.ceil(messages.reduce((total, { content }) => total + content.length, 0) / CHARACTERS_PER_TOKEN);
}

/** For budgets and rate limits only. An estimate is never shown as a cost. */
export function estimateTokens(messages: Request["messages"], { text, reasoning = "" }: Reply): Tokens {
  const outputTokens = Math.ceil((text.length + reasoning.length) / CHARACTERS_PER_TOKEN);
  return { inputTokens: estimatePromptTokens(messages), outputTokens };
}

/** Undefined unless the reply gives both counts. A server that reports 0 input tokens did not count them. */
export function reportedTokens({
  inputTokens = 0,
  outputTokens = -1,
}: Reply["usage"] = {}): Tokens | undefined {
  return inputTokens > 0 && outputTokens >= 0 ? { inputTokens, outputTokens } : undefined;
}

export const isFree = ({ input, output }: Price) => input === 0 && output === 0;

export const costOf = ({ inputTokens, outputTokens }: Tokens, { input, output }: Price) =>
  (inputTokens * input + outputTokens * output) / 1e6;

/** An amount under 1 keeps three significant digits, so that it is never shown as 0.00. */
export const formatMoney = (amount: number) =>
  amount === 0 || amount >= 1
    ? amount.toFixed(2)
    : amount.toFixed(Math.min(12, 2 - Math.floor(Math.log10(amount))));
