import { accessSync, constants, lstatSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { writeAtomically } from "./atomic-write.ts";
import { withStorageErrors } from "./storage-errors.ts";

/** A rename would break a link, a device such as /dev/stdout or a mounted file, and would ignore a read-only flag. */
function canReplaceByRename(path: string): boolean {
  const existing = lstatSync(path, { throwIfNoEntry: false });
  if (!existing) return true;
  if (!existing.isFile() || existing.nlink > 1 || existing.dev !== statSync(dirname(path)).dev) return false;
  try {
    accessSync(path, constants.W_OK);
    accessSync(dirname(path), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Writes a file that the user named, and creates its folder. An ordinary file is written whole or not at all. */
export function saveFile(path: string, content: string): void {
  withStorageErrors(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    if (canReplaceByRename(path)) writeAtomically(path, (draft) => draft.write(content), { flush: false });
    else writeFileSync(path, content);
  });
}
