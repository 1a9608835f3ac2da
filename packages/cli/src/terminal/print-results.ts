import type { Results } from "@evalkit/api";
import { EXIT } from "../exit-codes.ts";
import { print, printJson, terminalWidth } from "./output.ts";

export interface ResultFlags {
  readonly json?: boolean;
  readonly full?: boolean;
}

const SCREEN_LINES = 45;
/** The run folder, the hosts, three lines of overall progress, two blank lines, and three that say what to do next. */
const FIXED_STATUS_LINES = 10;

/** The lines of a screen that are left once a run has printed its progress, its warnings and its first failures. */
function linesForSummary({ models, warnings, activity }: Results): number {
  const progressLines = models.filter(({ baseline }) => !baseline).length;
  const failureLines = activity.filter(({ errors }) => errors.length > 0).length;
  return SCREEN_LINES - FIXED_STATUS_LINES - progressLines - failureLines - warnings.length;
}

export async function printResults(results: Results, { json, full }: ResultFlags): Promise<void> {
  if (json) return printJson(results);
  // Imported here, so that a run with --json does not load the terminal renderer.
  const { renderFullResults, renderSummary } = await import("@evalkit/report/internal");
  const width = terminalWidth();
  print(full ? renderFullResults(results, width) : renderSummary(results, width, linesForSummary(results)));
}

export const exitCodeForGates = ({ gates = [] }: Results) =>
  gates.every(({ passed }) => passed) ? EXIT.success : EXIT.flagged;
