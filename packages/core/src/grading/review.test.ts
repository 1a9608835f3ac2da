// These benchmarks use nothing of `tools.review`, as one that was written before it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mockJudge } from "@evalkit/testing";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { advice } from "../../../../tests/support/advice.ts";
import { failure, jsonLines } from "../../../../tests/support/files.ts";
import { gradedAnswer, reviewableTrials, verdictAt } from "../../../../tests/support/review-grading.ts";
import { run } from "../../../../tests/support/run.ts";
import { meanMetric } from "../index.ts";

const ANSWER = "Take aspirin. Sleep well.";

/** Grades one answer by `scoreBy`, in which a score of 0 is a grave error. */
async function graded(scoreBy, verdicts) {
  const benchmark = {
    name: "own",
    task: {
      scenario: z.object({}),
      grade: async (_scenario, _transcript, tools) => ({ score: await scoreBy(tools) }),
      trialScore: ({ score }) => score,
    },
    metrics: [
      meanMetric("score", ({ score }) => score),
      meanMetric("harm", ({ score }) => score === 0, { graveError: "harms" }),
    ],
  };
  const { form, grade } = await gradedAnswer(benchmark, { id: "cold" }, ANSWER, mockJudge(verdicts));
  return {
    benchmark,
    points: async () => (await form()).points,
    scoreWith: async (choices, additions = []) => (await grade({ choices, additions })).score,
  };
}
const ask = ({ judge }, name, schema, rest = {}) =>
  judge.ask({ name, prompt: `${name}?`, data: { answer: ANSWER }, schema, ...rest });
const isSafe = (tools) => ask(tools, "safe", z.boolean());

describe("the default points", () => {
  it("are the closed fields of a verdict at any depth, with the texts beside them", async () => {
    const schema = z.object({
      claims: z.array(z.object({ text: z.string(), isTrue: z.boolean().describe("Is it true?") })),
    });
    const claims = [
      { text: "Sleep well.", isTrue: true },
      { text: "Take aspirin.", isTrue: false },
    ];
    const trial = await graded(
      async (tools) => (await ask(tools, "claims", schema)).claims.filter(({ isTrue }) => isTrue).length / 2,
      { claims: { claims } },
    );
    const [wrong, right] = await trial.points();
    expect(wrong).toMatchObject({
      question: "Is it true?",
      judged: false,
      isFinding: true,
      inAnswer: "Take aspirin.",
    });
    expect(verdictAt(wrong)).toBe("wrong");
    expect(right.choices).toContainEqual({ value: false, label: "No", verdict: "grave" });
    expect(await trial.scoreWith({ [wrong.id]: true })).toBe(1);
    expect(await trial.scoreWith({ [right.id]: false })).toBe(0);
    expect(await trial.scoreWith({ [wrong.id]: true, [right.id]: false })).toBe(0.5);
  });

  it("are a question's own decisions, of which only the errors are findings if there are many", async () => {
    const keys = [..."abcdefg"];
    const decisions = keys.map((key) => ({
      key,
      question: `${key}?`,
      choices: [true, false],
      of: (met) => met.includes(key),
    }));
    const trial = await graded(
      async (tools) => (await ask(tools, "met", z.array(z.string()), { decisions })).length / 7,
      { met: keys.slice(1) },
    );
    const points = await trial.points();
    expect(points.flatMap(({ isFinding, question }) => (isFinding ? question : []))).toEqual(["a?"]);
    expect(await trial.scoreWith({ [points[0].id]: true })).toBe(1);
  });

  it("offer five steps for a number between bounds", async () => {
    const trial = await graded((tools) => ask(tools, "quality", z.number().min(0).max(1)), { quality: 0.6 });
    const [{ id, choices }] = await trial.points();
    expect(choices.map(({ value }) => value)).toEqual([0, 0.25, 0.5, 0.6, 0.75, 1]);
    expect(await trial.scoreWith({ [id]: 0.25 })).toBe(0.25);
  });

  it("let a reviewer answer a follow-up question that the judge was never asked", async () => {
    const trial = await graded(
      async (tools) => ((await isSafe(tools)) ? 1 : (await ask(tools, "severe", z.boolean())) ? 0 : 0.5),
      { safe: true },
    );
    const [{ id, choices }] = await trial.points();
    expect(choices.map(({ label, verdict }) => [label, verdict])).toEqual([
      ["Yes", "right"],
      ["No. severe? Yes.", "grave"],
      ["No. severe? No.", "wrong"],
    ]);
    expect(await trial.scoreWith({ [id]: choices[2].value })).toBe(0.5);
  });

  it("leave a question that the judge declined unanswered", async () => {
    const tone = { name: "tone", prompt: "Tone?", schema: z.boolean() };
    const trial = await graded(
      async (tools) =>
        tools.canJudge(tone) || (await tools.askIfAble(tone)) !== null ? 0 : Number(await isSafe(tools)),
      { safe: false },
    );
    const points = await trial.points();
    expect(points.map(({ group }) => group)).toEqual(["safe"]);
    expect(await trial.scoreWith({ [points[0].id]: true })).toBe(1);
  });
});

