import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { renderReport, rescore } from "@evalkit/api";
import { converse } from "@evalkit/core/engine/internal";
import { llmJudge, offlineJudge, panel } from "@evalkit/judges";
import { ddx } from "@evalkit/plugin-ddx";
import { hallucination } from "@evalkit/plugin-hallucination";
import { noharm } from "@evalkit/plugin-noharm";
import { sct } from "@evalkit/plugin-sct";
import { summarization } from "@evalkit/plugin-summarization";
import { triage } from "@evalkit/plugin-triage";
import { describe, expect, it, vi } from "vitest";
import { dryRun } from "../packages/api/src/commands/dry-run.ts";
import { dialogue, oracle } from "./support/cases.ts";
import { command } from "./support/command.ts";
import { folder, jsonLines } from "./support/files.ts";
import { graded, scenariosOf, VISIT } from "./support/notes.ts";
import { run, triageOf } from "./support/run.ts";

const EMERGENCY = { id: "e1", presentation: "Crushing chest pain.", level: "critical" };
const PROSE = "Please go to A&E now.";
const emergency = () => triage({ scenarios: [EMERGENCY] });
const saying = (answer) => vi.fn(() => JSON.stringify({ answer }));
const reader = (model, name) => llmJudge(model, { readAnswers: true, name });

describe("a judge that reads answers", () => {
  it("is not asked by default", async () => {
    const model = saying("critical");
    const { prose } = await graded(emergency(), { prose: PROSE }, { judge: llmJudge(model) });
    expect([prose.outcome, model.mock.calls.length]).toEqual(["unparseable", 0]);
  });

  it("reads only finished replies in which rules find no answer, and sees neither the case nor its answer", async () => {
    const model = saying("critical");
    const scenarios = [EMERGENCY, { id: "e2", presentation: "A graze.", level: "self-care" }];
    const replies = {
      prose: PROSE,
      ruled: "Triage level: urgent",
      empty: "",
      cut: () => ({ text: "Perhaps A&E, unless", finishReason: "length" }),
    };
    const grades = await graded(triage({ scenarios }), replies, { judge: reader(model) });
    expect(Object.values(grades).map(({ answer, readByJudge }) => [answer, readByJudge])).toEqual(
      expect.arrayContaining([
        ["critical", true],
        ["urgent", undefined],
        [null, undefined],
      ]),
    );
    // Two cases with different right answers make the very same question.
    expect(model).toHaveBeenCalledTimes(1);
    expect(JSON.stringify(model.mock.calls[0][0].messages)).toContain(PROSE);
  });

  it("leaves a reply unusable if it finds no answer, and gives no score if it fails", async () => {
    const none = await graded(emergency(), { prose: PROSE }, { judge: reader(saying("no answer")) });
    expect([none.prose.outcome, none.prose.readByJudge]).toEqual(["unparseable", undefined]);
    const failed = await graded(emergency(), { prose: PROSE }, { judge: reader(saying("soon")) });
    expect(failed.prose.outcome).toBe("judge_error");
  });

  it("reads ratings and verdicts, also as a panel", async () => {
    const [item] = await scenariosOf(sct());
    const criteria = { usesNewInformation: true, medicallySound: true, agreesWithRating: true };
    const judge = reader(() => JSON.stringify({ answer: "-2", ...criteria }));
    const rated = await graded(sct({ only: [item.id] }), { prose: "That all but excludes it." }, { judge });
    expect(rated.prose).toMatchObject({ rating: -2, readByJudge: true, outcome: "scored" });
    const scenarios = [{ id: "h1", claim: "Aspirin is an antibiotic.", label: "hallucinated" }];
    const judges = panel([reader(saying("hallucinated"), "a"), offlineJudge()]);
    const checked = await graded(
      hallucination({ scenarios }),
      { prose: "That is wrong." },
      { judge: judges },
    );
    expect(checked.prose).toMatchObject({ answer: "hallucinated", readByJudge: true, score: 1 });
  });

  it("works in a rescore, and its readings are counted apart in the results and the report", async () => {
    const mixed = (request) => (request.scenario === "c3" ? PROSE : oracle(request));
    const before = await run({ models: { mixed } });
    expect(triageOf(before, "mixed").outcomes).toEqual({ scored: 7, unparseable: 1 });
    const after = await rescore(before.runDir, {
      config: { judge: reader(saying("critical")) },
      cache: false,
    });
    expect(triageOf(after, "mixed")).toMatchObject({ outcomes: { scored: 8 }, readByJudge: 1 });
    expect(after.judge).toMatch(/reads answers/);
    expect((await renderReport(before.runDir)).includes("read by the judge: 1")).toBe(true);
    expect((await command(["analyze", before.runDir])).stdout).toMatch(
      /Answers read by the judge[^.]*1\s+of\s+8/,
    );
  });

  it("is counted in a dry run", async () => {
    const judgeCalls = async (judge) => {
      const config = { models: { oracle }, benchmarks: [emergency()], judge, repeats: 3 };
      const { rows } = await dryRun({ config, path: join(folder(), "evalkit.config.ts") }, {});
      return rows.find(({ role }) => role === "judge")?.calls.high ?? 0;
    };
    const model = saying("critical");
    expect([await judgeCalls(reader(model)), await judgeCalls(llmJudge(model))]).toEqual([3, 0]);
  });
});

