// What a sign-off is tied to. Stored decisions hold this hash, so a change here would make them all stale.
import type { Benchmark, ScenarioMeta } from "@evalkit/core";
import { declaredText, ownFields } from "@evalkit/core/scenarios/internal";
import { canonicalJson, hashOf, isRecord } from "@evalkit/core/util/internal";

export type ScenarioOwner = Pick<Benchmark, "name" | "plugin" | "task">;

export const collapseSpaces = (text: string) => text.normalize("NFC").replace(/\s+/g, " ").trim();

const isEmpty = (value: unknown) => value === null || (Array.isArray(value) && value.length === 0);

/**
 * The task's `text`, and every field that the plugin defines, as a run folder stores them. No contract says which
 * fields grading reads, so all of them count as the gold answer. An empty list counts as an absent one.
 */
export function signedContent({ task }: ScenarioOwner, scenario: ScenarioMeta) {
  const fields: Record<string, unknown> = JSON.parse(JSON.stringify(ownFields(scenario)), (_key, value) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).filter(([, one]) => !isEmpty(one))) : value,
  );
  return { text: declaredText(scenario, task) ?? "", fields };
}

/**
 * It has the plugin's name and not the benchmark's, so a decision holds wherever that plugin runs this scenario. It has
 * the id, because a task may find a case by its id. Line ends and spacing do not change it.
 */
export function signedHash(benchmark: ScenarioOwner, scenario: ScenarioMeta): string {
  const content = JSON.parse(canonicalJson(signedContent(benchmark, scenario)), (_key, value) =>
    typeof value === "string" ? collapseSpaces(value) : value,
  );
  return hashOf([benchmark.plugin.name, scenario.id, content]).slice(0, 32);
}
