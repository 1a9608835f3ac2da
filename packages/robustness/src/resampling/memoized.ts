/** Calls `compute` once for each key that `keyOf` gives. */
export function memoizedBy<Args extends unknown[], Value>(
  keyOf: (...args: Args) => unknown,
  compute: (...args: Args) => Value,
): (...args: Args) => Value {
  const cache = new Map<unknown, Value>();
  return (...args) => {
    const key = keyOf(...args);
    if (!cache.has(key)) cache.set(key, compute(...args));
    return cache.get(key) as Value;
  };
}

export const memoized = <Key, Value>(compute: (key: Key) => Value) => memoizedBy((key: Key) => key, compute);

export const once = <Value>(compute: () => Value) => memoizedBy(() => 0, compute);