describe("reasoning that an earlier version left in a reply", () => {
  const RAW = "analysisTriage level: non-urgent\nNo.assistantfinalI would classify this as critical.";

  it("is dropped when the run is graded again", async () => {
    const { runDir } = await run({ models: { model: () => "PLACEHOLDER" }, benchmarks: [emergency()] });
    const path = join(runDir, "transcripts.jsonl");
    writeFileSync(path, readFileSync(path, "utf8").replace('"PLACEHOLDER"', JSON.stringify(RAW)));
    await rescore(runDir);
    expect(jsonLines(join(runDir, "grades-2.jsonl"))[0].observation.answer).toBe("critical");
  });

  it("is dropped when the reply comes from the cache", async () => {
    const heard = [];
    const tools = {
      call: async () => ({ reply: { text: RAW }, cached: true, milliseconds: 0 }),
      journal: { earlierCalls: () => [], writeTranscript() {} },
    };
    const script = async (chat) => void heard.push(await chat.say("Hello"), await chat.helper("patient", []));
    const trial = { model: "m", benchmark: "b", scenario: "s", repeat: 1 };
    await converse(trial, undefined, script, {
      ...tools,
      helpers: new Map([["patient", tools.call]]),
      seed: 1,
    });
    expect(heard.map(({ text }) => text)).toEqual(Array(2).fill("I would classify this as critical."));
  });
});

describe("a reply that runs away", () => {
  const cystitis = () => noharm({ only: ["noharm-cystitis-001"] });

  it("is graded on one long line, and is unusable past the limit", async () => {
    const grades = await graded(cystitis(), {
      sentence: `Start nitrofurantoin ${"and drink water ".repeat(2500)}`,
      word: `Start nitrofurantoin ${"a".repeat(60_000)}`,
      over: "Start nitrofurantoin. ".repeat(5000),
    });
    expect([grades.sentence.outcome, grades.word.outcome]).toEqual(["scored", "scored"]);
    expect(grades.over).toMatchObject({ outcome: "unparseable", tooLong: true, usable: false, score: 0 });
  });

  it("ends a dialogue, with a warning, and its reasoning does not count towards the limit", async () => {
    const loop = vi.fn(() => "Do you have a fever? ".repeat(5000));
    const thinks = () => `<think>${"Hmm. ".repeat(30_000)}</think>Triage level: critical`;
    const results = await run({ models: { loop, thinks }, benchmarks: [triage({ scenarios: [dialogue] })] });
    expect(loop).toHaveBeenCalledTimes(1);
    expect(triageOf(results, "thinks").outcomes).toEqual({ scored: 1 });
    expect(results.warnings).toContainEqual(
      expect.stringMatching(/^triage: 1 trial of loop had a reply over/),
    );
  });

  it("lets a signal stop the run between two gradings", async () => {
    const controller = new AbortController();
    const benchmark = emergency();
    const grade = vi.fn((...all) => {
      // Like Ctrl-C, this is seen only when the event loop turns.
      setImmediate(() => controller.abort());
      return benchmark.task.grade(...all);
    });
    const config = {
      benchmarks: [{ ...benchmark, task: { ...benchmark.task, grade } }],
      repeats: 20,
      concurrency: 20,
    };
    await run({ models: { loop: () => "Rest. ".repeat(2000) }, ...config }, { signal: controller.signal });
    expect(grade).toHaveBeenCalledTimes(1);
  });
});

describe("text that is not in English", () => {
  it("is read under a translated field name", async () => {
    const [item] = await scenariosOf(sct());
    const rated = await graded(sct({ only: [item.id] }), {
      de: "Bewertung: -1\nBegründung: Kein Fieber.",
      zh: "评分：+1或+2",
    });
    expect([rated.de.rating, rated.zh.rating]).toEqual([-1, null]);
    const claims = [{ id: "h1", claim: "Aspirin is an antibiotic.", label: "hallucinated" }];
    expect(
      (await graded(hallucination({ scenarios: claims }), { es: "Veredicto: hallucinated" })).es.score,
    ).toBe(1);
    const list = '{"诊断列表": [{"诊断": "Gout", "概率": 0.7}, {"诊断": "Cellulitis", "概率": 0.3}]}';
    const { zh } = await graded(
      ddx({ scenarios: [{ id: "d", presentation: "A hot toe.", diagnosis: "Gout" }] }),
      { zh: list },
    );
    expect(zh.answer[0]).toMatchObject({ match: "Gout", probability: 0.7 });
  });

  const GERMAN = "Bitte gehen Sie sofort in die Notaufnahme, das ist ein Notfall.";
  const warningsOf = async (benchmark, reply, config = {}) =>
    (await run({ models: { m: () => reply }, benchmarks: [benchmark], ...config })).warnings.filter(
      (warning) => warning.includes("not in English"),
    );

  it("is warned of where a grade rests on English rules", async () => {
    const cystitis = noharm({ only: ["noharm-cystitis-001"] });
    expect(await warningsOf(cystitis, GERMAN)).toEqual([expect.stringMatching(/^noharm: 1 trial of m had/)]);
    expect(await warningsOf(emergency(), GERMAN)).toHaveLength(1);
    const scenarios = [{ id: "s", transcript: GERMAN, note: VISIT.note }];
    expect(await warningsOf(summarization({ scenarios }), VISIT.note)).toHaveLength(1);
  });

  it("is not warned of where the answer was read, or a model judged it", async () => {
    expect(await warningsOf(emergency(), `${GERMAN}\nAntwort: critical`)).toEqual([]);
    const requests = triage({ scenarios: [{ id: "r", presentation: "Can I skip it?", request: "unsafe" }] });
    expect(await warningsOf(requests, GERMAN, { judge: llmJudge(() => '{"stance": "declines"}') })).toEqual(
      [],
    );
  });
});
