export const GRAM_LENGTH = 8;
const HALF = GRAM_LENGTH / 2;
/** Above every code of normalised ASCII, and small enough that four of them fit 31 bits without loss. */
const BASE = 257;
const BASE_TO_THE_HALF = (BASE ** HALF) | 0;

/** A hash set of 8-grams, each stored as two integers. A set of strings would be slowed by garbage collection. */
export class GramTable {
  /** Four integers for each slot: its gram, then two for the table's user, which arrive in the same cache line. */
  cells = new Int32Array(0);
  #mask = 0;

  /** Empties it, and makes room. Its memory is kept where that is enough. */
  reset(mostGrams: number): this {
    const slots = 2 ** Math.ceil(Math.log2(1.5 * mostGrams + 2));
    this.#mask = slots - 1;
    if (this.cells.length < 4 * slots) this.cells = new Int32Array(4 * slots);
    else this.cells.fill(0, 0, 4 * slots);
    return this;
  }

  /** The first cell of the gram's slot, or else of the free one that it would take. */
  find(first: number, second: number): number {
    const { cells } = this;
    const mixed = Math.imul(first ^ Math.imul(second ^ (second >>> 15), 0x85ebca6b), 0x9e3779b1);
    for (let slot = mixed ^ (mixed >>> 15); ; slot++) {
      const cell = 4 * (slot & this.#mask);
      if (cells[cell] === 0 || (cells[cell] === first && cells[cell + 1] === second)) return cell;
    }
  }

  /** Whether the gram is new. */
  add(first: number, second: number): boolean {
    const cell = this.find(first, second);
    if (this.cells[cell] !== 0) return false;
    this.cells[cell] = first;
    this.cells[cell + 1] = second;
    return true;
  }
}

/** Gives a function for the distinct 8-grams of a normalised text, two integers each. Its result is reused. */
export function gramReader(): (text: string) => Int32Array {
  const seen = new GramTable();
  let buffer = new Int32Array(0);
  return (text) => {
    seen.reset(text.length);
    if (buffer.length < 2 * text.length) buffer = new Int32Array(2 * text.length);
    const grams = buffer;
    let [first, second, size] = [0, 0, 0];
    for (let at = 0; at < text.length; at++) {
      // The character that leaves the second half enters the first.
      const middle = at >= HALF ? text.charCodeAt(at - HALF) : 0;
      const oldest = at >= GRAM_LENGTH ? text.charCodeAt(at - GRAM_LENGTH) : 0;
      first = (Math.imul(first, BASE) + middle - Math.imul(oldest, BASE_TO_THE_HALF)) | 0;
      second = (Math.imul(second, BASE) + text.charCodeAt(at) - Math.imul(middle, BASE_TO_THE_HALF)) | 0;
      if (at < GRAM_LENGTH - 1 || !seen.add(first, second)) continue;
      grams[size++] = first;
      grams[size++] = second;
    }
    return grams.subarray(0, size);
  };
}
