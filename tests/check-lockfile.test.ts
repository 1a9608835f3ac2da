import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folder, ROOT } from "./support/files.ts";
import { start } from "./support/run.ts";

const LOCKFILE = readFileSync(join(ROOT, "pnpm-lock.yaml"), "utf8");
const check = (text) =>
  start(process.execPath, ["scripts/check-lockfile.js", join(folder({ "lock.yaml": text }), "lock.yaml")]);

it("passes the repository's lockfile", async () => {
  expect(await check(LOCKFILE)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("node-llama-cpp@"),
  });
});

it.each([
  [
    /^.*'@node-llama-cpp\/(?:mac-arm64-metal|win-x64)': .*\n/gm,
    /^node-llama-cpp@\S+ has no binary for darwin-arm64, win32-x64\./,
  ],
  // The binary for musl does not run on glibc.
  [/^.*'@biomejs\/cli-linux-arm64': .*\n/gm, /^@biomejs\/biome@\S+ has no binary for linux-arm64\./],
  [/^snapshots:.*/ms, /^No package with binaries was found/],
])("fails a lockfile without %s", async (lines, message) => {
  expect(await check(LOCKFILE.replace(lines, ""))).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
});
