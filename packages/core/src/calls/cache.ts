import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jsonObjects } from "../answers/json-objects.ts";
import type { Reply } from "../contracts/provider.ts";
import { forEachLine } from "../io/json-lines.ts";
import { withStorageErrors } from "../io/storage-errors.ts";
import { replySchema } from "../run-folder/records.ts";
import { describeError } from "../util/errors.ts";
import { hashOf } from "../util/hash.ts";
import type { Caller } from "./retry.ts";

/** One model's stored replies. */
export interface Shelf {
  get(key: string): Reply | undefined;
  set(key: string, reply: Reply): void;
}

export interface Cache {
  /** `name` is a hash of all that identifies the model. Undefined when nothing is cached. */
  shelf(name: string, warn: (message: string) => void): Promise<Shelf | undefined>;
}

export const noCache: Cache = { shelf: async () => undefined };

/** A file for each model, of lines "key reply". Runs may share it: they only append, and a damaged line is a miss. */
export function fileCache(dir: string): Cache {
  return {
    async shelf(name, warn) {
      const path = join(dir, `${name}.txt`);
      withStorageErrors(path, () => {
        mkdirSync(dir, { recursive: true });
        // Replies may hold patient data.
        writeFileSync(join(dir, ".gitignore"), "*\n");
        // Ends a line that a crash tore, without cutting what another run may be writing.
        appendFileSync(path, "\n");
      });
      const lines = new Map<string, string>();
      await forEachLine(path, (line) => {
        const space = line.indexOf(" ");
        lines.set(line.slice(0, space), line.slice(space + 1));
      });
      return {
        get: (key) => replySchema.safeParse(jsonObjects(lines.get(key) ?? "")[0]?.value).data,
        set(key, reply) {
          try {
            withStorageErrors(path, () => appendFileSync(path, `${key} ${JSON.stringify(reply)}\n`));
          } catch (error) {
            // The reply is paid for, and must still reach the journal.
            warn(`Replies are not being cached. ${describeError(error)}`);
          }
        },
      };
    },
  };
}

export function withCache(call: Caller, shelf: Shelf): Caller {
  return async (request) => {
    const key = hashOf(request);
    const reply = shelf.get(key);
    if (reply) return { reply, cached: true, milliseconds: 0 };
    const result = await call(request);
    if (!result.elsewhere) shelf.set(key, result.reply);
    return result;
  };
}
