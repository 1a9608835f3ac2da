import { GramTable, gramReader } from "./gram-table.ts";

/** A shorter document is probably a common phrase, which many scenarios contain. */
const MIN_DOCUMENT_GRAMS = 200;
/** In a slot's spare cells: where the scenarios that hold its gram start in `owners`, and where they end. */
const [START, END] = [2, 3];

function buildInvertedIndex(all: readonly Int32Array[]) {
  const forEachGram = (visit: (first: number, second: number, owner: number) => void) => {
    for (const [owner, grams] of all.entries()) {
      for (let at = 0; at < grams.length; at += 2) visit(grams[at] ?? 0, grams[at + 1] ?? 0, owner);
    }
  };
  const total = all.reduce((sum, { length }) => sum + length / 2, 0);
  // The table is sized for the distinct grams only. A smaller table is faster, because memory access takes most of the
  // time.
  const rough = new GramTable().reset(total);
  let distinct = 0;
  forEachGram((first, second) => {
    if (rough.add(first, second)) distinct++;
  });
  const table = new GramTable().reset(distinct);
  const { cells } = table;
  forEachGram((first, second) => {
    table.add(first, second);
    const end = table.find(first, second) + END;
    cells[end] = (cells[end] ?? 0) + 1;
  });
  for (let cell = 0, start = 0; cell < cells.length; cell += 4) {
    const count = cells[cell + END] ?? 0;
    cells[cell + START] = cells[cell + END] = start;
    start += count;
  }
  const owners = all.length <= 2 ** 16 ? new Uint16Array(total) : new Uint32Array(total);
  forEachGram((first, second, owner) => {
    const end = table.find(first, second) + END;
    owners[cells[end] ?? 0] = owner;
    cells[end] = (cells[end] ?? 0) + 1;
  });
  return { table, owners };
}

function countOwners(
  cells: Int32Array,
  cell: number,
  owners: Uint16Array | Uint32Array,
  shared: Int32Array,
): void {
  for (let next = cells[cell + START] ?? 0, end = cells[cell + END] ?? 0; next < end; next++) {
    const owner = owners[next] ?? 0;
    shared[owner] = (shared[owner] ?? 0) + 1;
  }
}

/**
 * Indexes the scenarios, not the references: these are few and fit in memory, and the references can then be streamed.
 * Gives a function that scores one document against them all. Both take normalised text. Its result is reused.
 */
export function gramIndex(texts: readonly string[]): (document: string) => Float64Array {
  const gramsOf = gramReader();
  const all = texts.map((text) => gramsOf(text).slice());
  const sizes = Int32Array.from(all, ({ length }) => length / 2);
  const { table, owners } = buildInvertedIndex(all);
  const shared = new Int32Array(texts.length);
  const scores = new Float64Array(texts.length);
  return (document) => {
    const grams = gramsOf(document);
    const count = grams.length / 2;
    shared.fill(0);
    // All look-ups come first, so that the processor can overlap them. Each result overwrites a gram that is no longer
    // needed.
    for (let at = 0; at < count; at++) grams[at] = table.find(grams[2 * at] ?? 0, grams[2 * at + 1] ?? 0);
    for (let at = 0; at < count; at++) countOwners(table.cells, grams[at] ?? 0, owners, shared);
    // The larger of the two containments is the one over the smaller set.
    const size = count >= MIN_DOCUMENT_GRAMS ? count : Number.POSITIVE_INFINITY;
    for (let at = 0; at < scores.length; at++)
      scores[at] = (shared[at] ?? 0) / (Math.min(sizes[at] ?? 0, size) || 1);
    return scores;
  };
}
