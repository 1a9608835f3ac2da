import { pageJson } from "@evalkit/core/util/internal";
import type { Piece } from "../page-data.ts";

interface StoredPiece {
  readonly json: string;
  uses: number;
}

/** The most bytes that a trial's reference to a piece takes in the page. */
const REFERENCE_BYTES = 8;

/**
 * Holds the text of as many trials as fit in `maxBytes`. A trial's place is its priority, with 0 the highest, and texts
 * may be added in any order. When the store is full it drops the last place. A text that several trials share is held once.
 */
export function createTextStore(places: number, maxBytes: number) {
  const pool = new Map<string, StoredPiece>();
  const kept: (StoredPiece[] | undefined)[] = new Array(places);
  let bytes = 0;

  function release(pieces: readonly StoredPiece[] = []): void {
    for (const stored of pieces) {
      bytes -= REFERENCE_BYTES;
      if (--stored.uses > 0) continue;
      pool.delete(stored.json);
      bytes -= Buffer.byteLength(stored.json);
    }
  }

  return {
    hasRoomFor: (place: number) => place < kept.length,
    add(place: number, pieces: readonly Piece[]): void {
      const added = pieces.map(pageJson).map((json) => {
        const stored = pool.get(json) ?? { json, uses: 0 };
        if (stored.uses++ === 0) bytes += Buffer.byteLength(json);
        bytes += REFERENCE_BYTES;
        pool.set(json, stored);
        return stored;
      });
      // Unlike `push`, this leaves no spare room in each of many small arrays.
      kept[place] = kept[place]?.concat(added) ?? added;
      while (bytes > maxBytes) release(kept.pop());
    },
    countAt: (place: number) => kept[place]?.length ?? 0,
    /** Drops all but the first `count` pieces of a place. */
    truncate: (place: number, count: number) => release(kept[place]?.splice(count)),
    /** Numbers the pieces in order of place, so that the page does not depend on the order in which replies came. */
    finish() {
      const numbers = new Map<StoredPiece, number>();
      const byPlace = Array.from(kept, (own = []) =>
        own.map((stored) => numbers.get(stored) ?? numbers.set(stored, numbers.size).size - 1),
      );
      return { byPlace, pieces: Array.from(numbers.keys(), ({ json }) => json) };
    },
  };
}
