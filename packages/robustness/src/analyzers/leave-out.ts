import { type RobustnessAnalyzer, validate } from "@evalkit/core";
import { z } from "zod";
import { getAnalysisContext } from "../ranking/analysis-context.ts";
import { resampledRanks, shareOf } from "../ranking/resampled-ranks.ts";
import { unreliableBelow } from "./shared-options.ts";

const optionsSchema = z.strictObject({
  /** The percentages of cases to drop. */
  percents: z.array(z.int().min(1).max(90)).min(1).default([10, 20]),
  unreliableBelow,
});
export type LeaveOutOptions = z.input<typeof optionsSchema>;

export interface LeaveOutResult {
  /** For each model and percentage, the share of draws in which it holds its rank. */
  readonly models: Readonly<Record<string, Readonly<Record<string, number | null>>>>;
  readonly unreliable: readonly string[];
  readonly undefinedDraws: Readonly<Record<string, number>>;
  /** Why figures are null. */
  readonly reason?: string;
}

/**
 * Measures how the composite's ranks move when some cases are dropped. This overstates stability, because any
 * two draws share most of their cases, so the verdict does not use it.
 */
export function leaveOut(options: LeaveOutOptions = {}): RobustnessAnalyzer<LeaveOutResult> {
  const settings = validate(optionsSchema, options, "leaveOut()");
  return {
    name: "leaveOut",
    analyze(scores, analysis) {
      const { composite } = getAnalysisContext(scores, analysis).criteria;
      const schemes = settings.percents.map((percent) => ({
        percent,
        ...resampledRanks(composite, percent),
      }));
      const models = composite.ranking.map(({ model, rank }, index) => {
        const keptShares = schemes.map(
          ({ percent, draws }) => [percent, shareOf(draws, (draw) => draw[index] === rank)] as const,
        );
        return {
          model,
          keptShares,
          unreliable: keptShares.some(([, share]) => share !== null && share < settings.unreliableBelow),
        };
      });
      return {
        models: Object.fromEntries(
          models.map(({ model, keptShares }) => [model, Object.fromEntries(keptShares)]),
        ),
        unreliable: models.flatMap(({ model, unreliable }) => (unreliable ? model : [])),
        undefinedDraws: Object.fromEntries(
          schemes.map(({ percent, undefinedDraws }) => [percent, undefinedDraws]),
        ),
        reason: schemes.find(({ reason }) => reason)?.reason,
      };
    },
  };
}
