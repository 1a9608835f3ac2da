import { type RobustnessAnalyzer, type ScenarioMeta, validate } from "@evalkit/core";
import { groupBy } from "@evalkit/core/util/internal";
import { holm, mean, median, ROUNDING, signTest, welchGreater } from "@evalkit/stats/internal";
import { z } from "zod";
import { type AnalysisContext, getAnalysisContext, isAdversarial } from "../ranking/analysis-context.ts";
import { type BenchmarkRanking, rankedModels } from "../ranking/benchmark-ranking.ts";
import {
  createCriterion,
  measuredRankings,
  type Place,
  partLabel,
  scoreParts,
} from "../ranking/criterion.ts";
import { scenarioScore } from "../ranking/scenario-scores.ts";
import { memoized } from "../resampling/memoized.ts";
import { groupByCase } from "../resampling/sample.ts";
import { alphaOption } from "./shared-options.ts";

const optionsSchema = z.strictObject({ alpha: alphaOption });
export type CrossTierOptions = z.input<typeof optionsSchema>;

type Tier = ScenarioMeta["tier"];
const TIERS = ["A", "B", "C"] as const;
/** With fewer models, the median of the others would be a single model's score. */
const MIN_MODELS_FOR_MEDIAN = 3;

export interface TierGap {
  /** The model's mean trial score on tier A minus that on the other tier. */
  readonly gap: number | null;
  /** The one-sided p-value, before and after Holm's correction. Null if there is nothing to test. */
  readonly p: number | null;
  readonly adjustedP: number | null;
}

export interface TierTest {
  readonly model: string;
  readonly against: "B" | "C";
  readonly raw: TierGap;
  /**
   * The gap after subtracting the other models' median from each scenario's score. Null with fewer than three
   * models.
   */
  readonly relative: TierGap | null;
}

export interface CrossTierResult {
  /** Models that do significantly better on public cases, which suggests that they were trained on them. */
  readonly flagged: readonly string[];
  /** Models with too few cases for a test. That they are not in `flagged` is no evidence either way. */
  readonly untested: readonly string[];
  readonly rankings: Readonly<
    Partial<Record<Tier, { readonly parts: readonly string[]; readonly ranking: readonly Place[] }>>
  >;
  readonly tests: readonly TierTest[];
  readonly warnings: readonly string[];
  /** Why nothing was tested. */
  readonly reason?: string;
}

/** For tier A and for the other tier, each case's centred score in every benchmark that it enters. */
interface TierSamples {
  readonly a: Map<string, number[]>;
  readonly other: Map<string, number[]>;
}

/**
 * Adds each case's mean score to its tier's sample. The scores are centred within the benchmark, because
 * benchmarks differ in how many cases each tier has.
 */
function addCaseMeans(
  samples: TierSamples,
  tiers: Readonly<Record<keyof TierSamples, ReturnType<typeof groupByCase>>>,
  scoreOf: (id: string) => number,
) {
  if (tiers.a.length === 0 || tiers.other.length === 0) return;
  const means = (["a", "other"] as const).flatMap((side) =>
    tiers[side].map(([name, members]) => ({
      side,
      name,
      value: mean(members.map(({ id }) => scoreOf(id))) ?? 0,
    })),
  );
  const centre = mean(means.map(({ value }) => value)) ?? 0;
  for (const { side, name, value } of means)
    samples[side].set(name, [...(samples[side].get(name) ?? []), value - centre]);
}

/** The least p-value that an exact permutation test of two samples can give: 1 over the number of ways to split them. */
function smallestPermutationP(sizeA: number, sizeB: number): number {
  let p = 1;
  for (let taken = 1; taken <= sizeA; taken++) p *= taken / (sizeB + taken);
  return p;
}

function testGap(samples: TierSamples): Omit<TierGap, "adjustedP"> {
  const valuesOf = (side: keyof TierSamples) =>
    [...samples[side].values()].map((values) => mean(values) ?? 0);
  const [a, other] = [valuesOf("a"), valuesOf("other")];
  if (a.length === 0) return { gap: null, p: null };
  const gap = (mean(a) ?? 0) - (mean(other) ?? 0);
  const smallerSize = Math.min(a.length, other.length);
  if (smallerSize < 2) return { gap, p: null };
  // Welch's t test is undefined without variance. Then all cases show the same gap, and a sign test is used.
  const p = welchGreater(a, other)?.p ?? (gap > ROUNDING ? signTest(smallerSize, 0) / 2 : 1);
  return { gap, p: Math.max(p, smallestPermutationP(a.length, other.length)) };
}

