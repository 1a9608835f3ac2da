import { existsSync } from "node:fs";
import { join } from "node:path";
import { validate } from "@evalkit/core";
import { displayPath, readTextFile, replaceFile, withFileLock } from "@evalkit/core/io/internal";
import { byCodeUnit, inputError, isRecord, refuseLaterFormat } from "@evalkit/core/util/internal";
import { EMPTY_LEDGER, LEDGER_FILE, LEDGER_FORMAT, type Ledger, ledgerSchema } from "./format.ts";

export const ledgerPath = (dir: string) => join(dir, LEDGER_FILE);

/** The ledger in `dir`, if it has one. A damaged one is an error: to ignore it would score flagged scenarios. */
export async function readLedger(dir: string): Promise<Ledger | undefined> {
  const path = ledgerPath(dir);
  if (!existsSync(path)) return undefined;
  const content = await readTextFile(path);
  let value: unknown;
  try {
    value = JSON.parse(content);
  } catch {
    throw /^<{7} /m.test(content)
      ? inputError(
          `${displayPath(path)} has a merge conflict.`,
          "Resolve it, keeping the entries of both sides.",
        )
      : inputError(`${displayPath(path)} is damaged: it is not JSON.`, "Restore it from version control.");
  }
  if (isRecord(value))
    refuseLaterFormat(`${displayPath(path)} has ledger format`, value.format, LEDGER_FORMAT);
  return validate(ledgerSchema, value, displayPath(path));
}

/** Changes the ledger as it is at that moment. A kill leaves the old file whole. */
export function updateLedger(dir: string, change: (ledger: Ledger) => Ledger): Promise<Ledger> {
  const path = ledgerPath(dir);
  return withFileLock(path, async () => {
    const changed = change((await readLedger(dir)) ?? EMPTY_LEDGER);
    // Sorted, and with its keys in the schema's order, so that a commit shows only what changed.
    const scenarios = changed.scenarios.toSorted(
      (a, b) => byCodeUnit(a.benchmark ?? "", b.benchmark ?? "") || byCodeUnit(a.id, b.id),
    );
    const ledger = ledgerSchema.parse({ ...changed, scenarios });
    const oneLine = (finding: string) => finding.replace(/\n\s+/g, " ");
    replaceFile(
      path,
      `${JSON.stringify(ledger, null, 2).replace(/\{\n\s+"layer":[\s\S]*?\n\s+\}/g, oneLine)}\n`,
    );
    return ledger;
  });
}
