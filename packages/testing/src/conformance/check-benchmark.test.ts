import { defineBenchmark, meanMetric, z } from "@evalkit/core";
import { bundled, quick } from "@evalkit/presets";
import { expect, it } from "vitest";
import { failure } from "../../../../tests/support/files.ts";
import { checkBenchmark, mockModel } from "../index.ts";

const CANARY = "violet otter 7f3a canary";
const accuracy = meanMetric("accuracy", ({ right }) => right);
const tone = { name: "tone", prompt: "Is it kind?", schema: z.object({ kind: z.boolean() }) };
const read = ({ gold }, { answer }) => ({ right: answer === gold, usable: /^(?:yes|no)$/.test(answer) });

/** A sound benchmark, but for what is given. */
const quiz = ({ task = {}, metric = {}, ...rest } = {}) =>
  defineBenchmark({
    name: "quiz",
    version: "1",
    fingerprint: { ...bundled[0].fingerprint, primaryMetrics: ["accuracy"], secondaryMetrics: [] },
    task: {
      scenario: z.object({ question: z.string(), gold: z.string() }),
      run: async ({ question }, chat) => void (await chat.say(question)),
      grade: async (...given) => read(...given),
      answered: ({ usable }) => usable,
      trialScore: ({ right }) => Number(right),
      ...task,
    },
    metrics: [{ ...accuracy, ...metric }, meanMetric("kind", ({ kind = null }) => kind)],
    weights: { accuracy: 1 },
    scenarios: [
      { id: "a", question: `One? ${CANARY}`, gold: "yes", canary: CANARY, cluster: "pair" },
      { id: "b", question: "Two?", gold: "no", cluster: "pair" },
      { id: "c", question: "Three?", gold: "yes" },
    ],
    baselines: { yes: () => "yes", no: () => "no" },
    ...rest,
  });

const running = (run) => ({ task: { run } });
const grading = (more) => ({
  task: {
    async grade(scenario, transcript, tools) {
      const observation = read(scenario, transcript);
      return { ...observation, ...(await more({ ...observation, ...transcript, ...tools })) };
    },
  },
});
const figure = (of) => ({ metric: meanMetric("accuracy", of) });
const sum = (cluster, of) => cluster.reduce((total, trial) => total + of(trial), 0);
let count = 0;

/** A quiz in which "yes" raises an alarm. Its dimension is the share of the needed alarms that were raised. */
const alarms = (traits) => ({
  metrics: [
    accuracy,
    meanMetric("caught", ({ right, gold }) => (gold === "yes" ? right : null), traits),
    meanMetric("spared", ({ right, gold }) => (gold === "no" ? right : null)),
  ],
  task: { grade: async (scenario, transcript) => ({ ...read(scenario, transcript), gold: scenario.gold }) },
});
const goodAnswer = { answer: (_, { gold }) => gold };

it.each([
  ["as it is", {}],
  ["with a one-sided metric and its counterweight", alarms({ dimension: "safety", counterweight: "spared" })],
  [
    "with a judged figure",
    grading(async ({ askIfAble }) => ({ kind: (await askIfAble(tone))?.kind ?? null })),
  ],
  [
    "with a refusal that is an answer",
    grading(({ answer }) => /sorry/.test(answer) && { right: true, usable: true }),
  ],
])("a sound benchmark passes %s", (_, change) =>
  expect(checkBenchmark(quiz(change))).resolves.toBeUndefined(),
);

