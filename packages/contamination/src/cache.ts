import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { EvalkitError, type SetupContext } from "@evalkit/core";
import { displayPath, writeAtomically } from "@evalkit/core/io/internal";
import { hashOf, systemCode } from "@evalkit/core/util/internal";

/**
 * Stores each item in its own file. Nothing is held in memory, checks can share the cache, and a crash loses no work.
 */
export interface ContentCache {
  get(key: unknown): Buffer | undefined;
  set(key: unknown, content: string | NodeJS.ArrayBufferView): void;
}

export const noCache: ContentCache = { get: () => undefined, set() {} };

export function fileCache({ baseDir, warn }: SetupContext): ContentCache {
  const dir = join(baseDir, ".evalkit", "contamination");
  const pathOf = (key: unknown) => join(dir, hashOf(key).replace(/^(..)(.{38}).*/, "$1/$2"));
  let state: "new" | "ready" | "failed" = "new";
  return {
    get(key) {
      try {
        return readFileSync(pathOf(key));
      } catch {
        return undefined;
      }
    },
    set(key, content) {
      if (state === "failed") return;
      const path = pathOf(key);
      try {
        mkdirSync(dirname(path), { recursive: true });
        // The cache is private, because an embedding reveals much about its text.
        if (state === "new") writeFileSync(join(dir, ".gitignore"), "*\n");
        state = "ready";
        writeAtomically(path, (draft) => draft.write(content), { flush: false });
      } catch (error) {
        state = "failed";
        const reason = EvalkitError.is(error) ? error.message : systemCode(error);
        warn(`Nothing is cached, since ${displayPath(dir)} cannot be written (${reason}).`);
      }
    },
  };
}