function testTiers(context: AnalysisContext, benchmarkRankings: readonly BenchmarkRanking[]): TierTest[] {
  const scored = benchmarkRankings.map((benchmarkRanking) => {
    const ranked = rankedModels(benchmarkRanking).filter(([, { isHumanArm }]) => !isHumanArm);
    const rows = benchmarkRanking.shared.map(
      ({ id }) => [id, ranked.map(([, { answers }]) => scenarioScore(answers, id) ?? 0)] as const,
    );
    const casesIn = memoized((tier: Tier) =>
      groupByCase(
        benchmarkRanking.benchmark,
        benchmarkRanking.shared.filter((one) => one.tier === tier),
      ),
    );
    return { casesIn, names: ranked.map(([name]) => name), rows: new Map(rows) };
  });
  const tests = context.candidates.flatMap((model) =>
    (["B", "C"] as const).flatMap((against) => {
      const raw: TierSamples = { a: new Map(), other: new Map() };
      const relative: TierSamples = { a: new Map(), other: new Map() };
      for (const { casesIn, names, rows } of scored) {
        const at = names.indexOf(model);
        if (at < 0) continue;
        const own = (id: string) => rows.get(id)?.[at] ?? 0;
        const tiers = { a: casesIn("A"), other: casesIn(against) };
        addCaseMeans(raw, tiers, own);
        if (names.length < MIN_MODELS_FOR_MEDIAN) continue;
        const othersMedian = (id: string) => median(rows.get(id)?.toSpliced(at, 1) ?? []) ?? 0;
        addCaseMeans(relative, tiers, (id) => own(id) - othersMedian(id));
      }
      return raw.a.size === 0
        ? []
        : { model, against, raw: testGap(raw), relative: relative.a.size > 0 ? testGap(relative) : null };
    }),
  );
  const rawAdjusted = holm(tests.map(({ raw }) => raw.p));
  const relativeAdjusted = holm(tests.map(({ relative }) => relative?.p ?? null));
  return tests.map(({ raw, relative, ...test }, index) => ({
    ...test,
    raw: { ...raw, adjustedP: rawAdjusted[index] ?? null },
    relative: relative && { ...relative, adjustedP: relativeAdjusted[index] ?? null },
  }));
}

/** Whether a model does better on public scenarios than on embargoed or unpublished ones. */
export function crossTier(options: CrossTierOptions = {}): RobustnessAnalyzer<CrossTierResult> {
  const { alpha } = validate(optionsSchema, options, "crossTier()");
  const isSignificant = (gap: TierGap) => gap.adjustedP !== null && gap.adjustedP <= alpha;
  return {
    name: "crossTier",
    analyze(scores, analysis) {
      const context = getAnalysisContext(scores, analysis);
      const tiered = context.benchmarkRankings
        .map(({ benchmark }) => benchmark)
        .filter(({ scenarios }) => scenarios.some(({ tier }) => tier !== "A"));
      const rankingsOf = (tiers: readonly Tier[]) =>
        tiered.map((benchmark) =>
          context.rankScenarios(benchmark, (one) => tiers.includes(one.tier) && !isAdversarial(one)),
        );
      const rankings = TIERS.flatMap((tier) => {
        const { parts, ranking } = createCriterion(tier, scoreParts(measuredRankings(rankingsOf([tier]))));
        return ranking.length === 0 ? [] : [[tier, { parts: parts.map(partLabel), ranking }] as const];
      });
      const tests = testTiers(context, rankingsOf(TIERS));
      const tiersWhereAllDrop = [...groupBy(tests, ({ against }) => against)].filter(
        ([, tierTests]) => tierTests.length > 1 && tierTests.every(({ raw }) => isSignificant(raw)),
      );
      const suspect = tests.filter(
        ({ raw, relative }) => isSignificant(relative ?? raw) && (raw.gap ?? 0) > ROUNDING,
      );
      const tested = tests.some(({ raw }) => raw.p !== null);
      return {
        flagged: [...new Set(suspect.map(({ model }) => model))],
        untested: context.candidates.filter(
          (name) => !tests.some(({ model, raw }) => model === name && raw.p !== null),
        ),
        rankings: Object.fromEntries(rankings),
        tests,
        warnings: tiersWhereAllDrop.map(
          ([tier]) =>
            `Every model does worse on tier ${tier} than on tier A: that tier is harder, or all have seen tier A.`,
        ),
        reason: tested ? undefined : "no ranked model has two cases or more of both tier A and another tier",
      };
    },
  };
}
