import { existsSync, readFileSync } from "node:fs";
import { seededRandom } from "@evalkit/stats";
import { onTestFinished } from "vitest";
import { asJsonLines } from "../../benchmarks/contamination-texts.ts";
import { LEVELS } from "./cases.ts";
import { folder } from "./files.ts";

export { asJsonLines };

/** Made-up words, the same for the same name, that share no 8-gram with those of another. */
export function prose(name, words = 50) {
  const random = seededRandom(name);
  const word = () =>
    Array.from({ length: 6 }, () => "abcdefghiklmnoprstuw"[Math.floor(random() * 20)]).join("");
  return Array.from({ length: words }, word).join(" ");
}

export const canaryOf = (id) => `evalkit canary ${prose(`canary ${id}`, 4)}`;

/** Triage scenario c0, c1, … with a canary. They take the levels in turn, as `oracle` expects. */
export function leakable(number, more = {}) {
  const id = `c${number}`;
  return {
    id,
    presentation: `${prose(id)} [${canaryOf(id)}]`,
    level: LEVELS[number % 4],
    canary: canaryOf(id),
    ...more,
  };
}

/** A new current folder with these files. */
export function inProject(files) {
  const [before, dir] = [process.cwd(), folder(files)];
  process.chdir(dir);
  onTestFinished(() => process.chdir(before));
  return dir;
}

export const configFile = (fields) => `
  import { triage } from "evalkit/plugin-triage";
  export default { benchmarks: [triage({ scenarios: "cases.jsonl" })], repeats: 1, retries: 0, resamples: 200, ${fields} };
`;

export const ledgerText = () =>
  existsSync("contamination-ledger.json") ? readFileSync("contamination-ledger.json", "utf8") : undefined;

export const statusesOf = ({ scenarios }) =>
  Object.fromEntries(scenarios.map(({ id, status }) => [id, status]));

/** A reference with one document for each text, named d0, d1, …. */
export const web = (...texts) => asJsonLines(texts.map((text, at) => ({ id: `d${at}`, text })));
