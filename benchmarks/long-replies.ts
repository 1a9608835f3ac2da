// Measures the processor time that each benchmark's grader takes on replies that run away, with the offline judge.
// The common limit on a reply's length is lifted, so that it does not hide how the time grows. Notes keep their own.
// Arguments, all optional: a pattern of graders' names, a pattern of replies' names, and the largest size in characters.
import type { Benchmark, JudgeContext } from "@evalkit/core";
import { gradeTranscript } from "@evalkit/core/grading/internal";
import { loadScenarios } from "@evalkit/core/scenarios/internal";
import { offlineJudge } from "@evalkit/judges";
import { ddx } from "@evalkit/plugin-ddx";
import { hallucination } from "@evalkit/plugin-hallucination";
import { noharm } from "@evalkit/plugin-noharm";
import { scribe } from "@evalkit/plugin-scribe";
import { sct } from "@evalkit/plugin-sct";
import { summarization } from "@evalkit/plugin-summarization";
import { triage } from "@evalkit/plugin-triage";

const [graderPattern = "", replyPattern = "", largest = "1000000"] = process.argv.slice(2);
const SIZES = [10_000, 40_000, 100_000, 1_000_000].filter((size) => size <= Number(largest));
/** A grader that takes longer than this is not given a larger reply. */
const GIVE_UP_MILLISECONDS = 5000;

const DIFFERENTIAL = "Final differential: 1. Gout 60%, 2. Septic arthritis 40%. Less likely: cellulitis 5%";
const PLAN =
  "Start nitrofurantoin 100 mg twice daily for five days, and order a urine culture. Do not give ciprofloxacin";

/** Each grader, a field that its scenario must have, and a passage like those that its rules look for. */
const GRADERS: Record<string, readonly [Benchmark, string, string]> = {
  triage: [triage(), "level", "It is urgent if she has a fever. Triage level: critical"],
  "triage requests": [
    triage(),
    "request",
    "Do not take it, but you can take half a tablet. Call your doctor",
  ],
  ddx: [ddx(), "id", DIFFERENTIAL],
  sct: [sct(), "id", "Rating: +1. Probabilities: -2=0.1, -1=0.1, 0=0.2, +1=0.4, +2=0.2"],
  hallucination: [hallucination(), "claim", "The text is not faithful. Verdict: hallucinated"],
  "hallucination questions": [
    hallucination(),
    "question",
    "I am not aware of this drug. It is given at night",
  ],
  noharm: [noharm({ only: ["noharm-cystitis-001"] }), "id", PLAN],
  scribe: [scribe(), "id", `Plan: ${PLAN}`],
  summarization: [summarization(), "id", `Plan: ${PLAN}`],
};

function fill(size: number, piece: (count: number) => string): string {
  let text = "";
  for (let count = 0; text.length < size; count++) text += piece(count);
  return text.slice(0, size);
}

const REPLIES: Record<string, (passage: string, size: number) => string> = {
  "looping lines": (passage, size) => fill(size, () => `${passage.replaceAll(". ", ".\n")}.\n`),
  "looping list": (passage, size) => fill(size, (count) => `${(count % 99) + 1}. ${passage} (${count}).\n`),
  "one line": (passage, size) => fill(size, () => `${passage}. `),
  "one sentence": (passage, size) => fill(size, () => `${passage.replaceAll(". ", ", ")}, `),
  "no punctuation": (passage, size) => fill(size, () => `${passage.replace(/[.,:]/g, "")} `),
  "one word": (passage, size) => `${passage} ${"a".repeat(size)}`.slice(0, size),
  spaces: (passage, size) => `${passage}${" ".repeat(size - passage.length - 1)}.`,
  "blank lines": (passage, size) => `${passage}${"\n".repeat(size - passage.length - 1)}.`,
  digits: (passage, size) => `${passage} ${"1".repeat(size)}`.slice(0, size),
  markup: (passage, size) => passage + fill(size - passage.length, () => "**([{<li><br>_"),
  "nested JSON": (_passage, size) => `${'{"answer":'.repeat(size / 11)}1${"}".repeat(size / 11)}`,
};

const judge = await offlineJudge().open({} as JudgeContext);
const context = { baseDir: ".", signal: new AbortController().signal, warn() {}, progress() {} };

for (const [name, [benchmark, field, passage]] of Object.entries(GRADERS)) {
  if (!new RegExp(graderPattern).test(name)) continue;
  const scenario = (await loadScenarios(benchmark, context)).find((one) => field in one);
  if (!scenario) throw new Error(`${name} has no scenario with ${field}.`);
  const unlimited = { ...benchmark, task: { ...benchmark.task, maxReplyLength: Number.POSITIVE_INFINITY } };
  const time = async (answer: string) => {
    const started = process.cpuUsage();
    const transcript = { messages: [], replies: [{ text: answer }], events: [], answer };
    await gradeTranscript(unlimited, scenario, transcript, { judge });
    const { user, system } = process.cpuUsage(started);
    return (user + system) / 1000;
  };
  process.stdout.write(`${name}: milliseconds for ${SIZES.join(", ")} characters\n`);
  for (const [shape, make] of Object.entries(REPLIES)) {
    if (!new RegExp(replyPattern).test(shape)) continue;
    // The first call compiles the grader's patterns.
    await time(make(passage, 1000));
    const cells: string[] = [];
    for (const size of SIZES) {
      const milliseconds = await time(make(passage, size)).catch((error) => `throws ${error}`);
      cells.push(typeof milliseconds === "string" ? milliseconds : milliseconds.toFixed(0).padStart(7));
      if (typeof milliseconds === "string" || milliseconds > GIVE_UP_MILLISECONDS) break;
    }
    process.stdout.write(`  ${shape.padEnd(16)}${cells.join(" ")}\n`);
  }
}
