/**
 * The expected minimum of k scores drawn without replacement, from scores sorted in ascending order. The i-th
 * lowest of n scores has the weight C(n−i, k−1) / C(n, k).
 */
export function expectedWorstOfSorted(sorted: Float64Array, k: number): number | null {
  const n = sorted.length;
  if (k > n) return null;
  let weight = k / n;
  let total = 0;
  for (let below = 0; below < n && below <= n - k; below++) {
    if (below > 0) weight *= (n - k - below + 1) / (n - below);
    total += weight * (sorted[below] as number);
  }
  return total;
}
