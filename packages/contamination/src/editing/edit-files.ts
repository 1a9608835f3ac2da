import { randomUUID } from "node:crypto";
import { accessSync, constants, readFileSync, realpathSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import {
  changeEncodedText,
  type Draft,
  displayPath,
  isWorkbook,
  openDraft,
  splitSheet,
  withStorageErrors,
} from "@evalkit/core/io/internal";
import { withoutCanary } from "@evalkit/core/scenarios/internal";
import { canonicalJson, inputError, isRecord } from "@evalkit/core/util/internal";
import { changedFields, type Edits, idKey } from "./edit.ts";
import { editDocument } from "./edit-document.ts";
import { editTable } from "./edit-table.ts";

/** The scenarios of a file, unchecked. */
export type ReadFile = (path: string) => Promise<readonly unknown[]>;

function editText(text: string, path: string, edits: Edits): string {
  const extension = extname(path).toLowerCase();
  if ([".csv", ".tsv"].includes(extension)) return editTable(text, edits);
  if ([".jsonl", ".ndjson"].includes(extension))
    return text.replace(/[^\r\n]+/g, (line) => editDocument(line, edits, true));
  return editDocument(text, edits, extension === ".json");
}

/** What a scenario says, apart from its canary and the space around its texts. */
function comparableContent(value: unknown, set: object = {}): string {
  const fields = { ...(isRecord(value) ? value : {}), ...set };
  const trimmed = Object.entries(withoutCanary(fields as Parameters<typeof withoutCanary>[0])).map(
    ([key, field]) => [key, typeof field === "string" ? field.trim() : field],
  );
  return canonicalJson([Object.fromEntries(trimmed), "canary" in fields && fields.canary]);
}

/**
 * Edits scenario files in place. Each is first written beside the original and read back, and none is replaced
 * unless all then say just what they should.
 */
export async function editFiles(files: ReadonlyMap<string, Edits>, read: ReadFile): Promise<void> {
  const drafts: Draft[] = [];
  try {
    for (const [given, edits] of files) {
      const byHand = `Set ${changedFields(edits).join(" and ")} there by hand`;
      const path = realpathSync(splitSheet(given).file);
      const bytes = readFileSync(path);
      if (isWorkbook(bytes)) {
        throw inputError(
          `${displayPath(given)} is a workbook, which evalkit does not edit. No file was changed.`,
          `${byHand}, or save it as CSV.`,
        );
      }
      const content = changeEncodedText(bytes, (text) => editText(text, given, edits));
      withStorageErrors(path, () => accessSync(path, constants.W_OK));
      // The draft is read back below, so it needs the extension of the original.
      const draft = openDraft(path, { path: join(dirname(path), `.${randomUUID()}${extname(given)}`) });
      drafts.push(draft);
      draft.write(content);
      const wanted = (await read(given)).map((one) =>
        comparableContent(one, isRecord(one) ? edits.get(idKey(one.id))?.set : {}),
      );
      const got = (await read(draft.path).catch(() => [])).map((one) => comparableContent(one));
      if (canonicalJson(got) !== canonicalJson(wanted)) {
        throw inputError(
          `${displayPath(given)} cannot be edited without changing more than was meant. No file was changed.`,
          `${byHand}.`,
        );
      }
    }
    for (const draft of drafts) draft.commit();
  } finally {
    for (const draft of drafts) draft.discard();
  }
}
