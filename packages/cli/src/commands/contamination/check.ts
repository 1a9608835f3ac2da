import { checkContamination, type Layer } from "@evalkit/api/internal";
import { EXIT } from "../../exit-codes.ts";
import { printJson, withLogsOnStderr } from "../../terminal/output.ts";
import { printBlocks } from "../../terminal/print-blocks.ts";
import { createProgress, printHosts } from "../../terminal/progress.ts";
import { checkBlocks } from "./check-document.ts";

interface CheckFlags {
  readonly reference?: string[];
  readonly layers?: Layer[];
  readonly pushContamination?: boolean;
  readonly json?: boolean;
}

export async function contaminationCheckCommand(
  paths: string[],
  { reference, pushContamination, json, ...flags }: CheckFlags,
): Promise<number> {
  const options = {
    ...flags,
    references: reference,
    push: pushContamination,
    onHosts: printHosts,
    onProgress: createProgress().onEvent,
  };
  const result = await withLogsOnStderr(json, () => checkContamination(paths, options));
  if (json) printJson(result);
  else printBlocks(checkBlocks(result));
  // A flag that a person has decided on must not fail a scheduled check for ever.
  if (result.scenarios.some(({ status, openFlag }) => status === "flagged" && openFlag)) return EXIT.flagged;
  return result.complete ? EXIT.success : EXIT.incomplete;
}
