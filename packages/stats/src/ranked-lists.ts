// These functions take the gain of the item at each position. An irrelevant or repeated item has a gain of 0.

/** Discounted cumulative gain with linear gain (Järvelin and Kekäläinen 2002), as scikit-learn computes it. */
export function dcg(gains: readonly number[], cutoff: number): number {
  return gains.slice(0, cutoff).reduce((total, gain, at) => total + gain / Math.log2(at + 2), 0);
}

/**
 * Normalized DCG. `available` holds the gains of all relevant items, listed or not. Null if nothing is
 * relevant.
 */
export function ndcg(gains: readonly number[], available: readonly number[], cutoff: number): number | null {
  const ideal = dcg(
    [...available].sort((a, b) => b - a),
    cutoff,
  );
  return ideal === 0 ? null : dcg(gains, cutoff) / ideal;
}

/** One over the position of the first item that gains `least` or more, or 0 without one. */
export function reciprocalRank(gains: readonly number[], least: number): number {
  const at = gains.findIndex((gain) => gain >= least);
  return at < 0 ? 0 : 1 / (at + 1);
}
