import type { Benchmark, Model, SetupContext } from "@evalkit/core";
import { inspectScenarios } from "@evalkit/core/scenarios/internal";
import { listOf } from "@evalkit/core/util/internal";
import { outputReaderOf } from "@evalkit/providers/internal";
import type { Findings } from "./findings.ts";

export interface ValidationContext extends Findings {
  readonly context: SetupContext;
}

/** Checks a benchmark's scenarios. Returns their ids, or undefined if some could not be read. */
export async function checkScenarios(
  benchmark: Benchmark,
  check: ValidationContext,
): Promise<string[] | undefined> {
  const found = await check.attempt(() => inspectScenarios(benchmark, check.context));
  if (!found) return undefined;
  for (const problem of found.problems) check.problems.add(problem);
  for (const why of found.unread) check.warnings.add(`${benchmark.name}: a data set was not checked. ${why}`);
  if (found.problems.length + found.unread.length > 0) return undefined;
  check.checked.push({ name: benchmark.name, kind: "scenarios", count: found.scenarios.length });
  return found.scenarios.map(({ id }) => id);
}

export async function checkOutputs(
  name: string,
  model: Model,
  ids: Map<string, string[] | undefined>,
  check: ValidationContext,
) {
  const read = outputReaderOf(model);
  if (!read) return;
  const matchIds = ids.size > 0 && [...ids.values()].every(Boolean);
  const scenarios = new Map([...ids].map(([benchmark, own = []]) => [benchmark, own]));
  const rows = await check.attempt(() => read({ ...check.context, scenarios }, matchIds));
  if (!rows) return;
  check.checked.push({ name, kind: "outputs", count: rows.length });
  if (!matchIds) {
    if (ids.size > 0)
      check.warnings.add(`${name}: its ids were not checked, since not all scenarios could be read.`);
    return;
  }
  const answered = new Set(rows.map(({ benchmark, scenario }) => `${benchmark}\0${scenario}`));
  for (const [benchmark, own] of scenarios) {
    const unanswered = own.filter((id) => !answered.has(`${benchmark}\0${id}`));
    if (unanswered.length > 0)
      check.warnings.add(
        `${name} has no output for ${unanswered.length} of ${benchmark}'s ${own.length}: ${listOf(unanswered)}.`,
      );
  }
}
