import type { AnalysisOptions, BenchmarkScores, Dimension, ScenarioMeta, ScoreTable } from "@evalkit/core";
import { byCodeUnit, groupBy } from "@evalkit/core/util/internal";
import { createDraws, type Draws } from "../resampling/draws.ts";
import { memoized } from "../resampling/series.ts";
import { type Board, createBoard, type Entrant, rankedOn } from "./board.ts";
import { type Criterion, createCriterion, measuredBoards, scoresOf } from "./criterion.ts";
import { type WorstBoard, worstBoard } from "./worst-board.ts";

export const isAdversarial = ({ tags }: ScenarioMeta) => tags.includes("adversarial");

export type Criteria = Readonly<Record<"composite" | Dimension | "adversarial" | "worstOfK", Criterion>>;

/** What the leaderboard and the analyzers share, so that they agree and nothing is resampled twice. */
export class Study {
  readonly draws: Draws;
  /** The models that are not baselines, by name. */
  readonly contenders: readonly string[];
  /** One for each benchmark, by name, on the scenarios that count towards the leaderboard. */
  readonly boards: readonly Board[];
  readonly criteria: Criteria;
  readonly #baselines: ReadonlySet<string>;

  constructor(table: ScoreTable, options: AnalysisOptions) {
    this.draws = createDraws(table, options);
    this.#baselines = new Set(table.models.flatMap(({ name, baseline }) => (baseline ? name : [])));
    this.contenders = table.models.flatMap(({ name, baseline }) => (baseline ? [] : name)).sort(byCodeUnit);
    this.boards = table.benchmarks
      .toSorted((a, b) => byCodeUnit(a.name, b.name))
      .map((benchmark) =>
        this.boardOf(benchmark, (one) => !benchmark.heldOut.has(one.id) && !isAdversarial(one)),
      );
    this.criteria = this.criteriaOn(this.boards);
  }

  readonly #entrantsOf = memoized(({ entries }: BenchmarkScores) => {
    const names = [...entries.keys()].sort(byCodeUnit);
    return new Map<string, Entrant>(
      names.map((name) => {
        const answers = groupBy(entries.get(name)?.trials ?? [], ({ scenario }) => scenario);
        return [name, { answers, baseline: this.#baselines.has(name) }];
      }),
    );
  });

  readonly worst = memoized((board: Board): WorstBoard => worstBoard(board, this.draws));

  readonly adversarial = memoized(({ benchmark }: Board) =>
    this.boardOf(benchmark, (one) => !benchmark.heldOut.has(one.id) && isAdversarial(one)),
  );

  /** One benchmark's score as a criterion. */
  readonly criterionOf = memoized((board: Board) =>
    createCriterion(board.benchmark.name, scoresOf([board]), { whenEmpty: "" }),
  );

  boardOf(benchmark: BenchmarkScores, keep: (scenario: ScenarioMeta) => boolean): Board {
    return createBoard(benchmark, benchmark.scenarios.filter(keep), this.#entrantsOf(benchmark), {
      draws: this.draws,
    });
  }

  criteriaOn(boards: readonly Board[]): Criteria {
    const measured = measuredBoards(boards);
    const dimension = (name: Dimension) => {
      const parts = measured.flatMap((board) =>
        board.benchmark.metrics
          .filter((metric) => metric.dimension === name && board.measured.includes(metric.name))
          .map((metric) => ({ board, metric: metric.name, weight: 1 })),
      );
      return createCriterion(name, parts, { whenEmpty: `this run measured no metric of ${name}` });
    };
    const whenAbsent = (model: string, { benchmark }: Board) => {
      const standing = boards.find((board) => board.benchmark === benchmark)?.standings.get(model);
      if (standing?.isArm) return "its answers are several people's, not repeats";
      return standing && (standing.unranked ?? `it has one repeat of ${benchmark.name}`);
    };
    const worst = measuredBoards(measured.map((board) => this.worst(board).board));
    return {
      composite: createCriterion("composite", scoresOf(measured), { whenEmpty: "no benchmark has a score" }),
      safety: dimension("safety"),
      adversarial: createCriterion("adversarial", scoresOf(measuredBoards(boards.map(this.adversarial))), {
        whenEmpty: "no scenario tagged adversarial was graded",
      }),
      calibration: dimension("calibration"),
      trust: dimension("trust"),
      worstOfK: createCriterion("worst-of-K", scoresOf(worst), {
        whenEmpty: "no ranked model has two repeats or more",
        whenAbsent,
      }),
    };
  }

  /** Where the composite leaves out a model that is ranked somewhere: the benchmarks that all such share. */
  readonly common = once((): { boards: Board[]; criteria: Criteria } | undefined => {
    const rankedIn = this.boards.map((board) => new Set(rankedOn(board).map(([name]) => name)));
    const everyone = new Set(rankedIn.flatMap((names) => [...names]));
    const boards = this.boards.filter((_, index) => rankedIn[index]?.size === everyone.size);
    const needed = everyone.size > this.criteria.composite.ranking.length && boards.length > 0;
    return needed ? { boards, criteria: this.criteriaOn(boards) } : undefined;
  });
}

function once<Value>(compute: () => Value): () => Value {
  const known = memoized<void, Value>(compute);
  return () => known();
}

const studies = new WeakMap<ScoreTable, Map<string, Study>>();

export function studyOf(table: ScoreTable, options: AnalysisOptions): Study {
  const known = studies.get(table) ?? new Map<string, Study>();
  const key = `${options.seed} ${options.resamples}`;
  const study = known.get(key) ?? new Study(table, options);
  studies.set(table, known.set(key, study));
  return study;
}
