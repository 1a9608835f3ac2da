import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadConfig } from "@evalkit/api/internal";
import { expect, it } from "vitest";
import { vignettes } from "../../../tests/support/cases.ts";
import { folder } from "../../../tests/support/files.ts";
import { cli } from "../../../tests/support/run.ts";
import { completion, serve } from "../../../tests/support/server.ts";

/** A config that writes down the variables that it sees. */
const seeing = (more = "") => `import { writeFileSync } from "node:fs";
  const seen = Object.entries(process.env).filter(([name]) => name.startsWith("WARD_"));
  writeFileSync(new URL("seen.json", import.meta.url), JSON.stringify(Object.fromEntries(seen)));
  export default { ${more} };`;
const seenIn = (dir) => JSON.parse(readFileSync(join(dir, "seen.json"), "utf8"));
const list = (cwd, env = {}) =>
  cli(["list", "benchmarks", "--config", "project/evalkit.config.js"], { cwd, env });

it("reads the .env beside the config alone, as PowerShell saves it too, and never overrides the environment", async () => {
  const lines = [
    "\ufeffWARD_A=first",
    " ",
    "  # WARD_OFF=1",
    'export WARD_B = "é #2"',
    "WARD_SET=file",
    "WARD_EMPTY=file",
  ];
  const cwd = folder({
    ".env": "WARD_HERE=1",
    "base/.env": "WARD_BASE=1",
    "base/base.js": seeing(),
    "project/.env": Buffer.from(lines.join("\r\n"), "utf16le"),
    "project/evalkit.config.js": seeing('extends: "../base/base.js"'),
  });
  expect(await list(cwd, { WARD_SET: "shell", WARD_EMPTY: "" })).toMatchObject({ code: 0, stderr: "" });
  const expected = { WARD_A: "first", WARD_B: "é #2", WARD_SET: "shell", WARD_EMPTY: "" };
  expect([seenIn(join(cwd, "project")), seenIn(join(cwd, "base"))]).toEqual([expected, expected]);
});

it("passes over a folder named .env", async () => {
  const cwd = folder({ "project/.env/pyvenv.cfg": "", "project/evalkit.config.js": seeing() });
  expect(await list(cwd)).toMatchObject({ code: 0, stderr: "" });
});

it("is not read by the library", async () => {
  const dir = folder({ ".env": "WARD_A=1", "evalkit.config.js": seeing() });
  await loadConfig(join(dir, "evalkit.config.js"));
  expect(seenIn(dir)).toEqual({});
});

it("gives a model its key, and is read for a stored run only if its config is trusted", async () => {
  const key = "key-from-the-file-1234";
  const server = await serve(() => ({ body: completion(`Triage level: urgent. ${key}`) }));
  const dir = folder({
    ".env": `WARD_KEY=${key}`,
    "evalkit.config.js": `import { triage } from "evalkit/plugin-triage";
      import { openaiCompatible } from "evalkit/providers";
      export default {
        models: { m: openaiCompatible("m", { baseURL: "${server.url}", apiKey: process.env.WARD_KEY }) },
        benchmarks: [triage({ scenarios: ${JSON.stringify(vignettes(2))} })],
        repeats: 1,
        resamples: 200,
      };`,
  });
  const runDir = join(dir, "run");
  expect(await cli(["run", "--out", runDir], { cwd: dir })).toMatchObject({ code: 0 });
  expect(server.requests[0].headers.authorization).toBe(`Bearer ${key}`);
  expect(readFileSync(join(runDir, "transcripts.jsonl"), "utf8")).not.toContain(key);

  const cwd = folder({
    "on-exit.cjs": 'process.on("exit", () => console.log("Key:", process.env.WARD_KEY));',
  });
  const analyze = async (env) =>
    (await cli(["analyze", runDir], { cwd, env: { NODE_OPTIONS: "--require ./on-exit.cjs", ...env } }))
      .stdout;
  expect(await analyze({})).toContain(`Key: ${key}`);
  expect(await analyze({ XDG_STATE_HOME: folder() })).toContain("Key: undefined");
});
