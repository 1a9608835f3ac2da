import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { ScoreTable } from "@evalkit/core";
import type { StoredRun } from "@evalkit/core/run-folder/internal";
import { describeError } from "@evalkit/core/util/internal";
import type { Results } from "@evalkit/report";
import { countSignOffs, readDecisions, stateReader } from "@evalkit/review/sign-off/internal";
import type { SignOffCounts } from "@evalkit/robustness/internal";
import { z } from "zod";
import { type OpenedRuns, readLastResults } from "./stored-run.ts";

const [count, ids] = [z.int(), z.array(z.string())];
const storedSchema = z.object({
  benchmarks: z.array(
    z.object({
      name: z.string(),
      signOff: z
        .object({
          cases: z.object({ total: count, approved: count, disputed: count, stale: count }),
          scenarios: z.object({ total: count, approved: ids, disputed: ids, stale: ids }),
          reviewers: ids,
        })
        .optional(),
    }),
  ),
});

/** A run that was moved away from its config keeps the counts that it last stored, so that no dispute disappears. */
async function lastKnownCounts(run: StoredRun): Promise<[string, SignOffCounts][]> {
  const { dir, manifest } = run;
  if (manifest.configPath && existsSync(resolve(dir, manifest.configPath))) return [];
  const stored = storedSchema.safeParse(await readLastResults(run)).data;
  return (stored?.benchmarks ?? []).flatMap(({ name, signOff }) =>
    signOff ? [[name, { ...signOff, isLastKnown: true }]] : [],
  );
}

async function countsByBenchmark(table: ScoreTable, { runs, plugins, signOffDirs }: OpenedRuns) {
  const decisions = await readDecisions(signOffDirs);
  if (!decisions) return new Map((await Promise.all(runs.map(lastKnownCounts))).flat());
  const read = stateReader(decisions);
  return new Map(
    table.benchmarks.flatMap((scores): [string, SignOffCounts][] => {
      const plugin = plugins.get(scores.name);
      return plugin ? [[scores.name, countSignOffs({ ...plugin, name: scores.name }, scores, read)]] : [];
    }),
  );
}

/** Adds what clinicians have signed off. No figure depends on that, so a damaged sign-off file is only a warning. */
export async function withSignOffs(
  results: Results,
  table: ScoreTable,
  opened: OpenedRuns,
): Promise<Results> {
  try {
    const counts = await countsByBenchmark(table, opened);
    const benchmarks = results.benchmarks.map((one) =>
      counts.has(one.name) ? { ...one, signOff: counts.get(one.name) } : one,
    );
    return { ...results, benchmarks };
  } catch (error) {
    const warning = `The sign-off file cannot be read, so approvals and disputes are not shown. ${describeError(error)}`;
    return { ...results, warnings: [...results.warnings, warning] };
  }
}
