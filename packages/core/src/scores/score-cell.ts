import { readNumber } from "../io/fields.ts";

export type ScoreRange = readonly [worst: number, best: number];

/** A cell as a number in the table's own units. With a range of 0 to 1 "50%" is a half, and with one of 0 to 100 it is 50. */
export function numberIn(cell: unknown, range: ScoreRange): number | undefined {
  const high = Math.max(...range);
  const percent = typeof cell === "string" && cell.endsWith("%");
  const written = percent ? cell.slice(0, -1) : cell;
  // If the scale ends below 1000, the comma in "1,000" must be a decimal comma.
  const number = readNumber(typeof written === "string" && high < 1000 ? written.replace(",", ".") : written);
  return number === undefined ? undefined : number / (percent && high !== 100 ? 100 : 1);
}

/** The score from 0 to 1, or undefined if the number is outside the range. */
export function scaleToRange(value: number, [worst, best]: ScoreRange): number | undefined {
  if (value < Math.min(worst, best) || value > Math.max(worst, best)) return undefined;
  // Adding 0 turns -0 into 0.
  return (value - worst) / (best - worst) + 0;
}

export const describeRange = (range: ScoreRange) => `${Math.min(...range)} to ${Math.max(...range)}`;
