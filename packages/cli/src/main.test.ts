import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { vignettes } from "../../../tests/support/cases.ts";
import { command } from "../../../tests/support/command.ts";
import { folder, jsonLines } from "../../../tests/support/files.ts";
import { cli } from "../../../tests/support/run.ts";
import { csv } from "../../../tests/support/scores.ts";
import { completion, serve, stoppedServer } from "../../../tests/support/server.ts";

const config = (body) => `import { defineConfig } from "evalkit";
import { triage } from "evalkit/plugin-triage";
import { ollama, openai, openaiCompatible } from "evalkit/providers";
export default defineConfig({
  benchmarks: [triage({ scenarios: "cases.csv" })],
  repeats: 2,
  ${body}
});
`;
const project = (body, files = {}) =>
  folder({ "evalkit.config.ts": config(body), "cases.csv": csv(vignettes(8)), ...files });

it("goes from init to a leaderboard and a transcript, in a folder with nothing installed", async () => {
  const cwd = folder();
  expect(await cli(["init"], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("npm install node-llama-cpp@"),
  });
  expect(await command(["init"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("already exists"),
  });
  const { code, stdout, stderr } = await cli(["run", "--out", "first"], { cwd });
  expect(code).toBe(0);
  expect(stdout).toMatch(/1\. toy-rule +0\.\d{3} \(0\.\d\d to 0\.\d\d\).* 100% \(40 cases\)/);
  expect((await command(["analyze", "first", "--full"], { cwd })).stdout).toContain(
    "56 scenarios model-labelled",
  );
  expect(stderr).toContain("toy-rule: 680/680 trials");
  expect(stdout + stderr).not.toContain("\x1b");
  const shown = await command(["show", "first", "triage-sting-001", "--model", "triage:keyword-list"], {
    cwd,
  });
  expect(shown.stdout).toMatch(/wasp.*\[model\].*disclosed.*outcome +scored.*gold +critical/s);
  expect(await command(["show", "first", "--model", "gpt"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("toy-rule"),
  });
  expect(await command(["run", "--out", "first"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("never overwrites"),
  });
});

it("prints one JSON document whatever the config logs, and analyze agrees with it", async () => {
  const dir = project(
    'models: { a: () => { console.log("noise"); return "urgent"; }, b: ({ seed }) => (seed % 2 ? "critical" : "self-care") },',
  );
  const cwd = folder();
  const ran = await cli(
    ["run", "--config", join(dir, "evalkit.config.ts"), "--out", "out", "--json", "--no-cache"],
    { cwd },
  );
  const { runDir, ...results } = JSON.parse(ran.stdout);
  const estimate = { value: expect.any(Number), low: expect.any(Number), high: expect.any(Number), n: 8 };
  expect(results.models.find(({ name }) => name === "b")).toMatchObject({
    rank: expect.any(Number),
    composite: estimate,
    benchmarks: { triage: { score: estimate, metrics: { qwk: estimate }, outcomes: { scored: 16 } } },
  });
  expect(JSON.parse((await cli(["analyze", "out", "--json"], { cwd })).stdout)).toEqual(results);
  expect((await command(["analyze", runDir, "--full"])).stdout).toMatch(
    /Sensitivity.*Stability.*Paired comparisons.*Verdict.*Leaderboard/s,
  );
});

it("lists fingerprints and data sets", async () => {
  expect((await command(["list"])).stdout).toMatch(/triage.*emergency medicine.*qwk 40%.*levine48\(\).*MIT/s);
  expect(Object.keys(JSON.parse((await command(["list", "datasets", "--json"])).stdout))).toEqual([
    "datasets",
  ]);
});

it("keeps a model's escape codes off the terminal", async () => {
  const cwd = project('models: { a: () => "\\x1b[2J\\x1b]0;title\\x07urgent" },');
  await command(["run", "--out", "out"], { cwd });
  expect((await command(["show", "out"], { cwd })).stdout).toContain("\ufffd[2J\ufffd]0;title\ufffdurgent");
});

describe("bad input exits 2, with the place and the fix and no stack trace", () => {
  async function refusal(args, cwd, env) {
    const { code, stdout, stderr } = await cli(args, { cwd, env });
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).not.toMatch(/^\s+at /m);
    return stderr;
  }

  it.each([
    ["models: { a: },", {}, /evalkit\.config\.ts:7: .*Unexpected token/],
    ["models: { a: missing() },", {}, /evalkit\.config\.ts:7: missing is not defined/],
    [
      'models: { a: ollama("m", { temprature: 1 }) },',
      {},
      /evalkit\.config\.ts:7: ollama\("m"\): temprature: there is no such key/,
    ],
    ['models: { a: () => "" }, seed: "one",', {}, /evalkit\.config\.ts: seed: expected number/],
    [
      'models: { a: () => "" },',
      { "cases.csv": "id,presentation,level\na,Sore.,soon\n" },
      /cases\.csv:2: level: .*use one of/,
    ],
    ['models: { a: openai("m") },', {}, /models\.a: There is no API key.*\n.*OPENAI_API_KEY/],
    ["", { "evalkit.config.ts": "export const config = {};" }, /exports no config/],
    [
      "",
      { "evalkit.config.ts": 'import "evalkit/plugin-trage";' },
      /evalkit\.config\.ts.*\n.*evalkit\/plugin-triage/,
    ],
  ])("for the config %j with %j", async (body, files, message) => {
    expect(await refusal(["run"], project(body, files), { OPENAI_API_KEY: "" })).toMatch(message);
  });

  it("for a stopped Ollama", async () => {
    expect(
      await refusal(["run"], project(`models: { a: ollama("m", { host: "${await stoppedServer()}" }) },`)),
    ).toMatch(/ollama serve/);
  });

  it.each([
    [["run"], /evalkit init/],
    [["run", "--config", "none.ts"], /no config file none\.ts/],
    [["run", "--fast"], /unknown option/],
    [["analyze", "none"], /no file or folder none/],
    [["analyze", "."], /not a run folder/],
  ])("for evalkit %j", async (args, message) => {
    expect(await refusal(args, folder())).toMatch(message);
  });
});

it.each(["SIGINT", "SIGKILL"])(
  "resumes after %s with every trial once, and pays again only for the call in flight",
  async (signal) => {
    const server = await serve(() =>
      server.requests.length === 6 ? void running.child.kill(signal) : { body: completion("urgent") },
    );
    const cwd = project(
      `models: { a: openaiCompatible("m", { baseURL: "${server.url}" }) }, concurrency: 1,`,
    );
    const running = cli(["run", "--out", "out", "--no-cache"], { cwd });
    const stopped = await running;
    if (signal === "SIGINT")
      expect(stopped).toMatchObject({
        code: 3,
        stderr: expect.stringContaining("evalkit run --out out --resume --no-cache"),
      });
    expect((await cli(["run", "--out", "out", "--resume", "--no-cache"], { cwd })).code).toBe(0);
    expect(server.requests).toHaveLength(17);
    expect(jsonLines(join(cwd, "out", "grades-1.jsonl"))).toHaveLength(16);
    expect(JSON.parse(readFileSync(join(cwd, "out", "results.json"), "utf8")).complete).toBe(true);
  },
);

it("exits 3 when calls failed, and says why", async () => {
  const server = await serve(() => ({ status: 401, body: { error: { message: "Wrong key" } } }));
  const { code, stdout } = await cli(["run"], {
    cwd: project(`models: { a: openaiCompatible("m", { baseURL: "${server.url}" }) },`),
  });
  expect(code).toBe(3);
  expect(stdout).toMatch(/16 trials failed.*Wrong key.*apiKey/s);
});
