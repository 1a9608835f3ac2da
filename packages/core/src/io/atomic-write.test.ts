import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folder } from "../../../../tests/support/files.ts";
import { replaceFile, streamAtomically } from "./atomic-write.ts";
import { saveFile } from "./save-file.ts";

const read = (...path) => readFileSync(join(...path), "utf8");

it("keeps the old file, and leaves no draft, when the content fails halfway", async () => {
  const dir = folder({ a: "old" });
  const writing = streamAtomically(join(dir, "a"), async (draft) => {
    draft.write("half");
    throw new Error("Cut off.");
  });
  await expect(writing).rejects.toThrow(/^Cut off\.$/);
  expect([readdirSync(dir), read(dir, "a")]).toEqual([["a"], "old"]);
});

it.each([replaceFile, saveFile])("keeps a file's permissions (%#)", (write) => {
  const path = join(folder({ a: "old" }), "a");
  chmodSync(path, 0o640);
  write(path, "new");
  expect([read(path), lstatSync(path).mode & 0o777]).toEqual(["new", 0o640]);
});

it("replaces a file without writing through a link at its name or at its draft's", () => {
  const dir = folder({ other: "kept" });
  for (const name of ["a", "a.partial"]) symlinkSync(join(dir, "other"), join(dir, name));
  replaceFile(join(dir, "a"), ["n", "ew"]);
  expect([readdirSync(dir), read(dir, "a"), read(dir, "other")]).toEqual([["a", "other"], "new", "kept"]);
});

it.each([symlinkSync, linkSync])("saves through a link that the user named (%#)", (link) => {
  const dir = folder({ real: "old" });
  link(join(dir, "real"), join(dir, "a"));
  saveFile(join(dir, "a"), "new");
  expect(read(dir, "real")).toBe("new");
});
