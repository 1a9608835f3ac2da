// Times the built command on 400 scenarios against up to 100,000 documents, and checks a sample by brute force.
// It exits 1 if the time, the memory, the growth or a score misses its target.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundled } from "evalkit/presets";
import { seededRandom } from "evalkit/stats";
import { toCheckTarget } from "../dist/contamination/src/check-target.js";
import { loadScenarios } from "../dist/core/src/scenarios/internal.js";
import {
  asJsonLines,
  changeWords,
  markovTextGenerator,
  plainGrams,
  plainScore,
} from "./contamination-texts.ts";
import { report } from "./made-up.ts";

const BIN = fileURLToPath(new URL("../dist/cli/src/bin.js", import.meta.url));
const USAGE = `data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))`;
const dir = mkdtempSync(join(tmpdir(), "evalkit-"));
const context = { baseDir: dir, signal: new AbortController().signal, warn() {}, progress() {} };
const random = seededRandom("contamination");

// All texts share one clinical vocabulary, so nearly every gram of a document is a hit in the index: a hard case.
const samples: string[] = [];
for (const benchmark of bundled) {
  const owner = { ...benchmark, plugin: null };
  for (const scenario of await loadScenarios(benchmark, context))
    samples.push(toCheckTarget(scenario, owner).text);
}
const babble = markovTextGenerator(samples, random);
const documents = Array.from({ length: 100_000 }, (_, at) => ({
  id: `d${at}`,
  text: babble(500 + random() * 1000),
}));
const scenarios = Array.from({ length: 400 }, (_, at) => ({
  id: `s${at}`,
  text:
    at % 40 === 0
      ? changeWords(documents[at * 250]?.text ?? "", 0.05, random)
      : babble(500 + random() * 2000),
}));
writeFileSync(join(dir, "marked.jsonl"), asJsonLines(scenarios));
spawnSync(process.execPath, [BIN, "contamination", "add-canaries", "marked.jsonl"], { cwd: dir });

function measure(count: number, label: string) {
  writeFileSync(join(dir, "reference.jsonl"), asJsonLines(documents.slice(0, count)));
  const started = performance.now();
  const args = ["contamination-check", "marked.jsonl", "--reference", "reference.jsonl", "--json"];
  const { stdout, stderr } = spawnSync(process.execPath, ["--import", USAGE, BIN, ...args], {
    cwd: dir,
    encoding: "utf8",
  });
  const seconds = (performance.now() - started) / 1000;
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
  const [cpu, megabytes] = [(usage.userCPUTime + usage.systemCPUTime) / 1e6, usage.maxRSS / 1024];
  report(
    `${count} documents, ${label}: ${seconds.toFixed(1)} s, ${cpu.toFixed(1)} s of CPU, ${megabytes.toFixed(0)} MB`,
  );
  const results: { ngram: { score: number }; status: string }[] = JSON.parse(stdout).scenarios;
  return { seconds, cpu, megabytes, results };
}

report(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
const quarter = measure(25_000, "first check");
measure(50_000, "first check");
const whole = measure(100_000, "first check");
measure(100_000, "cached");
rmSync(dir, { recursive: true });

const sample = [0, 1, 133, 266, 360, 399].map((at) => ({
  at,
  grams: plainGrams(scenarios[at]?.text ?? ""),
  best: 0,
}));
for (const { text } of documents) {
  const grams = plainGrams(text);
  for (const one of sample) one.best = Math.max(one.best, plainScore(one.grams, grams));
}
const targets = {
  "under 30 s": whole.seconds < 30,
  "under 1 GB": whole.megabytes < 1000,
  "four times the documents take under 4.5 times the CPU": whole.cpu < 4.5 * quarter.cpu,
  "the 10 planted copies, and no others, are flagged": whole.results.every(
    ({ status }, at) => (status === "flagged") === (at % 40 === 0),
  ),
  [`${sample.length} scores equal brute force`]: sample.every(
    ({ at, best }) => whole.results[at]?.ngram.score === best,
  ),
};
for (const [target, met] of Object.entries(targets)) report(`${met ? "met" : "MISSED"}: ${target}`);
if (Object.values(targets).includes(false)) process.exitCode = 1;
