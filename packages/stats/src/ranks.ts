import { ROUNDING } from "./tolerance.ts";

/** Rank 1 is the highest score, and ties share the better rank. */
export function ranks(scores: readonly number[]): number[] {
  return scores.map((score) => {
    let rank = 1;
    for (let i = 0; i < scores.length; i++) rank += Number((scores[i] as number) > score + ROUNDING);
    return rank;
  });
}
