import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { bundled, quick, standard } from "@evalkit/presets";
import { expect, it } from "vitest";
import { folder } from "../../../../tests/support/files.ts";
import { REFERENCE, referenceData } from "../../../../tests/support/needs.ts";
import { cli } from "../../../../tests/support/run.ts";
import { serve, stoppedServer } from "../../../../tests/support/server.ts";

const ROWS = '[{ "id": "a", "presentation": "Cough.", "level": "urgent" }]';
const configFor = (
  url,
  ...files
) => `import { defineDataset } from "evalkit"; import { triage } from "evalkit/plugin-triage";
  const ours = (name) => defineDataset({ name, description: "", provenance: {}, files: [{ name, url: "${url}/" + name }], read: ({ text }) => JSON.parse(text) });
  export default { models: { m: () => "urgent" }, benchmarks: ${JSON.stringify(files)}.map((name) => triage({ name, scenarios: ours(name) })) };`;

it("pulls what a config needs past a failure, and a copy of the cache then serves a run with no network", async () => {
  const { url, stop } = await serve((request) =>
    request.url === "/gone" ? { status: 404 } : { body: ROWS },
  );
  const [cache, copy] = [folder(), folder()];
  const cwd = folder({
    "both.ts": configFor(url, "gone", "cases"),
    "evalkit.config.ts": configFor(url, "cases"),
  });
  expect(
    await cli(["data", "pull", "--config", "both.ts"], { cwd, env: { EVALKIT_CACHE_DIR: cache } }),
  ).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/^cases: 1 scenario\nDownloads are in /),
    stderr: expect.stringMatching(/^Error: gone: Cannot download .*HTTP 404/),
  });
  await stop();
  cpSync(cache, copy, { recursive: true });
  expect((await cli(["run"], { cwd, env: { EVALKIT_CACHE_DIR: copy } })).code).toBe(0);
});

it("names the data sets when it is given another", async () => {
  const { code, stderr } = await cli(["data", "pull", "nothing"], { cwd: folder() });
  expect([code, stderr]).toEqual([2, expect.stringMatching(/no data set "nothing".*standard, levine48/s)]);
});

it("has all seven benchmarks in every preset", () => {
  const names = ["triage", "ddx", "sct", "hallucination", "noharm", "scribe", "summarization"];
  for (const preset of [bundled, quick, standard]) expect(preset.map(({ name }) => name)).toEqual(names);
});

it.skipIf(!REFERENCE)("finds standard's data by its pinned hashes (EVALKIT_REFERENCE_DIR)", async () => {
  const cache = folder();
  for (const line of readFileSync(referenceData("SHA256SUMS"), "utf8").trim().split("\n")) {
    const [hash, path] = line.split(/\s+/);
    cpSync(referenceData(path), join(cache, "files", hash.slice(0, 16), basename(path)));
  }
  // NOHARM has no pinned hash, so it is asked of a proxy that is not there.
  const proxy = await stoppedServer();
  const env = {
    EVALKIT_CACHE_DIR: cache,
    HTTPS_PROXY: proxy,
    https_proxy: proxy,
    NO_PROXY: "",
    no_proxy: "",
  };
  const cwd = folder({
    "evalkit.config.ts": `import { standard } from "evalkit/presets";
      export default { benchmarks: [standard], contamination: { references: ["MedQA", "ours/"] } };`,
  });
  expect((await cli(["data", "pull"], { cwd, env })).stdout).toMatch(
    /summarization: 40 scenarios\nmedqa: .*\nDownloads/,
  );
  const { stdout, stderr } = await cli(["data", "pull", "standard"], { cwd: folder(), env });
  expect(stdout.split("\n").slice(0, 6)).toEqual([
    "triage: 48 scenarios",
    "ddx: 214 scenarios",
    "sct: 174 scenarios",
    "hallucination: 597 scenarios",
    "scribe: 40 scenarios",
    "summarization: 40 scenarios",
  ]);
  expect(stderr).toMatch(/Error: noharm: Cannot download .*ECONNREFUSED/);
});
