import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { failure, fixturePath, folder, ROOT } from "../../../../tests/support/files.ts";
import { ledgerPath, readLedger, updateLedger } from "./file.ts";
import { assessHistory } from "./state.ts";

const adding = (id) => (ledger) => ({
  ...ledger,
  scenarios: [
    ...ledger.scenarios,
    { benchmark: null, id, hash: id, tier: "A", date: "2026-01-01", findings: [] },
  ],
});
const idsIn = async (dir) => (await readLedger(dir)).scenarios.map(({ id }) => id);

/** A process that writes the ledger in `dir` with the built code. */
function writer(dir, code) {
  const built = pathToFileURL(join(ROOT, "dist/contamination/src/ledger/file.js"));
  const script = `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
    import { updateLedger } from "${built}"; const dir = ${JSON.stringify(dir)}, adding = ${adding}; ${code}`;
  return once(spawn(process.execPath, ["--input-type=module", "-e", script], { stdio: "inherit" }), "close");
}

it("keeps every change of writers in several processes", async () => {
  const dir = folder();
  const many = (name) =>
    `await Promise.all(Array.from({ length: 10 }, (_, i) => updateLedger(dir, adding("${name}" + i))));`;
  await Promise.all([writer(dir, many("a")), writer(dir, many("b")), updateLedger(dir, adding("c"))]);
  expect(await idsIn(dir)).toHaveLength(21);
  expect(readdirSync(dir)).toEqual(["contamination-ledger.json"]);
});

it("stays whole when a writer is killed in mid-write, and the next takes over its lock", async () => {
  const dir = folder();
  await updateLedger(dir, adding("old"));
  const [, signal] = await writer(
    dir,
    `const write = fs.writeFileSync;
     fs.writeFileSync = (path, content, options) => {
       if (!content.includes("scenarios")) return write(path, content, options);
       write(path, content.slice(0, 40));
       process.kill(process.pid, "SIGKILL");
     };
     syncBuiltinESMExports();
     await updateLedger(dir, adding("lost"));`,
  );
  expect(signal).toBe("SIGKILL");
  expect(await idsIn(dir)).toEqual(["old"]);
  await Promise.all(["x", "y"].map((id) => updateLedger(dir, adding(id))));
  expect(await idsIn(dir)).toEqual(["old", "x", "y"]);
  expect(readdirSync(dir)).toEqual(["contamination-ledger.json"]);
});

it.each([
  ["", "is damaged"],
  ["{\n<<<<<<< HEAD\n", "has a merge conflict"],
  ['{ "format": 2 }', "has ledger format 2"],
  ['{ "format": 1, "scenarios": [{}], "promotions": [] }', "scenarios[0].id"],
])("neither ignores nor overwrites the ledger %j", async (content, message) => {
  const dir = folder();
  writeFileSync(ledgerPath(dir), content);
  expect(await failure(readLedger(dir))).toContain(message);
  expect(await failure(updateLedger(dir, adding("a")))).toContain(message);
  expect(readFileSync(ledgerPath(dir), "utf8")).toBe(content);
});

it("reads a ledger of format 1", async () => {
  const { scenarios, promotions } = await readLedger(fixturePath("ledger-format-1"));
  expect(scenarios.map((entry) => [entry.id, assessHistory(entry).exclusion])).toEqual([
    ["a-1", "retired"],
    ["a-2", undefined],
    ["a-3", undefined],
  ]);
  expect(promotions).toMatchObject([{ replaces: ["a-1"], promoted: ["c-1"] }]);
});
