import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { failure, folder } from "../../../../tests/support/files.ts";
import { forEachLine, openAppender } from "./json-lines.ts";

it.each([
  ["1\n2\n", "1\n2\n"],
  ['1\n{"torn', "1\n"],
  ["torn", ""],
  [`1\n${"é".repeat(100_000)}`, "1\n"],
])("drops only a torn last line (case %#)", async (content, kept) => {
  const path = join(folder({ "j.jsonl": content }), "j.jsonl");
  let read = "";
  await forEachLine(path, (line) => {
    read += `${line}\n`;
  });
  expect(read).toBe(kept);
  const appender = openAppender(path);
  appender.append(3);
  appender.close();
  expect(readFileSync(path, "utf8")).toBe(`${kept}3\n`);
});

it("says what to do when it cannot write", async () => {
  const path = join(folder(), "missing", "j.jsonl");
  expect(await failure(() => openAppender(path))).toMatch(/^storage: Cannot write .*free space/);
  expect(existsSync(path)).toBe(false);
});
