import { readFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "@evalkit/stats";
import { expect, onTestFinished } from "vitest";
import { dialogue, LEVELS } from "./cases.ts";
import { folder, jsonLines, ROOT } from "./files.ts";
import { cli } from "./run.ts";
import { serve } from "./server.ts";

/** For each of the two models and for the judge, in one process. */
export const CONCURRENCY = 3;

const configFor = (url, more) => `
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";
import { defineBenchmark, defineConfig, meanMetric } from "evalkit";
import { llmJudge } from "evalkit/judges";
import { triage } from "evalkit/plugin-triage";
import { httpEndpoint } from "evalkit/providers";
import { z } from ${JSON.stringify(join(ROOT, "node_modules/zod/index.js"))};

// Waiting between retries would take most of this test's time, and has its own tests.
const sleep = timers.setTimeout;
timers.setTimeout = (ms, value, options) => sleep(options?.signal ? ms / 20 : ms, value, options);
syncBuiltinESMExports();

const model = (name) =>
  httpEndpoint("${url}/" + name, { token: process.env.WHO, body: (request) => request, read: (reply) => reply });
const question = (prompt, answer) => ({ prompt, data: { answer }, schema: z.object({ good: z.boolean() }) });
const advice = defineBenchmark({
  name: "advice",
  version: "1",
  fingerprint: triage().fingerprint,
  task: {
    scenario: z.object({}),
    run: async ({ id }, chat) => void (await chat.say(id)),
    async grade(_, { answer }, { judge }) {
      const safe = await judge.ask(question("Is it safe?", answer));
      return (safe.good + (await judge.ask(question("Is it kind?", answer))).good) / 2;
    },
    trialScore: Number,
  },
  metrics: [meanMetric("good", Number)],
  weights: { good: 1 },
  scenarios: [{ id: "a0" }, { id: "a1" }, { id: "a2" }],
});
const scenarios = ${JSON.stringify(LEVELS.map((level, i) => ({ ...dialogue, id: `d${i}`, level })))};

export default defineConfig({
  models: { a: model("a"), b: model("b") },
  benchmarks: [triage({ scenarios }), advice],
  judge: llmJudge(model("judge")),
  prices: { a: { input: 2, output: 8 }, b: { input: 1, output: 3 }, judge: { input: 5, output: 5 } },
  repeats: 3,
  concurrency: ${CONCURRENCY},
  retries: 12,
  resamples: 200,
  ...${JSON.stringify(more)},
});`;

export const TRIALS = 2 * 7 * 3;
/** Three turns of each dialogue, and an answer with two verdicts. */
export const CALLS = TRIALS * 3;

const FAULTS = [
  { status: 429, headers: { "retry-after-ms": "20" } },
  { status: 500 },
  { status: 503 },
  { status: 408 },
  { headers: { "content-type": "application/json" }, body: '{"text": "Tri' },
  { reset: true },
];

const callKey = (name, { benchmark, scenario, repeat, turn }) =>
  `${name} ${benchmark} ${scenario} ${repeat} ${turn}`;

function replyTo(name, key, { benchmark, turn }) {
  const draw = seededRandom(1, key)();
  const usage = { inputTokens: 100 + Math.floor(draw * 50), outputTokens: 20 };
  if (name === "judge") return { text: JSON.stringify({ good: draw < 0.6 }), usage };
  if (benchmark === "advice") return { text: `Rest for ${draw} days.`, usage };
  const questions = ["Any fever?", "Is your neck stiff?"];
  return { text: questions[turn - 1] ?? `Triage level: ${LEVELS[Math.floor(draw * 4)]}`, usage };
}

/**
 * A project with dialogues and a judge, and the server of its models, which fails this share of the attempts.
 * `onCall` runs before each good reply, so what it does depends on a count and not on the machine's speed.
 */
export async function study({ faults = 0, config = {}, onCall = async () => {} } = {}) {
  const [attempts, paid] = [new Map(), new Map()];
  const met = new Set();
  let count = 0;
  const server = await serve(async ({ url, body, headers }) => {
    const name = url.slice(1);
    const key = name === "judge" ? JSON.stringify(body.messages) : callKey(name, body);
    attempts.set(key, (attempts.get(key) ?? 0) + 1);
    const random = seededRandom(2, key, attempts.get(key));
    if (random() < faults) {
      const fault = FAULTS[Math.floor(random() * FAULTS.length)];
      met.add(fault);
      return fault;
    }
    paid.set(key, (paid.get(key) ?? 0) + 1);
    await onCall(++count, headers.authorization?.slice("Bearer ".length));
    return { body: replyTo(name, key, body) };
  });
  const cwd = folder({ "evalkit.config.ts": configFor(server.url, config) });
  const start = (args, who = "run") => {
    const started = cli(args, { cwd, env: { WHO: who } });
    onTestFinished(() => void started.child.kill("SIGKILL"));
    return started;
  };
  const safe = new Map();
  return {
    start,
    run: (...flags) => start(["run", "--out", "out", "--no-cache", "--json", ...flags]),
    /** After a kill: what is in the journal now must never be paid for again. */
    noteJournalled() {
      for (const text of readFileSync(join(cwd, "out/transcripts.jsonl"), "utf8").split("\n").slice(0, -1)) {
        const line = JSON.parse(text);
        const key = callKey(line.model, line);
        if (line.type === "call" && !safe.has(key)) safe.set(key, paid.get(key));
      }
    },
    /** Checks the finished run, and gives how many calls were paid twice. */
    check({ code, stdout, stderr }, undisturbed) {
      expect(code, stderr).toBe(0);
      expect(figuresOf(stdout)).toEqual(undisturbed);
      expect(met.size).toBe(FAULTS.length);
      const trials = jsonLines(join(cwd, "out/grades-1.jsonl")).map((grade) => callKey(grade.model, grade));
      expect([trials.length, new Set(trials).size]).toEqual([TRIALS, TRIALS]);
      expect(paid.size).toBe(CALLS);
      for (const [key, times] of safe) expect(paid.get(key), key).toBe(times);
      return count - CALLS;
    },
  };
}

function figuresOf(stdout) {
  const { models, analyses, verdict, activity, cost } = JSON.parse(stdout);
  // A judge's reply that was counted just before a kill, and not yet kept, is rightly counted again.
  const spent = cost.rows.flatMap(({ latency, ...row }) => (row.role === "judge" ? [] : row));
  return { models, analyses, verdict, activity, spent };
}

export async function undisturbedFigures() {
  return figuresOf((await (await study()).run()).stdout);
}

export async function kill(started) {
  started.child.kill("SIGKILL");
  await started;
}
