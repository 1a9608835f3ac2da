// The review page's script uses this too, so it imports nothing.

/** What is left of a label or a column name when case, spaces, dashes and a full stop are ignored. */
export function looseKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .replace(/\p{Cf}|\.$/gu, "")
    .replace(/(?<=.)[\s_\p{Pd}\u2212]+/gu, "");
}
