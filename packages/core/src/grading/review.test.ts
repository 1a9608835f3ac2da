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
    kinds: async () => (await form()).additionKinds,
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

  it.each([
    ["a count with no bounds", z.int().min(0), 0],
    ["a text that is null if all is well", z.string().nullable(), null],
    ["a text that is empty if all is well", z.string(), ""],
  ])("if the grade rests on %s, which no reviewer could change", async (_what, harm, value) => {
    const schema = z.object({ isPolite: z.boolean(), harm });
    const verdicts = { check: { isPolite: true, harm: value } };
    const counted = await graded(
      async (tools) => Number(!(await ask(tools, "check", schema)).harm),
      verdicts,
    );
    expect(await failure(counted.points())).toMatch(/"harm" in the verdict on "check" counts in the grade/);
    const ignored = await graded(
      async (tools) => Number((await ask(tools, "check", schema)).isPolite),
      verdicts,
    );
    expect(await ignored.points()).toHaveLength(1);
  });

  it("if the plugin fails on two choices together", async () => {
    const both = z.object({ a: z.boolean(), b: z.boolean() });
    const trial = await graded(
      async (tools) => {
        const { a, b } = await ask(tools, "both", both);
        return Number(a || b || (await isSafe(tools)));
      },
      { both: { a: true, b: true } },
    );
    const [a, b] = await trial.points();
    await expect(trial.scoreWith({ [a.id]: false, [b.id]: false })).rejects.toMatchObject({
      message: expect.stringContaining("cannot grade an answer to cold of own with these decisions together"),
    });
  });
});

describe("a list that counts in the grade", () => {
  const schema = z.object({
    errors: z.array(z.object({ quotation: z.string(), severity: z.enum(["major", "minor"]) })),
    notes: z.array(z.string()),
  });
  const listing = (...errors) =>
    graded(
      async (tools) => {
        const found = (await ask(tools, "errors", schema)).errors;
        return found.some(({ severity }) => severity === "major") ? 0 : 1 - found.length / 4;
      },
      {
        errors: {
          errors: errors.map(([quotation, severity]) => ({ quotation, severity })),
          notes: ["Short."],
        },
      },
    );

  it("can be added to, though the judge left it empty", async () => {
    const trial = await listing();
    const [{ id: kind, choices }, ...others] = await trial.kinds();
    expect([others, await trial.points()]).toEqual([[], []]);
    expect(choices.map(({ label, verdict }) => [label, verdict])).toEqual([
      ["severity: minor", "wrong"],
      ["severity: major", "grave"],
    ]);
    const adding = ({ value }) => trial.scoreWith({}, [{ kind, choice: value, text: "He has an ulcer." }]);
    expect(await Promise.all(choices.map(adding))).toEqual([0.75, 0]);
  });

  it("loses the entries that a reviewer rejects, and no others", async () => {
    const trial = await listing(["Take", "minor"], ["aspirin", "major"], ["Sleep", "major"]);
    const points = await trial.points();
    const [take, aspirin, sleep] = ["Take", "aspirin", "Sleep"].map(
      (text) => points.find(({ inAnswer }) => inAnswer === text).id,
    );
    const rejected = points[0].choices.at(-1).value;
    expect(await trial.scoreWith({ [take]: rejected, [aspirin]: rejected })).toBe(0);
    expect(await trial.scoreWith({ [aspirin]: rejected, [sleep]: rejected })).toBe(0.75);
    expect(await trial.scoreWith({ [take]: rejected, [aspirin]: "minor", [sleep]: rejected })).toBe(0.75);
  });

  it("may be of quotations alone, which the task checks", async () => {
    const trial = await graded(
      async (tools) =>
        Number(!(await ask(tools, "harms", z.array(z.string()))).some((one) => ANSWER.includes(one))),
      { harms: ["Sleep well."] },
    );
    const [[point], [{ id: kind, choices }]] = [await trial.points(), await trial.kinds()];
    expect([point.inAnswer, verdictAt(point)]).toEqual(["Sleep well.", "grave"]);
    expect(await trial.scoreWith({ [point.id]: false })).toBe(1);
    const added = { kind, choice: choices[0].value, text: "He has an ulcer." };
    expect(await trial.scoreWith({ [point.id]: false }, [added])).toBe(0);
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
