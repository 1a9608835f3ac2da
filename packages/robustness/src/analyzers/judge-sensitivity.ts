import type { BenchmarkScores, Choice, RobustnessAnalyzer, ScoreTable } from "@evalkit/core";
import { byCodeUnit, groupBy } from "@evalkit/core/util/internal";
import { nominalAlpha } from "@evalkit/stats/internal";
import type { Place } from "../ranking/criterion.ts";
import { shareOf } from "../ranking/resampled-ranks.ts";
import { studyOf } from "../ranking/study.ts";

export interface JudgeAgreement {
  /** The decisions that two judges or more made. */
  readonly decisions: number;
  readonly unanimous: number | null;
  /** Krippendorff's alpha, which allows for chance. Null where every decision was the same. */
  readonly alpha: number | null;
}

export interface JudgeSensitivityResult {
  /** The composite under each member of the panel alone. */
  readonly judges: readonly {
    readonly id: string;
    readonly ranking: readonly Place[];
    readonly unranked: readonly string[];
  }[];
  /** Whether every judge alone gives the panel's ranks. Never true while trials are left out. */
  readonly sameRanking: boolean | null;
  /** By kind of question. */
  readonly agreement: Readonly<Record<string, JudgeAgreement>>;
  /** Trials on which the panel was split or failed. They are in none of these figures, which therefore flatter. */
  readonly leftOut?: number;
  /** Why there are no judges. */
  readonly reason?: string;
}

/** A trial that no judge was asked about keeps its grade. One that this judge failed on is missing. */
function underJudge(benchmark: BenchmarkScores, id: string): BenchmarkScores {
  const entries = [...benchmark.entries].map(([model, { trials, outcomes }]) => {
    const own = trials.flatMap((trial) =>
      trial.byJudge ? (trial.byJudge[id] ? { ...trial, ...trial.byJudge[id] } : []) : trial,
    );
    return [model, { trials: own, outcomes }] as const;
  });
  return { ...benchmark, entries: new Map(entries) };
}

function contendersEntries({ models, benchmarks }: ScoreTable) {
  const contenders = models.filter(({ baseline }) => !baseline);
  return benchmarks.flatMap(({ entries }) => contenders.flatMap(({ name }) => entries.get(name) ?? []));
}

/** How far a panel's judges agree, and whether the ranking depends on which of them is asked. */
export function judgeSensitivity(): RobustnessAnalyzer<JudgeSensitivityResult> {
  return {
    name: "judgeSensitivity",
    analyze(scores, analysis) {
      const entries = contendersEntries(scores);
      const grades = entries.flatMap(({ trials }) =>
        trials.flatMap(({ byJudge }) => (byJudge ? [byJudge] : [])),
      );
      const ids = [...new Set(grades.flatMap(Object.keys))].sort(byCodeUnit);
      if (ids.length === 0)
        return { judges: [], sameRanking: null, agreement: {}, reason: "no panel graded this run" };
      const judges = ids.map((id) => {
        const study = studyOf(
          { ...scores, benchmarks: scores.benchmarks.map((one) => underJudge(one, id)) },
          analysis,
        );
        const { ranking } = study.criteria.composite;
        return {
          id,
          ranking,
          unranked: study.contenders.filter((name) => !ranking.some(({ model }) => model === name)),
        };
      });
      // A key names its question, so one that was asked of several trials counts once.
      const votes = new Map<string, Map<string, Choice>>();
      for (const [id, { decisions }] of grades.flatMap((byJudge) => Object.entries(byJudge))) {
        for (const [key, choice] of Object.entries(decisions))
          votes.set(key, (votes.get(key) ?? new Map()).set(id, choice));
      }
      const shared = [...votes].filter(([, own]) => own.size > 1).sort(([a], [b]) => byCodeUnit(a, b));
      const agreement = [...groupBy(shared, ([key]) => key.split(" ")[0] || "questions")].map(
        ([name, some]) => {
          const units = some.map(([, own]) => [...own.values()]);
          const unanimous = shareOf(units, (unit) => new Set(unit).size === 1);
          return [name, { decisions: units.length, unanimous, alpha: nominalAlpha(units) }] as const;
        },
      );
      const orderOf = (ranking: readonly Place[]) =>
        JSON.stringify(ranking.map(({ model, rank }) => [model, rank]));
      const { ranking } = studyOf(scores, analysis).criteria.composite;
      const leftOut = entries.reduce((count, { outcomes }) => count + (outcomes.judge_error ?? 0), 0);
      const same = judges.every((judge) => orderOf(judge.ranking) === orderOf(ranking));
      const sameRanking = ranking.length < 2 || (same && leftOut > 0) ? null : same;
      return {
        judges,
        sameRanking,
        ...(leftOut > 0 && { leftOut }),
        agreement: Object.fromEntries(agreement),
      };
    },
  };
}
