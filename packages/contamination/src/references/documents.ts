import { displayPath, streamJsonLines } from "@evalkit/core/io/internal";
import { BROKEN_JSON_HINT, jsonMembers } from "./json-members.ts";
import { type Corpus, type ReferenceRow, readRow } from "./row-content.ts";
import { tableRows } from "./table-rows.ts";
import { textBlocks } from "./text-stream.ts";

export interface ReferenceDocument {
  /** Its id, or else its file and line. */
  readonly name: string;
  readonly text: string;
  readonly corpus?: Corpus;
}

/**
 * A very long text contains most 8-grams of any case, so it is cut into windows that overlap by half. Any copy of up to
 * half this length is then whole in one window.
 */
const WINDOW_LENGTH = 20_000;

const jsonLines = (blocks: AsyncIterable<string>, file: string): AsyncIterable<ReferenceRow> =>
  streamJsonLines(blocks, file, BROKEN_JSON_HINT);
const READERS = { jsonl: jsonLines, ndjson: jsonLines, json: jsonMembers, csv: tableRows, tsv: tableRows };

async function* windows(
  name: string,
  blocks: AsyncIterable<string> | Iterable<string>,
  corpus?: Corpus,
): AsyncGenerator<ReferenceDocument> {
  let [text, part] = ["", 0];
  for await (const block of blocks) {
    for (text += block; text.length > WINDOW_LENGTH; text = text.slice(WINDOW_LENGTH / 2)) {
      yield { name: `${name} (part ${++part})`, text: text.slice(0, WINDOW_LENGTH), corpus };
    }
  }
  yield { name: part > 0 ? `${name} (part ${part + 1})` : name, text, corpus };
}

/** The documents of one file: a row each, or for plain text the file. `name` is the file's within its reference. */
export async function* readFileDocuments(
  path: string,
  name: string,
  onRead: (bytes: number) => void,
): AsyncGenerator<ReferenceDocument> {
  const blocks = textBlocks(path, onRead);
  const extension = /\.(\w+?)(?:\.gz)?$/i.exec(path)?.[1]?.toLowerCase();
  const read = Object.entries(READERS).find(([known]) => known === extension)?.[1];
  if (!read) {
    yield* windows(name, blocks);
    return;
  }
  for await (const { number, key, value } of read(blocks, displayPath(path))) {
    // As in { "version": 1, "data": [ … ] }.
    const rows = key !== undefined && Array.isArray(value) && typeof value[0] === "object" ? value : [value];
    for (const [at, row] of rows.entries()) {
      const { corpus, id, texts } = readRow(row);
      const own =
        id ?? (key === undefined ? `${name}:${number}` : rows.length > 1 ? `${key}:${at + 1}` : key);
      for (const [suffix, text] of texts) {
        if (text.length > WINDOW_LENGTH) yield* windows(own + suffix, [text], corpus);
        else yield { name: own + suffix, text, corpus };
      }
    }
  }
}
