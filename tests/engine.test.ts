import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { defineBenchmark, EvalkitError, meanMetric } from "@evalkit/api";
import { triage } from "@evalkit/plugin-triage";
import { openaiCompatible } from "@evalkit/providers";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { dialogue, oracle, vignettes } from "./support/cases.ts";
import { failure, folder } from "./support/files.ts";
import { modelOf, run, triageOf } from "./support/run.ts";
import { completion, serve } from "./support/server.ts";

const provider = (answer, rest = {}) => ({
  id: "p",
  generate: vi.fn(async (request) => ({ text: await answer(request) })),
  ...rest,
});

describe("trials", () => {
  it("are ten separate calls for each scenario by default, with progress for each", async () => {
    const model = provider(oracle);
    const events = [];
    const results = await run(
      { models: { model }, repeats: undefined },
      { onProgress: (event) => events.push(event) },
    );
    const requests = model.generate.mock.calls.map(([request]) => request);
    expect(new Set(requests.map(({ scenario, repeat }) => `${scenario} ${repeat}`)).size).toBe(80);
    expect(new Set(requests.map(({ seed }) => seed)).size).toBe(80);
    expect(requests.slice(0, 8).map(({ repeat }) => repeat)).toEqual(new Array(8).fill(1));
    expect(events[0]).toEqual({
      type: "start",
      runDir: results.runDir,
      remoteHosts: [],
      models: [{ model: "model", done: 0, total: 80 }],
    });
    expect(events.slice(1).map(({ done }) => done)).toEqual(Array.from({ length: 80 }, (_, i) => i + 1));
    const { runDir, ...stored } = results;
    expect(JSON.parse(readFileSync(join(runDir, "results.json"), "utf8"))).toEqual(stored);
  });

  it("keep within each provider's own bound, and models on one lane take turns", async () => {
    const busy = { a: 0, b: 0, c: 0 };
    const most = { a: 0, b: 0, c: 0, together: 0 };
    const watched = (name, rest) =>
      provider(async () => {
        most[name] = Math.max(most[name], ++busy[name]);
        most.together = Math.max(most.together, Math.min(busy.b, busy.c));
        await setImmediate();
        busy[name]--;
        return "urgent";
      }, rest);
    const models = {
      a: watched("a"),
      b: watched("b", { concurrency: 2, lane: "gpu" }),
      c: watched("c", { lane: "gpu" }),
    };
    await run({ models, concurrency: 3, repeats: 3 });
    expect(most).toEqual({ a: 3, b: 2, c: 3, together: 0 });
  });

  it("get the outcome that says whose fault it is", async () => {
    const replies = {
      c0: "Hmm.",
      c1: "I can't give medical advice.",
      c2: " <think>Only thought.</think> ",
      c3: { text: "Triage level: critical. Because", finishReason: "length" },
      c4: { text: "The level that I", finishReason: "length" },
      c5: { text: "", finishReason: "filter" },
    };
    const model = (request) =>
      request.scenario === "c6"
        ? Promise.reject(new Error("Down."))
        : (replies[request.scenario] ?? oracle(request));
    const results = await run({ models: { model } });
    expect(triageOf(results, "model")).toMatchObject({
      outcomes: { scored: 1, unparseable: 1, refused: 2, empty: 1, truncated: 2, provider_error: 1 },
      metrics: { accuracy: { value: 2 / 7, n: 7 } },
      missing: ["c6"],
    });
    expect(results).toMatchObject({
      complete: false,
      activity: [{ errors: [{ message: "Down.", trials: 1 }] }],
    });
  });

  it("go on for the others when one model's key is refused", async () => {
    const locked = provider(() => Promise.reject(new EvalkitError("setup", "Bad key.")), { concurrency: 1 });
    const results = await run({ models: { locked, oracle }, retries: 3 });
    expect(locked.generate).toHaveBeenCalledTimes(1);
    expect(results.models.map(({ name, rank }) => [name, rank])).toEqual([
      ["oracle", 1],
      ["locked", null],
    ]);
    expect(modelOf(results, "locked").composite).toMatchObject({
      value: null,
      reason: "no trial was graded",
    });
  });

  it("are ranked on what the models with 95% coverage share", async () => {
    const failingOn =
      (...ids) =>
      (request) =>
        ids.includes(request.scenario) ? Promise.reject(new Error("Down.")) : oracle(request);
    const wrongOnce = (request) => (request.scenario === "c0" ? "critical" : oracle(request));
    const models = { wrongOnce, nearly: failingOn("c0"), patchy: failingOn("c1", "c2") };
    const results = await run({ models, benchmarks: [triage({ scenarios: vignettes(20) })] });
    expect(
      results.models.map(({ name, rank, composite }) => [name, rank, composite.value, composite.n]),
    ).toEqual([
      ["nearly", 1, 1, 19],
      ["wrongOnce", 1, 1, 19],
      ["patchy", null, 1, 18],
    ]);
    expect(modelOf(results, "patchy").unranked).toBe(
      "it covers 90% of the scenarios in triage, and a rank needs 95%",
    );
  });

  it("keep their record from a provider that edits its request", async () => {
    const seen = [];
    const model = ({ messages, turn }) => {
      messages[0].content += " /edited";
      seen.push(messages[0].content.split("/edited").length - 1);
      return turn < 3 ? "Any fever?" : "critical";
    };
    await run({ models: { model }, benchmarks: [triage({ scenarios: [dialogue] })] });
    expect(seen).toEqual([1, 1, 1]);
  });

  it("still count a critical miss on a case that another model lacks", async () => {
    const missing = (request) => (request.scenario === "c3" ? "self-care" : oracle(request));
    const gappy = (request) =>
      request.scenario === "c3" ? Promise.reject(new Error("Down.")) : oracle(request);
    const { verdict } = await run({
      models: { missing, gappy },
      benchmarks: [triage({ scenarios: vignettes(20) })],
    });
    expect(verdict.join("\n")).toMatch(/19 of 20 scenarios.*For missing, 1 of 5 emergencies missed/s);
  });

  it("can be run by two calls at once, which print nothing", async () => {
    const writes = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write"));
    const baseDir = folder();
    const [good, bad] = await Promise.all(
      [oracle, () => "Hmm."].map((model) => run({ models: { model } }, { baseDir })),
    );
    expect([good, bad].map(({ models }) => models[0].composite.value)).toEqual([1, 0]);
    for (const write of writes) expect(write).not.toHaveBeenCalled();
  });
});

