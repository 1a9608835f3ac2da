// The semantic layer on real paraphrases: AgentClinic's rewrites of MedQA test questions (its rows 107 to 213).
// Usage: contamination-semantic.ts DATA, a folder that holds agentclinic/, aci-bench/ and medqa/ as published.
// It downloads the default encoder, and caches its vectors under the current folder.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { agentClinic, ddx } from "evalkit/plugin-ddx";
import { embeddedEmbeddings } from "evalkit/providers";
import { fileCache } from "../dist/contamination/src/cache.js";
import { toCheckTarget } from "../dist/contamination/src/check-target.js";
import { normalise } from "../dist/contamination/src/normalise.js";
import {
  type EmbeddedText,
  sharedWording,
  similarity,
  textEmbedder,
} from "../dist/contamination/src/semantic/nearest.js";
import { reviewThreshold, semanticThresholds } from "../dist/contamination/src/thresholds.js";
import { loadScenarios } from "../dist/core/src/scenarios/internal.js";
import { aciNotes } from "./contamination-notes.ts";
import { plainGrams, plainScore } from "./contamination-texts.ts";
import { report } from "./made-up.ts";

const FIRST_REWRITE = 107;
const data = resolve(process.argv[2] ?? ".");
const context = { baseDir: resolve("."), signal: new AbortController().signal, warn: report, progress() {} };
const rowsOf = (...path: string[]) =>
  readFileSync(join(data, ...path), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const embedder = await embeddedEmbeddings().open(context);
const embedded = textEmbedder(embedder, fileCache(context), context.signal);
async function embedAll<Item extends { text: string }>(
  items: readonly Item[],
): Promise<(Item & EmbeddedText)[]> {
  const all: EmbeddedText[] = [];
  for await (const one of embedded(items.map(({ text }) => ({ name: "", text })))) all.push(one);
  return items.flatMap((item, at) => (all[at] ? { ...item, ...all[at] } : []));
}

const benchmark = ddx({ scenarios: agentClinic({ path: join(data, "agentclinic") }) });
const published = rowsOf("agentclinic", "agentclinic_medqa_extended.jsonl");
const questions = await embedAll(
  rowsOf("medqa", "test.jsonl").map((row, index) => ({
    index,
    text: String(row.question),
    answer: normalise(row.answer),
  })),
);
const cases = await embedAll(
  (await loadScenarios(benchmark, context)).map((scenario, row) => ({
    text: toCheckTarget(scenario, { ...benchmark, plugin: null }).text,
    answer: normalise(published[row].OSCE_Examination.Correct_Diagnosis),
  })),
);
const notes = await embedAll((await aciNotes(data)).map((text) => ({ text })));
await embedder.close?.();

/** Gives a function that finds a text's nearest question, with some left out. */
function nearestTo(one: EmbeddedText) {
  const ranked = questions.map((question) => similarity(one, question)).sort((a, b) => b.score - a.score);
  return (left: readonly unknown[] = []) => {
    const found = ranked.find(({ document }) => !left.includes(document));
    if (!found) throw new Error("There is no question to compare with.");
    return { ...found, ngram: sharedWording(one.text, found.document) };
  };
}

// A rewrite's source is found without the encoder. It is the question with the same diagnosis, or if there are several,
// the one with the highest n-gram score.
const scored = cases.map((one, row) => {
  const overlap = (text: string) => plainScore(plainGrams(one.text), plainGrams(text));
  const related = questions
    .filter(({ answer }) => answer === one.answer)
    .sort((a, b) => overlap(b.text) - overlap(a.text));
  const source = row >= FIRST_REWRITE ? related[0] : undefined;
  const nearest = nearestTo(one);
  const best = nearest();
  return {
    row,
    source: source?.index,
    // As in the command, a rewrite counts as found only if its source is the nearest question.
    own: source && (best.document === source ? best : { score: 0, ngram: 0 }),
    sources: related.length,
    ngram: source ? overlap(source.text) : 0,
    unrelated: nearest(related),
    other: nearest([source]),
  };
});
// Two rewrites of one question stay in one half.
const sources = [...new Set(scored.flatMap(({ source }) => source ?? []))].sort((a, b) => a - b);
const half = (which: number) =>
  scored.filter(({ row, source }) => (source === undefined ? row : sources.indexOf(source)) % 2 === which);

const shipped = semanticThresholds(embedder.id);
const rules = {
  flagged: { flag: shipped.flag },
  "review, by the cosine alone": { ...shipped, withWording: undefined },
  review: shipped,
};
report(`${embedder.id}: ${JSON.stringify(shipped)}`);
report(
  `The highest n-gram score of a rewrite against its source is ${Math.max(...scored.map(({ ngram }) => ngram)).toFixed(3)}.`,
);
report(
  `The source is the nearest question for ${scored.filter(({ own }) => own?.score).length} rewrites, and the only one with its diagnosis for ${scored.filter(({ own, sources }) => own && sources === 1).length}.`,
);
const unseen = notes.map((note) => nearestTo(note)());
for (const [rule, thresholds] of Object.entries(rules)) {
  const share = (matches: readonly { score: number; ngram: number }[]) => {
    const { length } = matches.filter(({ score, ngram }) => score >= reviewThreshold(thresholds, ngram));
    return `${length} of ${matches.length} (${((100 * length) / matches.length).toFixed(1)}%)`;
  };
  for (const [name, some] of Object.entries({ calibration: half(0), "held out": half(1), all: scored })) {
    report(
      `${rule}, ${name}: recall ${share(some.flatMap(({ own }) => own ?? []))}; false alarms ${share(some.map(({ unrelated }) => unrelated))}, or ${share(some.map(({ other }) => other))} with same-diagnosis questions left in`,
    );
  }
  report(`${rule}, ACI-Bench notes: false alarms ${share(unseen)}`);
}