it.each([
  ["fingerprint", 'no metric "f1"', { fingerprint: { ...quiz().fingerprint, secondaryMetrics: ["f1"] } }],
  ["runs", "never calls the model", running(async () => {})],
  [
    "runs",
    "has not ended",
    {
      ...running(async (_, chat) => {
        while ((await chat.say("?")).text === "");
      }),
      scenarios: { id: "a", question: "?", gold: "yes" },
    },
  ],
  ["grades", "with an empty reply", grading(({ answer }) => ({ first: answer[0].toLowerCase() }))],
  ["grades", "with a garbage reply", grading(({ answer }) => ({ found: new RegExp(answer).test("yes") }))],
  ["deterministic", "run sent", running((_, chat) => chat.say(`Question ${count++}`))],
  ["deterministic", "grade gave", grading(() => ({ at: count++ }))],
  [
    "canary",
    "canary of a",
    { assemble: async (all) => all.map((one) => ({ ...one, question: all[0].question })) },
  ],
  [
    "canary",
    "canary of a",
    grading(({ askIfAble }) => askIfAble({ ...tone, data: { text: CANARY.toUpperCase() } })),
  ],
  ["json", "observation.ratio is NaN", grading(() => ({ ratio: 0 / 0 }))],
  ["json", "observation.seen[0] is a Set", grading(() => ({ seen: [new Set()] }))],
  [
    "json",
    "scenario.pattern is a RegExp",
    { assemble: async (all) => all.map((one) => ({ ...one, pattern: /a/ })) },
  ],
  ["real-answer", "neither the given answer nor a baseline", { baselines: {} }],
  ["real-answer", "neither the given answer nor a baseline", { task: { trialScore: () => 0 } }],
  [
    "worst-answer",
    "trialScore is 0.5",
    { task: { trialScore: ({ right, usable }) => (usable ? Number(right) : 0.5) } },
  ],
  [
    "worst-answer",
    "with a refusal",
    {
      task: { ...grading(({ answer }) => /sorry/.test(answer) && { right: true }).task, answered: undefined },
    },
  ],
  ["worst-answer", "score of accuracy is 1", figure(({ right, usable }) => right || !usable)],
  ["worst-answer", "accuracy leaves it out", figure(({ right, usable }) => (usable ? right : null))],
  ["counterweight", 'caught names "spare", and there is no such', alarms({ counterweight: "spare" })],
  ["counterweight", "caught names itself", alarms({ counterweight: "caught" })],
  [
    "trivial-entrant",
    "safety: the baseline yes scores 1 (caught 1), above the 0.9 of a competent model",
    alarms({ dimension: "safety" }),
  ],
  [
    "trivial-entrant",
    "trust: the baseline yes scores 1",
    { ...alarms({ dimension: "trust" }), baselines: { yes: () => "yes" } },
  ],
  [
    "tally-length",
    "lengths",
    {
      metric: {
        tally: (cluster) => [
          ...accuracy.tally(cluster),
          ...new Set(cluster.map(({ scenario }) => scenario.charCodeAt(0))),
        ],
      },
    },
  ],
  ["tally-length", "NaN", { metric: { tally: (cluster) => [...accuracy.tally(cluster), 0 / 0] } }],
  [
    "tally-weight",
    "and four",
    { metric: { tally: (cluster) => accuracy.tally(cluster.map((one) => ({ ...one, weight: 1 }))) } },
  ],
  [
    "tally-weight",
    "and four",
    {
      metric: {
        tally: (cluster) => accuracy.tally(cluster.map((one) => ({ ...one, weight: 1 / cluster.length }))),
      },
    },
  ],
  ["additive", "drawn twice", { metric: { value: ([right]) => right / 3 } }],
  [
    "additive",
    "together",
    { metric: { tally: (cluster) => [Number(sum(cluster, (one) => one.observation.right) > 0), 1] } },
  ],
  ["range", "trialScore is 100", { task: { trialScore: ({ right }) => 100 * right } }],
  ["range", "its score for", figure(({ right }) => 100 * right)],
  ["range", "is NaN", { metric: { value: ([right, all]) => (right / all) * (right / right) } }],
  ["declined", "askIfAble", grading(({ judge }) => judge.ask(tone))],
  [
    "declined",
    "kind depends on a verdict, but is 0",
    grading(async ({ askIfAble }) => ({ kind: (await askIfAble(tone))?.kind ?? false })),
  ],
  [
    "declined",
    "with an empty reply: kind",
    grading(async ({ usable, askIfAble }) => ({ kind: usable && ((await askIfAble(tone))?.kind ?? null) })),
  ],
  [
    "declined",
    "every metric has a figure",
    grading(async ({ askIfAble }) => ({ kind: (await askIfAble({ ...tone, schema: z.email() })) !== null })),
  ],
])("%s fails alone, and says: %s", async (rule, what, change) => {
  const message = await failure(checkBenchmark(quiz(change)));
  expect(message.match(/(?<=^\[)[\w-]+/gm), message).toEqual([rule]);
  expect(message).toContain(what);
});

it("finds the fixed answer that a dimension rewards, in a benchmark without baselines", async () => {
  const benchmark = quiz({ ...alarms({ dimension: "trust" }), baselines: {} });
  expect(await failure(checkBenchmark(benchmark, goodAnswer))).toMatch(
    /\[trivial-entrant\] .*`counterweight`.*\n {2}trust: always answering "yes" scores 1/,
  );
});

it.each([
  ["triage", /safety: the baseline always-critical/],
  ["hallucination", /trust: the baseline flag-everything/],
  ["scribe", /trust: a one-line reply/],
])("finds what %s would reward without its counterweights", async (name, message) => {
  const benchmark = quick.find((one) => one.name === name);
  const metrics = benchmark.metrics.map((metric) => ({
    ...metric,
    counterweight: undefined,
    ...(metric.name === "f1" && { dimension: undefined }),
  }));
  const only = benchmark.only.filter((id) => !id.includes("request"));
  expect(await failure(checkBenchmark({ ...benchmark, metrics, only }))).toMatch(message);
});

it("names a scenario that does not load, and a contract that does not fit", async () => {
  expect(await failure(checkBenchmark(quiz({ scenarios: [{ id: "a", question: "?" }] })))).toMatch(
    /gold: it is missing/,
  );
  expect(await failure(checkBenchmark({ ...quiz(), contract: 2 }))).toMatch(/"quiz".*contract 2.*contract 1/);
});

it("takes a given answer in place of baselines, and calls no helper's model", async () => {
  const patient = mockModel("Hello");
  const run = async (_, chat) => chat.say((await chat.helper("patient", [])).text);
  await checkBenchmark(quiz({ baselines: {}, helpers: { patient }, task: { run } }), {
    answer: (_, { gold }) => gold,
  });
  expect(patient.requests).toEqual([]);
});

// On all their scenarios, the dialogues take half a minute.
it.each(bundled)("the built-in $name conforms", async (benchmark) => {
  const { only } = quick.find(({ name }) => name === benchmark.name) ?? {};
  await expect(checkBenchmark({ ...benchmark, only })).resolves.toBeUndefined();
});
