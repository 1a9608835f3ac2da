// Generated texts and a simple, slow n-gram scorer, which the contamination benchmarks and tests compare against.
type Random = () => number;

/** The 8-grams of a text, computed directly from the definition. */
export function plainGrams(text: string): Set<string> {
  const clean = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .trim();
  const grams = new Set<string>();
  for (let at = 0; at + 8 <= clean.length; at++) grams.add(clean.slice(at, at + 8));
  return grams;
}

export function plainScore(scenario: ReadonlySet<string>, document: ReadonlySet<string>): number {
  let shared = 0;
  for (const gram of document) if (scenario.has(gram)) shared++;
  return Math.max(shared / (scenario.size || 1), document.size >= 200 ? shared / document.size : 0);
}

/** The text with a share of its words, chosen at random, each replaced by a word that it does not have. */
export function changeWords(text: string, share: number, random: Random): string {
  const words = text.split(/\s+/);
  const places = new Set<number>();
  while (places.size < Math.floor(words.length * share)) places.add(Math.floor(random() * words.length));
  const other = ({ length }: string) =>
    Array.from({ length }, () => "qxzjvkw"[Math.floor(random() * 7)]).join("");
  return words.map((word, at) => (places.has(at) ? other(word) : word)).join(" ");
}

/** Returns a function that generates texts of about a given length, from a Markov chain of the samples' words. */
export function markovTextGenerator(samples: readonly string[], random: Random): (length: number) => string {
  const words = samples.join(" ").split(/\s+/);
  const after = new Map<string, string[]>();
  for (const [at, word] of words.entries()) {
    if (!after.has(word)) after.set(word, []);
    after.get(word)?.push(words[at + 1] ?? "the");
  }
  const pick = (from: readonly string[]) => from[Math.floor(random() * from.length)] ?? "the";
  return (length) => {
    let [word, text] = [pick(words), ""];
    for (; text.length < length; word = pick(after.get(word) ?? words)) text += `${word} `;
    return text.trim();
  };
}

export const asJsonLines = (rows: readonly object[]) =>
  rows.map((row) => `${JSON.stringify(row)}\n`).join("");
