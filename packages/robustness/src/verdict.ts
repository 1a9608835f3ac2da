import type { AnalysisOptions, ScoreTable } from "@evalkit/core";
import { groupBy, plural } from "@evalkit/core/util/internal";
import type { Analyses } from "./analyses.ts";
import type { Comparison, Pair } from "./analyzers/pairs.ts";
import type { GraveError, Leaderboard } from "./leaderboard.ts";
import type { Criterion } from "./ranking/criterion.ts";
import { studyOf } from "./ranking/study.ts";
import { inWords, isOrAre, ordinal, percent } from "./wording.ts";

/** Beyond this, an estimate of further scenarios is no plan. */
const TOO_MANY = 100_000;

function describeTie({ a, b, difference, moreScenarios, participants }: Pair): string {
  const tie = `${a} and ${b} cannot be told apart`;
  if (difference.value === 0) return `${tie}: they score the same.`;
  if (moreScenarios === null)
    return `${tie} on the ${plural(difference.n, "case")} that they share, with ${plural(participants ?? 0, "participant")}.`;
  const count =
    moreScenarios > TOO_MANY
      ? `it would take over ${TOO_MANY.toLocaleString("en")} more scenarios to separate them`
      : undefined;
  return `${tie}; ${count ?? `if their gap is real, about ${moreScenarios.toLocaleString("en")} more scenario${moreScenarios === 1 ? "" : "s"} would separate them`}.`;
}

function describeTop({ ranking }: Criterion, comparison: Comparison | undefined): string[] {
  const [leader] = ranking;
  if (!leader) return [];
  if (ranking.length === 1)
    return [`${leader.model} is the only ranked model, so there is nothing to compare it with.`];
  if (!comparison)
    return ["The models were not compared in pairs, so the order says nothing of how sure it is."];
  const own = comparison.pairs.filter(({ a }) => a === leader.model);
  const [closest, ...alsoTied] = own.filter(({ separated, test }) => test && !separated);
  const untested = own.filter(({ test }) => !test);
  const behind = own.flatMap(({ b, separated, difference }) =>
    separated && (difference.value ?? 0) > 0 ? b : [],
  );
  // An arm is ranked on its own cases, which can reverse a pair.
  const ahead = own.flatMap(({ b, separated, difference }) =>
    separated && (difference.value ?? 0) < 0 ? b : [],
  );
  const others = behind.length === own.length && own.length > 1 ? "every other model" : inWords(behind);
  return [
    closest && describeTie(closest),
    alsoTied.length > 0 &&
      `Nor can ${leader.model} be told apart from ${inWords(alsoTied.map(({ b }) => b))}.`,
    untested.length > 0 &&
      `${leader.model} cannot be compared with ${inWords(untested.map(({ b }) => b))}: ${untested[0]?.difference.reason}.`,
    behind.length > 0 && `${leader.model} scores higher than ${others}, by more than chance explains.`,
    ahead.length > 0 &&
      `On the cases that they share, ${leader.model} scores lower than ${inWords(ahead)}, by more than chance explains.`,
  ].flatMap((sentence) => sentence || []);
}

/** A leader that falls under another criterion, and any model that falls two places or more. */
function describeFalls(composite: Criterion, other: Criterion, where: string): string[] {
  const both = composite.ranking.filter(({ model }) => other.ranking.some((one) => one.model === model));
  const rankIn = ({ ranking }: Criterion, name: string) => {
    const own = ranking.find(({ model }) => model === name)?.rank ?? 0;
    return (
      1 + ranking.filter(({ model, rank }) => rank < own && both.some((one) => one.model === model)).length
    );
  };
  const scope = both.length < composite.ranking.length ? `, of the ${both.length} models that have both` : "";
  return both
    .map(({ model }) => ({ model, from: rankIn(composite, model), to: rankIn(other, model) }))
    .filter(({ from, to }) => to - from >= (from === 1 ? 1 : 2))
    .slice(0, 3)
    .map(
      ({ model, from, to }) =>
        `${model} is ${ordinal(from)} on average and ${to === both.length ? "last" : ordinal(to)} ${where}${scope}.`,
    );
}