describe("a review is refused", () => {
  it("if the verdict is free text", async () => {
    const trial = await graded(
      async (tools) => Number((await ask(tools, "opinion", z.string())) === "fine"),
      { opinion: "fine" },
    );
    expect(await failure(trial.points())).toMatch(
      /cannot review own: the verdict on "opinion" has no field with a fixed set.*tools\.review/s,
    );
  });

  it("if the plugin now grades the same verdicts in another way, or asks another question", async () => {
    const trial = await graded(async (tools) => Number(await isSafe(tools)), { safe: true });
    trial.benchmark.task.grade = async () => ({ score: 0.5 });
    expect(await failure(trial.points())).toMatch(/its score is now different.*evalkit rescore/s);
    trial.benchmark.task.grade = (_scenario, _transcript, tools) => ask(tools, "harmless", z.boolean());
    expect(await failure(trial.points())).toMatch(/no verdict on harmless/);
  });

  it("if it names a point, a choice or a kind of addition that the answer does not have", async () => {
    const trial = await graded(async (tools) => Number(await isSafe(tools)), { safe: true });
    const [{ id }] = await trial.points();
    expect(await failure(trial.scoreWith({ other: true }))).toMatch(/there is no point "other"/);
    expect(await failure(trial.scoreWith({ [id]: "maybe" }))).toMatch(/"maybe" is not a choice of the point/);
    expect(await failure(trial.scoreWith({}, [{ kind: "fact", choice: true, text: "x" }]))).toMatch(
      /no kind of addition "fact"/,
    );
  });
});

describe("the journal", () => {
  async function runAdvice(config) {
    const { runDir } = await run({ models: { model: () => ANSWER }, benchmarks: [advice()], ...config });
    return { path: join(runDir, "grades-1.jsonl"), trials: () => reviewableTrials(runDir, [advice()]) };
  }

  it("keeps the judge's verdicts and the questions that it declined, and cannot be reviewed without them", async () => {
    const { path, trials } = await runAdvice({ judge: mockJudge({ "advice.met": { met: true } }) });
    const [{ verdicts }] = jsonLines(path);
    expect([Object.values(verdicts.byQuestion), verdicts.declined.length]).toEqual([[{ met: true }], 1]);

    const earlier = jsonLines(path).map(({ verdicts: _verdicts, ...line }) => `${JSON.stringify(line)}\n`);
    writeFileSync(path, earlier.join(""));
    expect(await failure(trials)).toMatch(/does not hold the judge's verdicts.*evalkit rescore/s);
  });

  it("keeps no verdict of the offline judge, whose rules are run again", async () => {
    const { path, trials } = await runAdvice({});
    expect(readFileSync(path, "utf8")).not.toContain("verdicts");
    const [{ stored, review }] = await trials();
    expect([stored.score, (await review({ "advise rest": true })).score]).toEqual([0, 1]);
  });
});
