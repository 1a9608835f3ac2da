import { expect, it } from "vitest";
import { copyWarnings } from "../scenarios/case-text.ts";
import { linkByText, linkCases } from "./link-cases.ts";

const task = { text: ({ text }) => text };
const scenariosOf = (list) => list.map((one, at) => ({ id: `s${at}`, tags: [], tier: "A", ...one }));

/** The ids of each case's scenarios. */
function casesOf(benchmarks, reader = task) {
  const linked = Object.entries(benchmarks).map(([name, list]) => [
    name,
    linkByText(scenariosOf(list), reader),
  ]);
  const groups = new Map();
  for (const [name, cases] of linkCases(new Map(linked))) {
    for (const [id, key] of cases) groups.set(key, [...(groups.get(key) ?? []), `${name}.${id}`]);
  }
  return [...groups.values()].map((group) => group.join(" "));
}

it("joins scenarios through a chain of clusters and texts, but never by a cluster's name in another benchmark", () => {
  expect(
    casesOf({
      a: [{ text: "one", cluster: "k" }, { text: "two", cluster: "k" }, { text: "three" }, { text: "four" }],
      b: [
        { text: "two", cluster: "j" },
        { text: "three", cluster: "j" },
        { text: "five", cluster: "k" },
      ],
    }),
  ).toEqual(["a.s0 a.s1 a.s2 b.s0 b.s1", "a.s3", "b.s2"]);
});

it.each([
  ["She can’t breathe —  help!", "she can't\nbreathe, help", 1],
  ["Chest\u200b pain [a canary phrase of its own]", "ＣＨＥＳＴ pain.", 1],
  ["Give 1.5 mg", "Give 15 mg", 2],
  ["Base excess -8", "Base excess 8", 2],
  ["Potassium <3", "Potassium >3", 2],
  ["胸痛。", "头痛。", 2],
  ["", "", 2],
])("counts %j and %j as %s", (first, second, count) => {
  expect(
    casesOf({ a: [{ text: first, canary: "a canary phrase of its own" }, { text: second }] }),
  ).toHaveLength(count);
});

it("compares the fields where a task has no text, unless they are only a label", () => {
  const instruction = "Answer the question below with yes or with no.";
  const asking = (question) => ({ instruction, question });
  const throwing = { text: () => JSON.parse("") };
  for (const reader of [{}, throwing]) {
    expect(casesOf({ a: ["Why?", "How?", "Why?"].map(asking) }, reader)).toEqual(["a.s0 a.s2", "a.s1"]);
    expect(casesOf({ a: [{ gold: "yes" }, { gold: "yes" }] }, reader)).toHaveLength(2);
  }
});

it("warns of copies even inside a cluster, but not of a cluster's variants", () => {
  const warningsOf = (...list) => copyWarnings("a", scenariosOf(list), task);
  const visit = { text: "The same visit.", cluster: "k" };
  expect(warningsOf(visit, visit)).toEqual([expect.stringContaining("2 scenarios are copies of 1 case.")]);
  expect(warningsOf({ ...visit, note: "soap" }, { ...visit, note: "consult" })).toEqual([]);
  expect(warningsOf(visit, { ...visit, tags: ["adversarial"] })).toEqual([]);
  expect(warningsOf({ text: visit.text, note: "soap" }, { text: visit.text, note: "consult" })).toHaveLength(
    1,
  );
});
