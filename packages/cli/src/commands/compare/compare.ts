import { type CompareOptions, compare } from "@evalkit/api";
import { saveFile } from "@evalkit/api/internal";
import { toMarkdown } from "@evalkit/report/internal";
import { EXIT } from "../../exit-codes.ts";
import { printJson, withLogsOnStderr } from "../../terminal/output.ts";
import { printBlocks } from "../../terminal/print-blocks.ts";
import { comparisonBlocks } from "./document.ts";
import { comparisonJunit } from "./junit.ts";

export interface CompareFlags extends Omit<CompareOptions, "margin" | "margins"> {
  /** The margin of each figure by its name. The margin for all other figures has the key "". */
  readonly margin?: Readonly<Record<string, number>>;
  readonly junit?: string;
  readonly markdown?: string;
  readonly json?: boolean;
}

export async function compareCommand(base: string, next: string, flags: CompareFlags): Promise<number> {
  const { margin: { "": margin, ...margins } = {}, junit, markdown, json, ...options } = flags;
  const comparison = await withLogsOnStderr(json, () => compare(base, next, { ...options, margin, margins }));
  if (json) printJson(comparison);
  else printBlocks(comparisonBlocks(comparison, "end"));
  if (junit) saveFile(junit, comparisonJunit(comparison));
  if (markdown)
    saveFile(markdown, `# evalkit compare\n\n${toMarkdown(comparisonBlocks(comparison, "start"))}\n`);
  return comparison.verdict === "no worse" ? EXIT.success : EXIT.flagged;
}