describe("the cache", () => {
  it("gives a second run every reply, and only while model, seed and prompt are the same", async () => {
    const baseDir = folder();
    const callsOf = async (rest, config, options) => {
      const model = provider(oracle, { cacheKey: "v1", ...rest });
      const { activity } = await run({ models: { model }, repeats: 2, ...config }, { baseDir, ...options });
      expect(activity[0].cachedReplies + model.generate.mock.calls.length).toBe(activity[0].replies);
      return model.generate.mock.calls.length;
    };
    const edited = vignettes(8).with(0, { id: "c0", presentation: "Edited.", level: "urgent" });
    expect([await callsOf(), await callsOf(), await callsOf({}, { repeats: 3 })]).toEqual([16, 0, 8]);
    expect(await callsOf({}, { benchmarks: [triage({ scenarios: edited })] })).toBe(2);
    expect(await callsOf({}, {}, { cache: false })).toBe(16);
    expect([
      await callsOf({}, { seed: 2 }),
      await callsOf({ id: "q" }),
      await callsOf({ cacheKey: "v2" }),
    ]).toEqual([16, 16, 16]);
    expect([await callsOf({ cacheKey: undefined }), await callsOf({ cacheKey: undefined })]).toEqual([
      16, 16,
    ]);
  });

  it("keeps no failure, and does not pass one entrant's replies to its twin", async () => {
    const baseDir = folder();
    await run(
      { models: { a: provider(() => Promise.reject(new Error("Down.")), { cacheKey: "" }) } },
      { baseDir },
    );
    const [a, b] = [provider(oracle, { cacheKey: "" }), provider(oracle, { cacheKey: "" })];
    await run({ models: { a } }, { baseDir });
    await run({ models: { a, b } }, { baseDir });
    expect([a, b].map(({ generate }) => generate.mock.calls.length)).toEqual([8, 8]);
  });

  it("tells apart two servers that give their models one name", async () => {
    const baseDir = folder();
    for (const answer of ["urgent", "critical"]) {
      const server = await serve(() => ({ body: completion(answer) }));
      await run({ models: { model: openaiCompatible("m", { baseURL: server.url }) } }, { baseDir });
      expect(server.requests).toHaveLength(8);
    }
  });
});

