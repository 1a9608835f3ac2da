import { existsSync, statSync } from "node:fs";
import { z } from "zod";
import { type CostKey, costKeyText, helperName, ROLES } from "../calls/call-target.ts";
import { estimateTokens, type Price, priceSchema, reportedTokens, type Tokens } from "../calls/pricing.ts";
import { replaceJson } from "../io/atomic-write.ts";
import { displayPath } from "../io/text-file.ts";
import { validate } from "../io/validate.ts";
import { damageWarning } from "./journal-rows.ts";
import { forEachJudgeLine } from "./judge-log.ts";
import { runFolderPaths } from "./layout.ts";
import { readStoredJson } from "./read.ts";
import type { TranscriptLine } from "./records.ts";
import { storedId } from "./stored-secrets.ts";
import { forEachTranscriptLine } from "./transcripts.ts";

export interface Call extends CostKey {
  readonly cached: boolean;
  readonly milliseconds: number;
  /** As the reply reported them. */
  readonly tokens?: Tokens;
  readonly guessed?: Tokens;
}

/** Visits every call in a run folder. `onLine` sees every line of the transcripts. Gives warnings about damaged lines. */
export async function forEachCall(
  dir: string,
  visit: (call: Call) => void,
  onLine?: (line: TranscriptLine) => void,
): Promise<string[]> {
  const damagedTranscripts = await forEachTranscriptLine(dir, (line) => {
    onLine?.(line);
    if (line.type !== "call") return;
    const { helper, cached, milliseconds, reply } = line;
    const tokens = reportedTokens(reply.usage);
    const guessed = tokens ? undefined : (line.guessed ?? estimateTokens(line.sent, reply));
    const name = helper === undefined ? line.model : helperName(line.benchmark, helper);
    visit({ role: helper === undefined ? "model" : "helper", name, cached, milliseconds, tokens, guessed });
  });
  const damagedJudgeCalls = await forEachJudgeLine(dir, (line) => {
    const judge = { role: "judge", name: line.judge } as const;
    if (line.type === "cached") visit({ ...judge, cached: true, milliseconds: 0 });
    if (line.type === "call") visit({ ...judge, ...line, cached: false, tokens: reportedTokens(line.usage) });
  });
  const { transcripts, judgeCalls } = runFolderPaths(dir);
  const uncounted = "Costs and tokens leave out any call that was stored there.";
  return [
    ...damageWarning(
      transcripts,
      damagedTranscripts,
      `${uncounted} Resuming the run repeats a trial whose transcript is not whole.`,
    ),
    ...damageWarning(judgeCalls, damagedJudgeCalls, uncounted),
  ];
}

const pricesSchema = z.object({
  format: z.literal(1),
  budget: z.number().optional(),
  /** The run began under a version that did not count its judges' calls. */
  startedLate: z.boolean().optional(),
  payees: z.array(z.object({ role: z.enum(ROLES), name: storedId, price: priceSchema })),
});
type StoredPrices = z.output<typeof pricesSchema>;

/** Undefined for a folder from before costs were counted. */
export async function readPrices(dir: string): Promise<StoredPrices | undefined> {
  const path = runFolderPaths(dir).prices;
  return existsSync(path) ? validate(pricesSchema, await readStoredJson(path), displayPath(path)) : undefined;
}

export function pricesByKey(entries: StoredPrices["payees"] = []): Map<string, Price> {
  return new Map(entries.map((entry) => [costKeyText(entry), entry.price]));
}

/** The last price given counts for all of a model's calls, so a wrong price can be corrected. */
export async function storePrices(dir: string, current: StoredPrices["payees"], budget: number | undefined) {
  const files = runFolderPaths(dir);
  const earlier = await readPrices(dir);
  const all = [...(earlier?.payees ?? []), ...current];
  const payees = [...new Map(all.map((entry) => [costKeyText(entry), entry])).values()];
  const hasGrades = Boolean(statSync(files.grades(1), { throwIfNoEntry: false })?.size);
  const startedLate = earlier ? earlier.startedLate : hasGrades || undefined;
  const stored: StoredPrices = { format: 1, budget, startedLate, payees };
  replaceJson(files.prices, stored);
  return stored;
}
