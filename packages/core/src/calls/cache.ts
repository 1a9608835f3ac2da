import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Reply } from "../contracts/provider.ts";
import { forEachLine } from "../io/json-lines.ts";
import { withStorageErrors } from "../io/storage-errors.ts";
import { displayPath } from "../io/text-file.ts";
import { parseRow } from "../run-folder/journal-rows.ts";
import { replySchema } from "../run-folder/records.ts";
import { plural } from "../util/collections.ts";
import { describeError } from "../util/errors.ts";
import { hashOf } from "../util/hash.ts";
import type { Caller } from "./caller.ts";

/** One model's cached replies. */
export interface ReplyCache {
  get(key: string): Reply | undefined;
  set(key: string, reply: Reply): void;
}

/** Opens the cache of the model that `identity` stands for. */
export type OpenCache = (identity: unknown) => Promise<ReplyCache>;

/** A key, a reply as JSON, and a checksum of both. Entries of the first version have no checksum. */
const ENTRY = /^(\S+) (\{.*\})(?: v2:(\w+))?\r?$/s;

const checksumOf = (key: string, json: string) => hashOf(key + json).slice(0, 16);

/** A third party's judge may choose a key that would not fit on a line. */
const storedKey = (key: string) => (/^\S+$/.test(key) ? key : hashOf(key));

/**
 * Earlier versions also cached a server's failed generation, as an empty reply. So an empty reply is now stored with
 * this field first, and one without it is asked for again.
 */
const CHECKED_EMPTY = '{"checkedEmpty":true,';

const isEmpty = ({ text }: Reply) => text.trim() === "";

function toJson(reply: Reply): string {
  const json = JSON.stringify(reply);
  return isEmpty(reply) ? CHECKED_EMPTY + json.slice(1) : json;
}

function fromJson(json: string): Reply | undefined {
  const reply = parseRow(json, replySchema);
  return reply && isEmpty(reply) && !json.startsWith(CHECKED_EMPTY) ? undefined : reply;
}

async function readEntries(path: string) {
  const entries = new Map<string, string>();
  let damaged = 0;
  await forEachLine(path, (line) => {
    const [, key = "", json = "", checksum] = ENTRY.exec(line) ?? [];
    const isIntact = checksum ? checksum === checksumOf(key, json) : parseRow(json, replySchema);
    if (isIntact) entries.set(key, json);
    else damaged++;
  });
  return { entries, damaged };
}

/** Keeps a file for each model in `dir`. Several runs may share one, since they only append to it. */
export function fileCache(dir: string, warn: (message: string) => void): OpenCache {
  return async (identity) => {
    const path = join(dir, `${hashOf(identity)}.txt`);
    withStorageErrors(path, () => {
      mkdirSync(dir, { recursive: true });
      // Replies may hold patient data.
      writeFileSync(join(dir, ".gitignore"), "*\n");
      // Ends a line that a crash left unfinished, without cutting what another run may be writing.
      appendFileSync(path, "\n");
    });
    const { entries, damaged } = await readEntries(path);
    const damageWarning = `The cache ${displayPath(path)} has ${plural(damaged, "damaged line")}, so a reply that it held may have been asked for again. The file can be deleted.`;
    return {
      get(key) {
        const json = entries.get(storedKey(key));
        if (json !== undefined) return fromJson(json);
        if (damaged > 0) warn(damageWarning);
        return undefined;
      },
      set(given, reply) {
        const key = storedKey(given);
        const json = toJson(reply);
        try {
          withStorageErrors(path, () => appendFileSync(path, `${key} ${json} v2:${checksumOf(key, json)}\n`));
        } catch (error) {
          // The reply is paid for, and must still reach the journal.
          warn(`Replies are not being cached. ${describeError(error)}`);
        }
      },
    };
  };
}

export function withCache(call: Caller, cache: ReplyCache): Caller {
  return async (request) => {
    const key = hashOf(request);
    const reply = cache.get(key);
    if (reply) return { reply, cached: true, milliseconds: 0 };
    const result = await call(request);
    if (!result.elsewhere) cache.set(key, result.reply);
    return result;
  };
}
