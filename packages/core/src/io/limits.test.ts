import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { failure, folder } from "../../../../tests/support/files.ts";
import { readDocuments } from "./documents.ts";
import { readTable } from "./table.ts";

const fileOf = (name, content) => join(folder({ [name]: content }), name);
const read = (path) =>
  /\.(?:csv|jsonl)$/.test(path) ? readTable(path, { required: [] }) : readDocuments(path);
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
const levels = (line) =>
  Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} ${line(`*a${at}`)}\n`).join("");

it.each([
  ["t.csv", 200],
  ["t.yaml", 20],
])("refuses %s above %d MB", async (name, megabytes) => {
  const path = fileOf(name, "");
  truncateSync(path, megabytes * 1e6 + 1);
  expect(await failure(read(path))).toContain(`the limit is ${megabytes} MB`);
});

it.each([
  [
    "aliases that multiply",
    "t.yaml",
    `a0: &a0 x\n${levels((a) => `[${a}, ${a}, ${a}]`)}`,
    /:\d+: its aliases stand for/,
  ],
  [
    "merges that multiply",
    "t.yaml",
    `a0: &a0 {k: x}\n${levels((a) => `{<<: [${a}, ${a}]}`)}`,
    /its aliases stand for/,
  ],
  ["many aliases", "t.yaml", `- &a x\n${"- *a\n".repeat(10_001)}`, /:10002: it has more than 10000 aliases/],
  ["an alias inside itself", "t.yaml", "a: &a [*a]\n", /:1: it is nested more than 64/],
  ["deep JSON", "t.json", nested(1e6), /:1: it is nested more than 64/],
  ["one level too many", "t.json", nested(65), /nested more than 64/],
  ["deep JSONL", "t.jsonl", `{"a":${nested(1e5)}}`, /:1: it is nested more than 64/],
])("refuses %s", async (_, name, content, message) => {
  expect(await failure(read(fileOf(name, content)))).toMatch(message);
});

it("leaves room for 64 levels, and for many scenarios that share one anchor", async () => {
  expect(await read(fileOf("t.json", nested(64)))).toHaveLength(1);
  const items = await read(fileOf("t.yaml", `- p: &p {source: ours}\n${"- p: *p\n".repeat(500)}`));
  expect(items[500].value).toEqual({ p: { source: "ours" } });
});