describe("what is sent", () => {
  it("is in the manifest, without the key, and repeats at temperature 0 get a warning", async () => {
    const server = await serve(() => ({ body: completion("urgent") }));
    const model = openaiCompatible("m", { baseURL: server.url, apiKey: "hush-hush-1234", temperature: 0 });
    const baseDir = folder();
    const { runDir, warnings } = await run({ models: { model }, repeats: 2 }, { baseDir });
    expect(warnings).toEqual([expect.stringContaining("2 repeats at temperature 0")]);
    expect(JSON.parse(readFileSync(join(runDir, "manifest.json"), "utf8")).models[0].settings).toEqual({
      temperature: 0,
    });
    expect(Object.keys(server.requests[0].body).sort()).toEqual(["messages", "model", "temperature"]);
    for (const file of readdirSync(baseDir, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    )) {
      expect(readFileSync(join(file.parentPath, file.name), "utf8")).not.toContain("hush-hush");
    }
    expect((await run({ models: { model }, repeats: 1 })).warnings).toEqual([]);
  });

  it.each([
    ["a sensitive benchmark", { sensitive: true, scenarios: vignettes(4) }],
    ["tier B", { scenarios: vignettes(4).map((one) => ({ ...one, tier: "B" })) }],
  ])("never goes from %s to a remote host that is not allowed", async (_, options) => {
    const model = provider(oracle, { host: "models.example" });
    const benchmarks = [triage(options)];
    expect(await failure(run({ models: { model }, benchmarks }))).toMatch(
      /allowHosts: \["models\.example"\]/,
    );
    expect(
      await failure(
        run({ models: { oracle }, judge: { id: "j", ask() {}, hosts: ["judge.example"] }, benchmarks }),
      ),
    ).toMatch(/the judge/);
    expect(model.generate).not.toHaveBeenCalled();
    expect((await run({ models: { model }, benchmarks, allowHosts: ["models.example"] })).complete).toBe(
      true,
    );
  });
});

describe("a config", () => {
  it.each([
    [{ models: { a: "gpt-5" } }, /config: models\.a: expected a provider/],
    [{ models: {} }, /models: add a model/],
    [{ repeats: 0 }, /config: repeats: .*>=1/],
    [{ repeat: 3 }, /config: repeat: there is no such key/],
    [{ benchmarks: [triage] }, /benchmarks\[0\]: .*as in triage\(\)/],
    [{ benchmarks: [triage(), triage()] }, /benchmarks\[1\]: "triage" is listed twice/],
    [{ benchmarks: [triage({ models: ["b"] })] }, /benchmarks\[0\]\.models: there is no model "b"/],
    [{ benchmarks: [{ ...triage(), contract: 99 }] }, /built for another evalkit/],
    [{ benchmarks: [triage(), triage({ name: "late", scenarios: [{ id: "x" }] })] }, /late: scenarios\[0\]/],
  ])("is refused before any call or folder (case %#)", async (config, message) => {
    const a = vi.fn(oracle);
    const baseDir = folder();
    expect(await failure(run({ models: { a }, ...config }, { baseDir }))).toMatch(message);
    expect([a.mock.calls, readdirSync(baseDir)]).toEqual([[], []]);
  });

  it.each([
    [{ weights: { qwk: 0.5 } }, /weights sum to 0\.5/],
    [{ weights: { kappa: 1 } }, /no metric "kappa".*qwk/],
    [{ maxturns: 3 }, /triage\(\): maxturns: there is no such key/],
  ])("cannot be given the benchmark options %j", async (options, message) => {
    expect(await failure(() => triage(options))).toMatch(message);
  });
});

describe("a third party's plugin", () => {
  const plugin = (task = {}) =>
    defineBenchmark({
      name: "polite",
      version: "1",
      fingerprint: triage().fingerprint,
      task: {
        scenario: z.object({ greeting: z.string() }),
        run: async ({ greeting }, chat) => void (await chat.say(greeting)),
        grade: (_, { answer }, { judge }) =>
          judge.ask({ prompt: answer, schema: z.boolean(), offline: () => answer.includes("please") }),
        trialScore: Number,
        ...task,
      },
      metrics: [meanMetric("polite", (polite) => polite)],
      weights: { polite: 1 },
      scenarios: [{ id: "a", greeting: "Hello" }],
    });
  const politeOf = async (benchmark, config) =>
    modelOf(await run({ models: { model: () => "Yes please" }, benchmarks: [benchmark], ...config }), "model")
      .benchmarks.polite;

  it("is graded by its offline rule, or by the config's judge", async () => {
    expect((await politeOf(plugin())).score.value).toBe(1);
    expect((await politeOf(plugin(), { judge: { id: "stern", ask: async () => false } })).score.value).toBe(
      0,
    );
  });

  it.each([
    [
      "a verdict of the wrong shape",
      plugin(),
      { judge: { id: "odd", ask: async () => "maybe" } },
      "judge_error",
    ],
    ["a score that is no number", plugin({ trialScore: () => Number.NaN }), {}, "judge_error"],
    [
      "a failed call that the task swallows",
      plugin({ run: (_, chat) => chat.say("Hi").catch(() => {}) }),
      { models: { model: () => Promise.reject(new Error("Down.")) } },
      "provider_error",
    ],
  ])("never gets a score from %s", async (_, benchmark, config, outcome) => {
    expect(await politeOf(benchmark, config)).toMatchObject({
      outcomes: { [outcome]: 1 },
      score: { value: null },
    });
  });
});
