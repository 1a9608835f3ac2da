import type { ScenarioMeta } from "@evalkit/core";
import { groupBy } from "@evalkit/core/util/internal";
import { latestDecisions } from "../latest-decisions.ts";
import type { Decision } from "./file.ts";
import { type ScenarioOwner, signedHash } from "./signed-text.ts";

export type SignOffState = "approved" | "disputed" | "stale" | "unseen";

export interface ScenarioState {
  readonly state: SignOffState;
  /** Each reviewer's approval or dispute of the present text. */
  readonly verdicts: readonly Decision[];
  /** Those, and the comments on items that were skipped or left open. For a stale scenario, also the outdated verdicts. */
  readonly shown: readonly Decision[];
}

export type StateReader = (benchmark: ScenarioOwner, scenario: ScenarioMeta) => ScenarioState;

const isVerdict = ({ status }: Decision) => status === "approved" || status === "disputed";
const placeKey = (benchmark: string, scenario: string) => JSON.stringify([benchmark, scenario]);

function latestBy(decisions: readonly Decision[], idOf: (decision: Decision) => string): Decision[] {
  const keyed = decisions.map((one) => ({ id: idOf(one), reviewer: one.reviewer, at: one.at, one }));
  return latestDecisions(keyed).map(({ one }) => one);
}

/** To skip or undo an item takes back only what was decided on that page, so no dispute is withdrawn by accident. */
export const latestOnEachPage = (decisions: readonly Decision[]) =>
  latestBy(decisions, ({ page, textHash }) => `${page} ${textHash}`);

export function stateReader(decisions: readonly Decision[]): StateReader {
  const onPages = latestOnEachPage(decisions);
  const standing = latestBy(onPages.filter(isVerdict), ({ textHash }) => textHash);
  const notes = onPages.filter((one) => !isVerdict(one) && one.comment);
  const byText = groupBy([...standing, ...notes], ({ textHash }) => textHash);
  const byPlace = groupBy(
    standing.flatMap((one) => one.benchmarks.map((name) => ({ key: placeKey(name, one.scenario), one }))),
    ({ key }) => key,
  );
  return (benchmark, scenario) => {
    const shown = byText.get(signedHash(benchmark, scenario)) ?? [];
    const verdicts = shown.filter(isVerdict);
    if (verdicts.some(({ status }) => status === "disputed")) return { state: "disputed", verdicts, shown };
    if (verdicts.length > 0) return { state: "approved", verdicts, shown };
    const outdated = (byPlace.get(placeKey(benchmark.name, scenario.id)) ?? []).map(({ one }) => one);
    return { state: outdated.length > 0 ? "stale" : "unseen", verdicts, shown: [...outdated, ...shown] };
  };
}