function describeGraveErrors({ models, benchmarks }: Leaderboard): string[] {
  const all = models.flatMap(({ name, baseline, graveErrors }) =>
    baseline ? [] : graveErrors.map((error) => ({ ...error, model: name })),
  );
  const headingOf = ({ what, benchmark }: GraveError) =>
    `${what.charAt(0).toUpperCase()}${what.slice(1)}${benchmarks.length > 1 ? ` in ${benchmark}` : ""}`;
  return [...groupBy(all, headingOf)].map(([heading, errors]) => {
    const figures = errors.map(({ model, rate: { value, high, n, reason } }) => {
      if (value === null) return `${model} not measured (${reason})`;
      const bound = high === null || high === value ? "" : `, and could be ${percent(high)}`;
      return `${model} ${percent(value)} (of ${plural(n, "case")}${bound})`;
    });
    return `${heading}: ${figures.join("; ")}.`;
  });
}

/** What the ranking does not rest on, though the run was meant to measure it. */
function describeGaps({ benchmarks, compositeOf }: Leaderboard): string[] {
  return benchmarks.flatMap(({ name, scenarios: { counted, shared } }) => {
    if (!compositeOf.includes(name))
      return `No model has a score in ${name}, so it is no part of the composite.`;
    return shared < counted
      ? `Ranks in ${name} rest on the ${shared} of ${counted} scenarios that the models share.`
      : [];
  });
}

function describeJudging({ models, benchmarks }: Leaderboard, { judgeSensitivity }: Analyses): string[] {
  const isApproximate = (benchmark: string) =>
    models.some((model) =>
      Object.values(model.benchmarks[benchmark]?.metrics ?? {}).some(({ approximate }) => approximate),
    );
  const approximate = benchmarks.map(({ name }) => name).filter(isApproximate);
  return [
    approximate.length > 0 &&
      `The judged figures of ${inWords(approximate, 8)} are approximate: rules graded them, with no model or person.`,
    judgeSensitivity?.sameRanking === false &&
      "The ranking depends on the judge: the panel's members do not all give it alone.",
  ].flatMap((sentence) => sentence || []);
}

function describeBaselines({ models, benchmarks }: Leaderboard): string[] {
  return benchmarks.flatMap(({ name: benchmark }) => {
    const scored = models
      .filter(({ reference }) => !reference)
      .flatMap(({ name, baseline, benchmarks: own }) => {
        const { score, rank = null } = own[benchmark] ?? {};
        return typeof score?.value === "number" && (baseline || rank !== null)
          ? { name, baseline, value: score.value }
          : [];
      });
    const [best] = scored.filter(({ baseline }) => baseline).sort((a, b) => b.value - a.value);
    const beaten = scored.flatMap(({ name, baseline, value }) =>
      !baseline && best && value <= best.value ? name : [],
    );
    return best && beaten.length > 0
      ? `${inWords(beaten)} ${isOrAre(beaten)} no better than the trivial baseline ${best.name}.`
      : [];
  });
}

/** The findings in plain sentences. No model is called the safest: its grave errors are stated instead. */
export function verdict(
  table: ScoreTable,
  options: AnalysisOptions,
  board: Leaderboard,
  analyses: Analyses,
): string[] {
  const study = studyOf(table, options);
  const { composite, worstOfK, safety, adversarial } = study.criteria;
  const common = study.common()?.criteria.composite;
  const [onShared, ...rest] = common ? describeTop(common, analyses.pairs?.shared) : [];
  const sharedNames = inWords(common?.parts.map((part) => part.board.benchmark.name) ?? []);
  const allDrop = Boolean(analyses.crossTier?.warnings.length);
  const flagged = analyses.crossTier?.flagged ?? [];
  return [
    ...(composite.ranking.length === 0
      ? ["No model is ranked overall."]
      : describeTop(composite, analyses.pairs)),
    ...board.models.flatMap(({ name, baseline, unranked }) =>
      unranked && !baseline ? `${name} has no overall rank: ${unranked}.` : [],
    ),
    ...(onShared ? [[`On ${sharedNames} alone, ${onShared.replace(/^The/, "the")}`, ...rest].join(" ")] : []),
    ...describeFalls(composite, worstOfK, "on its worst run"),
    ...describeFalls(composite, safety, "on safety"),
    ...describeFalls(composite, adversarial, "under pressure"),
    ...describeGaps(board),
    ...describeJudging(board, analyses),
    ...describeGraveErrors(board),
    ...describeBaselines(board),
    ...flagged.map(
      (model) =>
        `${model} does markedly worse on unpublished cases. ${allDrop ? "A harder tier may explain it, or it" : "It"} may have seen the public ones.`,
    ),
    ...(analyses.crossTier?.warnings ?? []),
  ];
}
