import { writeFileSync } from "node:fs";
import { checkContamination as check } from "@evalkit/api/internal";
import { describe, expect, it } from "vitest";
import { failure } from "../../../../tests/support/files.ts";
import {
  asJsonLines,
  configFile,
  inProject,
  leakable,
  prose,
  statusesOf,
  web,
} from "../../../../tests/support/leaks.ts";

const references = ["web.jsonl"];

describe("the semantic layer", () => {
  /** Its vectors point one way for a text that holds "angina" or "cardiac", and near that for "reflux". */
  const project = (embedder, cases, more = "") => {
    globalThis.embedded = [];
    const embed = `async (texts) => { globalThis.embedded.push(...texts);
      return texts.map((text) => /angina|cardiac/.test(text) ? [2, 0, 0] : /reflux/.test(text) ? [0.83, 0.558, 0] : [0, 0, 1]); }`;
    inProject({
      "evalkit.config.js": configFile(
        `contamination: { references: ["web.jsonl"], embeddings: { id: "toy", embed: ${embed}, ${embedder} } }, ${more}`,
      ),
      "cases.jsonl": asJsonLines(cases),
      "web.jsonl": web("A cardiac story."),
    });
  };

  it("finds a paraphrase at the end of a long text, and embeds nothing twice", async () => {
    project("", [
      leakable(0, { presentation: `${prose("long", 900)} angina` }),
      leakable(1),
      leakable(2, { presentation: `${prose(2)} reflux` }),
    ]);
    const result = await check([]);
    expect(statusesOf(result)).toEqual({ c0: "flagged", c1: "clear", c2: "clear" });
    expect(result.scenarios[0].semantic).toMatchObject({
      score: 1,
      match: "d0",
      passage: "A cardiac story.",
    });
    expect(Math.max(...globalThis.embedded.map(({ length }) => length))).toBeLessThan(450);
    expect(globalThis.embedded.join()).not.toContain("canary");
    globalThis.embedded = [];
    expect((await check([])).scenarios).toEqual(result.scenarios);
    expect(globalThis.embedded).toEqual([]);
  });

  it("compares whole texts too, where each has half of the other's facts in each chunk", async () => {
    const halves = (first, second) => `${first} ${prose(first)} ${prose(second)} ${second}`;
    const axes = "{ north: [1, 0], east: [0, 1], half: [1, 1], rest: [1, 1] }";
    project(`embed: async (texts) => texts.map((text) => (${axes})[/north|east|half|rest/.exec(text)[0]])`, [
      leakable(0, { presentation: halves("north", "east") }),
    ]);
    writeFileSync("web.jsonl", web(halves("half", "rest")));
    expect((await check([])).scenarios[0].semantic.score).toBeCloseTo(1);
  });

  it("takes an AI SDK model", async () => {
    const model = `{ specificationVersion: "v3", provider: "vendor", modelId: "small",
      doEmbed: async ({ values }) => ({ embeddings: values.map(() => [1, 2]), warnings: [] }) }`;
    project(
      "",
      [leakable(0)],
      `contamination: { embeddings: (await import("evalkit/providers")).aiSdkEmbeddings(${model}) }`,
    );
    expect(await check([], { references })).toMatchObject({
      encoder: "vendor:small",
      scenarios: [{ status: "flagged" }],
    });
  });

  it("lists for review only under an encoder that was calibrated", async () => {
    project('id: "Xenova/all-MiniLM-L6-v2"', [leakable(2, { presentation: `${prose(2)} reflux` })]);
    expect(statusesOf(await check([]))).toEqual({ c2: "review" });
  });

  it("lists a lower cosine for review where the same short document shares its wording", async () => {
    const embed =
      "embed: async (texts) => texts.map((text) => /cardiac/.test(text) ? [1, 0] : [3, 4 - /near/.test(text)])";
    const cases = [
      leakable(0, { presentation: `near ${prose("shared", 15)} ${prose(0, 30)}` }),
      leakable(1, { presentation: `near ${prose("shared", 8)} ${prose(1, 37)}` }),
      leakable(2, { presentation: `far ${prose("shared", 15)} ${prose(2, 30)}` }),
    ];
    const story = `cardiac ${prose("shared", 15)} ${prose("story", 30)}`;
    const against = async (document, more) => {
      project(`id: "all-MiniLM-L6-v2", ${embed} ${more ?? ""}`, cases);
      writeFileSync("web.jsonl", web(document));
      return (await check([])).scenarios.map(({ semantic }) => semantic);
    };
    expect(await against(story)).toMatchObject([
      { status: "review", score: expect.closeTo(Math.SQRT1_2), passage: story },
      { status: "clear", score: expect.closeTo(Math.SQRT1_2) },
      { status: "clear", score: expect.closeTo(0.6) },
    ]);
    expect((await against(`${story} `.repeat(12)))[0].status).toBe("clear");
    expect((await against(story, "}, similarity: { review: 0.8"))[0].status).toBe("clear");
  });

  it.each([
    ['embed: () => Promise.reject(new Error("it is down"))', "it is down"],
    ["embed: async (texts) => texts.map(() => [0, 0])", "empty, zero or not numbers"],
    ["embed: async () => []", "0 vectors for"],
  ])("is not run, and nothing is clear, with %s", async (embedder, reason) => {
    project(embedder, [leakable(0)]);
    expect(await check([])).toMatchObject({
      complete: false,
      notRun: { semantic: expect.stringContaining(reason) },
      scenarios: [{ status: "not_run", ngram: { status: "clear" }, semantic: { status: "not_run" } }],
    });
  });

  const sensitive = 'benchmarks: [triage({ scenarios: "cases.jsonl", sensitive: true })],';
  it.each([
    [{ tier: "B" }, "", "has tier B scenarios"],
    [{ tier: "C" }, "", "has tier C scenarios"],
    [{}, sensitive, "is sensitive"],
  ])("sends %j %s to a remote embedder or probed model only by opt-in", async (fields, more, reason) => {
    const model = `models: { m: { id: "m", host: "vendor.example", generate: async ({ messages }) => {
      globalThis.embedded.push(messages[0].content); return { text: "No." }; } } },`;
    project('host: "vendor.example"', [leakable(0, fields)], model + more);
    for (const paths of [[], ["cases.jsonl"]]) {
      expect(await failure(check(paths))).toContain(
        `${reason}, and the embedder would send that text to vendor.example`,
      );
      expect(await failure(check(paths, { layers: ["canary"], probe: true }))).toContain(
        `${reason}, and m would send`,
      );
    }
    expect(globalThis.embedded).toEqual([]);
    project(
      'host: "vendor.example"',
      [leakable(0, fields)],
      `${model + more} allowHosts: ["vendor.example"]`,
    );
    const hosts = [];
    expect((await check([], { probe: true, onHosts: (some) => hosts.push(...some) })).complete).toBe(true);
    expect(hosts).toEqual(["vendor.example"]);
    expect(globalThis.embedded.filter((text) => text.includes(prose("c0", 5)))).toHaveLength(3);
  });
});
