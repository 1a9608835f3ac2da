import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { withStorageErrors } from "./json-lines.ts";

/** Writes a file that the user asked for, with any folders that it needs. */
export function saveFile(path: string, content: string): void {
  withStorageErrors(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  });
}
