import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folder } from "../../../../tests/support/files.ts";
import { replaceFile } from "../io/atomic-write.ts";
import { forEachLine } from "../io/json-lines.ts";

it("writes many parts in order, and reads lines that span several pieces", async () => {
  const path = join(folder(), "lines");
  const lines = [...Array.from({ length: 1000 }, (_, at) => `${at} °C`), "é€😀".repeat(40_000), "last"];
  replaceFile(path, [...lines.map((line) => `${line}\n`), "torn"]);
  expect(readFileSync(path, "utf8")).toBe(`${lines.join("\n")}\ntorn`);
  const read = [];
  await forEachLine(path, (line) => read.push(line));
  expect(read).toEqual(lines);
});
