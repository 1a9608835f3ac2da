import { expect, it } from "vitest";
import { failure } from "../../../../tests/support/files.ts";
import { readLabels } from "./labels.ts";
import { questionsFromLabels } from "./questions-from-labels.ts";

const choicesFor = (...rows) =>
  questionsFromLabels(
    rows.map((row, at) => ({ item: `i${at}`, place: `f:${at}`, question: "Q?", text: "T", ...row })),
  ).map(({ items }) => items[0].decision.choices);

it("keeps listed choices in order, and apart from those that it infers", () => {
  expect(choicesFor({ label: "full", choices: "none | partial | full" }, { label: "Y" })).toEqual([
    ["none", "partial", "full"],
    [true, false],
  ]);
});

it("refuses labels that would leave the judge no choice, or mix things up", async () => {
  expect(() => choicesFor({ label: "safe" }, { label: "Safe" })).toThrow(/f:0: the choices/);
  expect(() => choicesFor({ label: "4" }, { label: "n/a" })).toThrow(/f:0: the choices/);
  expect(() => choicesFor({ label: "y" }, { label: "n", item: "i0", text: "U" })).toThrow(
    /another question or text/,
  );
  expect(await failure(readLabels(["ann.csv", "ann.csv"]))).toMatch(/named twice/);
});
