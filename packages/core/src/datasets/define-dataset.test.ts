import { createHash } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import { triage } from "@evalkit/plugin-triage";
import { afterEach, expect, it, vi } from "vitest";
import { failure, folder, setupContext } from "../../../../tests/support/files.ts";
import { run } from "../../../../tests/support/run.ts";
import { serve, stoppedServer } from "../../../../tests/support/server.ts";
import { defineDataset } from "./define-dataset.ts";

const CONTENT = "one,two";
const sha256 = createHash("sha256").update(CONTENT).digest("hex");

function setUp(url, options) {
  const cache = folder();
  vi.stubEnv("EVALKIT_CACHE_DIR", cache);
  const read = ({ text }) => text.split(",").map((id) => ({ id }));
  const files = [{ name: "set.txt", url: `${url}/set.txt`, sha256 }];
  const kept = () =>
    readdirSync(cache, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return {
    kept,
    dataset: defineDataset({ name: "set", description: "A set", provenance: {}, files, read }, options),
  };
}

afterEach(() => vi.unstubAllEnvs());

it("downloads once, and again only if its copy is damaged", async () => {
  const server = await serve(() => ({ body: CONTENT }));
  const { dataset, kept } = setUp(server.url);
  for (let i = 0; i < 2; i++)
    expect(await dataset.load(setupContext())).toEqual([{ id: "one" }, { id: "two" }]);
  expect(server.requests).toHaveLength(1);
  writeFileSync(`${kept()[0].parentPath}/set.txt`, "one");
  expect(await dataset.load(setupContext())).toHaveLength(2);
  expect(server.requests).toHaveLength(2);
});

it.each([
  [{ body: "one,three" }, /pinned SHA-256/],
  [{ status: 404 }, /HTTP 404/],
])("keeps nothing of a download that gives %j", async (reply, message) => {
  const { dataset, kept } = setUp((await serve(() => reply)).url);
  expect(await failure(dataset.load(setupContext()))).toMatch(message);
  expect(kept()).toEqual([]);
});

it("downloads in a real run, under that run's signal", async () => {
  const { dataset } = setUp((await serve(() => ({ body: CONTENT }))).url);
  const load = async (context) =>
    (await dataset.load(context)).map((one) => ({
      ...one,
      presentation: `Sore ${one.id}.`,
      level: "urgent",
    }));
  const results = await run({
    models: { a: () => "urgent" },
    benchmarks: [triage({ scenarios: { ...dataset, load } })],
  });
  expect(results.models[0].composite.n).toBe(2);
});

it("says what to do when it cannot connect", async () => {
  const { dataset } = setUp(await stoppedServer());
  expect(await failure(dataset.load(setupContext()))).toMatch(
    /^setup: Cannot download .*ECONNREFUSED.*set\(\{ path/,
  );
});

it("finds the file in the publisher's folder without any request", async () => {
  const server = await serve(() => ({ body: CONTENT }));
  const context = setupContext(folder({ "repo/data/raw/set.txt": CONTENT, "repo/archive/set.txt": "old" }));
  expect(await setUp(server.url, { path: "repo" }).dataset.load(context)).toHaveLength(2);
  expect(await failure(setUp(server.url, { path: "elsewhere" }).dataset.load(context))).toMatch(
    /there is no set\.txt at/,
  );
  expect([server.requests, context.warnings]).toEqual([[], []]);
});
