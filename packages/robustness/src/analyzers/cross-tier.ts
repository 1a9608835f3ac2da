import { type RobustnessAnalyzer, type ScenarioMeta, validate } from "@evalkit/core";
import { groupBy } from "@evalkit/core/util/internal";
import { holm, mean, median, ROUNDING, signTest, welchGreater } from "@evalkit/stats/internal";
import { z } from "zod";
import { type Board, rankedOn } from "../ranking/board.ts";
import { createCriterion, labelOf, measuredBoards, type Place, scoresOf } from "../ranking/criterion.ts";
import { scenarioScore } from "../ranking/scenario-scores.ts";
import { isAdversarial, type Study, studyOf } from "../ranking/study.ts";
import { clusterOf } from "../resampling/sample.ts";
import { alphaOption } from "./pairs.ts";

const optionsSchema = z.strictObject({ alpha: alphaOption });
export type CrossTierOptions = z.input<typeof optionsSchema>;

type Tier = ScenarioMeta["tier"];
const TIERS = ["A", "B", "C"] as const;
/** With fewer, the other models' median is one model's own quirks. */
const FEWEST_FOR_MEDIAN = 3;

export interface TierGap {
  /** Its mean trial score on tier A, less that on the other tier. */
  readonly gap: number | null;
  /** One-sided, and after Holm's correction. Null where there is nothing to test. */
  readonly p: number | null;
  readonly adjustedP: number | null;
}

export interface TierTest {
  readonly model: string;
  readonly against: "B" | "C";
  readonly raw: TierGap;
  /** With the other models' median taken from each scenario. Null with under three models. */
  readonly relative: TierGap | null;
}

export interface CrossTierResult {
  /** Models that do better on public cases than they should: a sign that they have seen them. */
  readonly flagged: readonly string[];
  /** Models that lack the cases for a test. Their absence from `flagged` says nothing. */
  readonly untested: readonly string[];
  readonly rankings: Readonly<
    Partial<Record<Tier, { readonly parts: readonly string[]; readonly ranking: readonly Place[] }>>
  >;
  readonly tests: readonly TierTest[];
  readonly warnings: readonly string[];
  /** Why nothing was tested. */
  readonly reason?: string;
}

interface Sides {
  readonly a: number[];
  readonly other: number[];
}

/** One value for each cluster on each side, centred within its benchmark, whose tiers may differ in size. */
function addSides(
  sides: Sides,
  scenarios: readonly ScenarioMeta[],
  against: Tier,
  scoreOf: (id: string) => number | null,
) {
  const [a = [], other = []] = ["A", against].map((tier) =>
    [
      ...groupBy(
        scenarios.filter((one) => one.tier === tier),
        clusterOf,
      ).values(),
    ].flatMap((members) => mean(members.flatMap(({ id }) => scoreOf(id) ?? [])) ?? []),
  );
  if (a.length === 0 || other.length === 0) return;
  const centre = mean([...a, ...other]) ?? 0;
  for (const value of a) sides.a.push(value - centre);
  for (const value of other) sides.other.push(value - centre);
}

function gapOf({ a, other }: Sides): Omit<TierGap, "adjustedP"> {
  if (a.length === 0) return { gap: null, p: null };
  const gap = (mean(a) ?? 0) - (mean(other) ?? 0);
  // With no spread there is no t, though every case of one tier may beat every case of the other.
  const fewest = Math.min(a.length, other.length);
  const unanimous = fewest < 2 ? null : gap > ROUNDING ? signTest(fewest, 0) / 2 : 1;
  return { gap, p: welchGreater(a, other)?.p ?? unanimous };
}

function testsOf(study: Study, boards: readonly Board[]): TierTest[] {
  const scored = boards.map((board) => {
    const ranked = rankedOn(board).filter(([, { isArm }]) => !isArm);
    const rows = board.shared.map(
      ({ id }) => [id, ranked.map(([, { answers }]) => scenarioScore(answers, id) ?? 0)] as const,
    );
    return { scenarios: board.shared, names: ranked.map(([name]) => name), rows: new Map(rows) };
  });
  const tests = study.contenders.flatMap((model) =>
    (["B", "C"] as const).flatMap((against) => {
      const [raw, relative]: [Sides, Sides] = [
        { a: [], other: [] },
        { a: [], other: [] },
      ];
      for (const { scenarios, names, rows } of scored) {
        const at = names.indexOf(model);
        if (at < 0) continue;
        const own = (id: string) => rows.get(id)?.[at] ?? 0;
        addSides(raw, scenarios, against, own);
        if (names.length < FEWEST_FOR_MEDIAN) continue;
        addSides(
          relative,
          scenarios,
          against,
          (id) => own(id) - (median(rows.get(id)?.toSpliced(at, 1) ?? []) ?? 0),
        );
      }
      return raw.a.length === 0
        ? []
        : { model, against, raw: gapOf(raw), relative: relative.a.length > 0 ? gapOf(relative) : null };
    }),
  );
  const [raws, relatives] = [
    holm(tests.map(({ raw }) => raw.p)),
    holm(tests.map(({ relative }) => relative?.p ?? null)),
  ];
  return tests.map(({ raw, relative, ...test }, index) => ({
    ...test,
    raw: { ...raw, adjustedP: raws[index] ?? null },
    relative: relative && { ...relative, adjustedP: relatives[index] ?? null },
  }));
}

/** Whether a model does better on public scenarios than on embargoed or unpublished ones. */
export function crossTier(options: CrossTierOptions = {}): RobustnessAnalyzer<CrossTierResult> {
  const { alpha } = validate(optionsSchema, options, "crossTier()");
  const stands = (gap: TierGap) => gap.adjustedP !== null && gap.adjustedP <= alpha;
  return {
    name: "crossTier",
    analyze(scores, analysis) {
      const study = studyOf(scores, analysis);
      const tiered = study.boards
        .map(({ benchmark }) => benchmark)
        .filter(({ scenarios }) => scenarios.some(({ tier }) => tier !== "A"));
      const boardsOf = (tiers: readonly Tier[]) =>
        tiered.map((benchmark) =>
          study.boardOf(benchmark, (one) => tiers.includes(one.tier) && !isAdversarial(one)),
        );
      const rankings = TIERS.flatMap((tier) => {
        const { parts, ranking } = createCriterion(tier, scoresOf(measuredBoards(boardsOf([tier]))), {
          whenEmpty: "",
        });
        return ranking.length === 0 ? [] : [[tier, { parts: parts.map(labelOf), ranking }] as const];
      });
      const tests = testsOf(study, boardsOf(TIERS));
      const allDrop = [...groupBy(tests, ({ against }) => against)].filter(
        ([, some]) => some.length > 1 && some.every(({ raw }) => stands(raw)),
      );
      const tested = tests.some(({ raw }) => raw.p !== null);
      return {
        flagged: [
          ...new Set(
            tests.flatMap(({ model, raw, relative }) =>
              stands(relative ?? raw) && (raw.gap ?? 0) > ROUNDING ? model : [],
            ),
          ),
        ],
        untested: study.contenders.filter(
          (name) => !tests.some(({ model, raw }) => model === name && raw.p !== null),
        ),
        rankings: Object.fromEntries(rankings),
        tests,
        warnings: allDrop.map(
          ([tier]) =>
            `Every model does worse on tier ${tier} than on tier A: that tier is harder, or all have seen tier A.`,
        ),
        reason: tested ? undefined : "no ranked model has two cases or more of both tier A and another tier",
      };
    },
  };
}
