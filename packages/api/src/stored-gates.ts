import type { Gate } from "@evalkit/core";
import { readStoredJson, runFolderPaths, type StoredRun } from "@evalkit/core/run-folder/internal";
import { z } from "zod";

const storedSchema = z.object({
  gates: z
    .array(
      z.object({
        metric: z.string(),
        min: z.number().optional(),
        max: z.number().optional(),
        on: z.enum(["value", "bound"]),
        model: z.string().nullable(),
        passed: z.boolean(),
      }),
    )
    .default([]),
});

// The results are derived from the journals, so a damaged file must not stop them from being worked out again.
const gatesIn = async (path: string) =>
  storedSchema.safeParse(await readStoredJson(path).catch(() => ({}))).data?.gates ?? [];

/** The gates that runs were last held to, so that a run which has lost its config still fails them. */
export async function storedGates(runs: readonly StoredRun[]): Promise<Gate[] | undefined> {
  const gates: Gate[] = [];
  for (const path of runs.map(({ dir }) => runFolderPaths(dir).results)) {
    for (const { model, passed, ...gate } of await gatesIn(path))
      gates.push({ ...gate, models: model === null ? undefined : [model], acceptApproximate: passed });
  }
  return gates.length > 0 ? gates : undefined;
}
