import { existsSync, statSync } from "node:fs";
import { z } from "zod";
import {
  type CostKey,
  costKeyText,
  guessedTokens,
  helperName,
  type Price,
  priceSchema,
  ROLES,
  reportedTokens,
  type Tokens,
} from "../calls/call-target.ts";
import { replaceJson } from "../io/atomic-write.ts";
import { displayPath } from "../io/text-file.ts";
import { validate } from "../io/validate.ts";
import { forEachJudgeLine } from "./judge-log.ts";
import { runFolderPaths } from "./layout.ts";
import { forEachTranscriptLine, readStoredJson } from "./read.ts";
import type { TranscriptLine } from "./records.ts";
import { storedId } from "./stored-secrets.ts";

export interface Call extends CostKey {
  readonly cached: boolean;
  readonly milliseconds: number;
  /** As the reply reported them. */
  readonly tokens?: Tokens;
  readonly guessed?: Tokens;
}

/** Visits every call in a run folder. `onLine` shares the one pass over the transcripts. */
export async function forEachCall(
  dir: string,
  visit: (call: Call) => void,
  onLine?: (line: TranscriptLine) => void,
): Promise<void> {
  await forEachTranscriptLine(dir, (line) => {
    onLine?.(line);
    if (line.type !== "call") return;
    const { helper, cached, milliseconds, reply } = line;
    const tokens = reportedTokens(reply.usage);
    const guessed = tokens ? undefined : (line.guessed ?? guessedTokens(line.sent, reply));
    const name = helper === undefined ? line.model : helperName(line.benchmark, helper);
    visit({ role: helper === undefined ? "model" : "helper", name, cached, milliseconds, tokens, guessed });
  });
  await forEachJudgeLine(dir, (line) => {
    const payee = { role: "judge", name: line.judge } as const;
    if (line.type === "cached") visit({ ...payee, cached: true, milliseconds: 0 });
    if (line.type === "call") visit({ ...payee, ...line, cached: false, tokens: reportedTokens(line.usage) });
  });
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

export function pricesByKey(payees: StoredPrices["payees"] = []): Map<string, Price> {
  return new Map(payees.map((payee) => [costKeyText(payee), payee.price]));
}

/** The last price given counts for all of a model's calls, so a wrong one can be mended. */
export async function storePrices(dir: string, current: StoredPrices["payees"], budget: number | undefined) {
  const files = runFolderPaths(dir);
  const earlier = await readPrices(dir);
  const all = [...(earlier?.payees ?? []), ...current];
  const payees = [...new Map(all.map((payee) => [costKeyText(payee), payee])).values()];
  const hasGrades = Boolean(statSync(files.grades(1), { throwIfNoEntry: false })?.size);
  const startedLate = earlier ? earlier.startedLate : hasGrades || undefined;
  const stored: StoredPrices = { format: 1, budget, startedLate, payees };
  replaceJson(files.prices, stored);
  return stored;
}
