import { pageJson } from "@evalkit/core/util/internal";
import type { Piece } from "../page-data.ts";

interface Stored {
  readonly json: string;
  uses: number;
}

/** What a trial's mention of a piece takes in the page, at most. */
const MENTION_BYTES = 8;

/**
 * Holds the text of as many trials as fit, from place 0 on, in whatever order it comes. When it is full it drops the
 * last place, so it never holds much more than `room` bytes. A text that several trials have is held once.
 */
export function createTextStore(places: number, room: number) {
  const pool = new Map<string, Stored>();
  const kept: (Stored[] | undefined)[] = new Array(places);
  let bytes = 0;

  function dropLast(): void {
    for (const stored of kept.pop() ?? []) {
      bytes -= MENTION_BYTES;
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
        bytes += MENTION_BYTES;
        pool.set(json, stored);
        return stored;
      });
      // Unlike `push`, this leaves no spare room in each of many small arrays.
      kept[place] = kept[place]?.concat(added) ?? added;
      while (bytes > room) dropLast();
    },
    /** Numbered in order of place, so that the page does not depend on the order in which replies came. */
    finish() {
      const numbers = new Map<Stored, number>();
      const byPlace = Array.from(kept, (own = []) =>
        own.map((stored) => numbers.get(stored) ?? numbers.set(stored, numbers.size).size - 1),
      );
      return { byPlace, pieces: Array.from(numbers.keys(), ({ json }) => json) };
    },
  };
}
