// Measures how often the n-gram layer finds a copy of a MedQA question, and how it scores texts that are not copies.
// Usage: contamination-ngram.ts DATA, a folder that holds medqa/, aci-bench/ and levine48/ as published.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { levine48 } from "evalkit/plugin-triage";
import { seededRandom } from "evalkit/stats";
import { checkContamination } from "../dist/api/src/internal.js";
import { aciNotes } from "./contamination-notes.ts";
import { asJsonLines, changeWords } from "./contamination-texts.ts";
import { report } from "./made-up.ts";

const data = resolve(process.argv[2] ?? ".");
const medqa = join(data, "medqa", "test.jsonl");
const dir = mkdtempSync(join(tmpdir(), "evalkit-"));
const context = { baseDir: dir, signal: new AbortController().signal, warn() {}, progress() {} };

async function measure(label: string, texts: readonly string[], reference = medqa) {
  const file = join(dir, "texts.jsonl");
  writeFileSync(file, asJsonLines(texts.map((text, id) => ({ id, text }))));
  const { scenarios } = await checkContamination([file], {
    references: [reference],
    layers: ["ngram"],
    cache: false,
  });
  const scores = scenarios.map(({ ngram }) => ngram.score ?? 0).sort((a, b) => a - b);
  const counts = [...new Set(scenarios.map(({ status }) => status))].map(
    (status) => `${scenarios.filter((one) => one.status === status).length} ${status}`,
  );
  report(`${label}: ${counts.join(", ")}; scores ${scores[0]?.toFixed(3)} to ${scores.at(-1)?.toFixed(3)}`);
}

const all: string[] = readFileSync(medqa, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).question);
const questions = all.filter(({ length }) => length >= 300);
const notes = await aciNotes(data);
const bury = (text: string, at: number) => {
  const note = notes[at % notes.length] ?? "";
  return `${note.slice(0, note.length / 2)} ${text} ${note.slice(note.length / 2)}`;
};
const random = seededRandom("changes");
const changed = (share: number) => questions.map((text) => changeWords(text, share, random));

await measure("verbatim", questions);
await measure("buried in a note", questions.map(bury));
await measure("5% of words changed", changed(0.05));
for (const draw of [1, 2, 3, 4, 5]) await measure(`10% of words changed, draw ${draw}`, changed(0.1));
await measure(
  "every tenth word changed",
  questions.map((text) =>
    text
      .split(/\s+/)
      .map((word, at) => (at % 10 === 9 ? "zzz" : word))
      .join(" "),
  ),
);
await measure("10% changed and buried", changed(0.1).map(bury));
await measure("20% of words changed", changed(0.2));
await measure("ACI-Bench notes", notes);
const levine = await levine48({ path: join(data, "levine48") }).load(context);
await measure(
  "Levine cases",
  levine.map((one) => ("presentation" in one ? String(one.presentation) : "")),
);
writeFileSync(join(dir, "book.txt"), all.join("\n\n"));
await measure("ACI-Bench notes, against MedQA as one text file", notes, join(dir, "book.txt"));
await measure("verbatim, against that file", questions, join(dir, "book.txt"));
rmSync(dir, { recursive: true });
