// Keeps one reviewer's work in the browser's storage. Some browsers share that storage between all local files, so each key
// names the subject, the kind of page and the reviewer. Each item has its own key, so two tabs do not overwrite each other.
import { looseKey } from "../../core/src/io/loose-key.ts";
import type { ReviewPageData } from "../src/page-data.ts";
import {
  emptyRecord,
  type Item,
  type ItemRecord,
  isObject,
  isRecord,
  keepingBlindAnswer,
  withoutQuotations,
  withQuotations,
} from "./records.ts";

interface Entry {
  readonly record: ItemRecord;
  /** Whether a saved file holds this record. */
  readonly isSaved: boolean;
}

/** The entries that storage refused. They last until the tab is closed. */
const unstored = new Map<string, Entry>();
/** By reviewer, the records of loaded files whose items this page lacks. */
const loadedExtras = new Map<string, ItemRecord[]>();

/** A browser may refuse any use of storage. */
export function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function store(key: string, text: string): boolean {
  const isStored = attempt(() => {
    localStorage.setItem(key, text);
    return true;
  });
  return isStored ?? false;
}

const canStore = store("evalkit-review", "");
attempt(() => localStorage.removeItem("evalkit-review"));

export const isStorageFailing = () => !canStore || unstored.size > 0;
export const hasUnstoredWork = () => [...unstored.values()].some(({ isSaved }) => !isSaved);

export const prefixOf = ({ subject, kind }: ReviewPageData) =>
  `evalkit-review ${JSON.stringify([subject, kind])} `;

/** The keys of all work on this subject in this browser, each with its reviewer. */
function storedKeys(data: ReviewPageData): [key: string, reviewer: string][] {
  const prefix = prefixOf(data);
  const keys = [...(attempt(() => Object.keys(localStorage)) ?? []), ...unstored.keys()];
  return keys
    .filter((key) => key.startsWith(prefix))
    .map((key) => [key, attempt(() => JSON.parse(key.slice(prefix.length))[0]) ?? ""]);
}

export const knownReviewers = (data: ReviewPageData) =>
  [...new Set(storedKeys(data).map(([, reviewer]) => reviewer))].filter(Boolean).sort();

/** "Reviewer 1" goes on with the work of "reviewer-1", as the importer also takes them for one person. */
export const knownName = (data: ReviewPageData, name: string) =>
  [...knownReviewers(data), data.reviewer].find((one) => one && looseKey(one) === looseKey(name)) ?? name;

/** False if another tab only marked a record as saved. */
export function changesRecord({ oldValue, newValue }: StorageEvent): boolean {
  const [before, after] = [oldValue, newValue].map((text) => attempt(() => JSON.parse(text ?? "").record.at));
  return before !== after;
}

export function openWork(data: ReviewPageData, reviewer: string) {
  const items: readonly Item[] = data.items;
  const ids = new Set(items.map(({ id }) => id));
  const keyOf = ({ id, textHash }: Item | ItemRecord) =>
    prefixOf(data) + JSON.stringify([reviewer, id, textHash]);

  function read(key: string, item?: Item): Entry | undefined {
    const kept = unstored.get(key);
    if (kept) return kept;
    const stored: unknown = attempt(() => JSON.parse(localStorage.getItem(key) ?? "null"));
    if (!isObject(stored) || !isRecord(stored.record, data.kind)) return undefined;
    return { record: withQuotations(stored.record, item), isSaved: stored.isSaved === true };
  }

  function write(item: Item, entry: Entry): void {
    const text = JSON.stringify({ ...entry, record: withoutQuotations(entry.record, item) });
    if (store(keyOf(item), text)) unstored.delete(keyOf(item));
    else unstored.set(keyOf(item), entry);
  }

  const recordOf = (item: Item) => read(keyOf(item), item)?.record ?? emptyRecord(item);
  const started = () => items.filter((item) => recordOf(item).at !== "");

  /**
   * Work from an earlier page, on answers that this page lacks: what was never saved, and what was loaded from a file.
   * A scenario may have been edited since, so its old decision is not carried on.
   */
  function earlierWork(): ItemRecord[] {
    if (data.kind === "scenarios") return [];
    const unsaved = storedKeys(data).flatMap(([key, whose]) => {
      const entry = whose === reviewer ? read(key) : undefined;
      return entry && !entry.isSaved ? [entry.record] : [];
    });
    const all = [...unsaved, ...(loadedExtras.get(reviewer) ?? [])].filter(({ id }) => !ids.has(id));
    const inOrder = all.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
    return [...new Map(inOrder.map((record) => [record.id, record])).values()];
  }

  return {
    reviewer,
    keyOf,
    recordOf,
    records: () => [...started().map(recordOf), ...earlierWork()],
    countUnsaved: () => items.filter((item) => read(keyOf(item))?.isSaved === false).length,
    markSaved(): void {
      for (const item of started()) write(item, { record: recordOf(item), isSaved: true });
    },
    update(item: Item, change: Partial<ItemRecord>): void {
      const before = recordOf(item);
      // A later decision must have a later time, even if the clock of this computer is behind that of the last one.
      const at = new Date(Math.max(Date.now(), (Date.parse(before.at) || 0) + 1)).toISOString();
      const record = { ...before, ...change, at } as ItemRecord;
      write(item, { record: keepingBlindAnswer(record, before), isSaved: false });
    },
    /** Takes the records of a saved file, except where this browser has later work. Returns how many are of this page's items. */
    merge(records: readonly ItemRecord[]): number {
      const byKey = new Map(items.map((item) => [keyOf(item), item]));
      const extras = records.filter((record) => !byKey.has(keyOf(record)));
      loadedExtras.set(reviewer, [...(loadedExtras.get(reviewer) ?? []), ...extras]);
      for (const record of records) {
        const item = byKey.get(keyOf(record));
        if (!item || Date.parse(recordOf(item).at) > Date.parse(record.at)) continue;
        write(item, { record: keepingBlindAnswer(record, recordOf(item)), isSaved: true });
      }
      return records.length - extras.length;
    },
  };
}
export type Work = ReturnType<typeof openWork>;
