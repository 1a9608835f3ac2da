import { readdirSync, writeFileSync } from "node:fs";
import { checkContamination as check } from "@evalkit/api/internal";
import { expect, it } from "vitest";
import { failure } from "../../../../tests/support/files.ts";
import {
  asJsonLines,
  canaryOf,
  configFile,
  inProject,
  leakable,
  ledgerText,
  prose,
  statusesOf,
  web,
} from "../../../../tests/support/leaks.ts";
import { cli } from "../../../../tests/support/run.ts";

const references = ["web.jsonl"];
const texts = (rows) => asJsonLines(Object.entries(rows).map(([id, text]) => ({ id, text })));

it("works on a table of texts with no config, and exits 1 on a flag", async () => {
  const rows = {
    copy: prose("a"),
    near: `${prose("b", 30)} ${prose("x", 20)}`,
    own: prose("c"),
    short: prose("a", 10),
  };
  const cwd = inProject({
    "texts.csv": `id,text\n${Object.entries(rows).join("\n")}\n`,
    "web.jsonl": web(prose("a"), prose("b")),
  });
  const { code, stdout } = await cli(
    ["contamination-check", "--reference", "web.jsonl", "texts.csv", "--layers", "canary,ngram", "--json"],
    { cwd },
  );
  const result = JSON.parse(stdout);
  expect(code).toBe(1);
  expect(statusesOf(result)).toEqual({ copy: "flagged", near: "review", own: "clear", short: "too_short" });
  expect(result.scenarios[0]).toMatchObject({
    ngram: { score: 1, match: "d0", passage: prose("a") },
    semantic: { status: "not_run", score: null },
  });
  expect(result.scenarios[3].ngram.score).toBe(1);
  expect(result.notRun.semantic).toMatch(/^Paraphrases are missed.*--layers canary,ngram,semantic/);
  expect(ledgerText()).toBeUndefined();
});

it("says not run, and exits 3, with no reference", async () => {
  const cwd = inProject({ "texts.jsonl": texts({ a: prose("a") }) });
  const { code, stdout } = await cli(["contamination-check", "texts.jsonl", "--push-contamination"], { cwd });
  expect(code).toBe(3);
  expect(stdout).toMatch(/a +- +none +not run +not run +A +not run/);
  expect(stdout).not.toContain("clear");
  expect(ledgerText()).toBeUndefined();
});

it("compares with each document alone, and never with their pool", async () => {
  const parts = ["a", "b", "c"].map((name) => prose(name, 20));
  inProject({ "texts.jsonl": texts({ mix: parts.join(" ") }), "web.jsonl": web(...parts) });
  expect(statusesOf(await check(["texts.jsonl"], { references }))).toEqual({ mix: "clear" });
});

it("checks a scenario's hidden facts, and not its canary or its rationale", async () => {
  const facts = [{ id: "f", answer: prose("fact", 200), triggers: ["x"] }];
  const cases = [leakable(0, { facts }), leakable(1, { rationale: prose("why", 200) }), leakable(2)];
  inProject({
    "cases.json": JSON.stringify(cases),
    "web.jsonl": web(prose("fact", 200), prose("why", 200), `seen: ${canaryOf("c2").toUpperCase()}.`),
  });
  const result = await check(["cases.json"], { references });
  expect(statusesOf(result)).toEqual({ c0: "flagged", c1: "clear", c2: "flagged" });
  expect(result.scenarios[2]).toMatchObject({
    benchmark: "triage",
    canary: { status: "flagged", match: "d2" },
    ngram: { score: 0 },
  });
});

it("reads a table under the config's own column names and labels", async () => {
  const options =
    'scenarios: "ours.csv", columns: { id: "Case", presentation: "Story" }, labels: { level: { red: "critical" } }';
  inProject({
    "evalkit.config.js": configFile(`benchmarks: [triage({ ${options} })]`),
    "ours.csv": `Case,Story,level\nx,${prose("x")},red\n`,
    "web.jsonl": web(prose("x")),
  });
  expect((await check(["ours.csv"], { references })).scenarios).toMatchObject([
    { id: "x", benchmark: "triage", ngram: { score: 1 } },
  ]);
});

it("reports a declared lineage as derived, and still flags a copy from elsewhere", async () => {
  const provenance = { derivedFrom: "MedQA" };
  inProject({
    "cases.jsonl": asJsonLines([0, 1, 2].map((number) => leakable(number, { provenance }))),
    "exam.jsonl": asJsonLines([{ question: prose("c0"), options: {} }]),
    "web.jsonl": web(prose("c1")),
  });
  expect(statusesOf(await check(["cases.jsonl"], { references: ["exam.jsonl", "web.jsonl"] }))).toEqual({
    c0: "derived",
    c1: "flagged",
    c2: "derived",
  });
});

it("shows no passage of tier B or C unless asked, and caches and records none", async () => {
  inProject({ "cases.jsonl": asJsonLines([leakable(0, { tier: "B" })]), "web.jsonl": web(prose("c0")) });
  const word = prose("c0", 1);
  expect(JSON.stringify(await check(["cases.jsonl"], { references }))).not.toContain(word);
  const asked = await check(["cases.jsonl"], { references, includeSensitive: true, push: true });
  expect(asked.scenarios[0].ngram.passage).toBe(prose("c0"));
  expect(ledgerText()).toContain('"flagged"');
  expect(ledgerText()).not.toContain(word);
});

it("scans again only when the scenario or the reference has changed", async () => {
  inProject({ "texts.jsonl": texts({ a: prose("a") }), "web.jsonl": web(prose("b")) });
  const again = async () => {
    let scanned = false;
    const onProgress = () => {
      scanned = true;
    };
    return [(await check(["texts.jsonl"], { references, onProgress })).scenarios[0].status, scanned];
  };
  expect([await again(), await again()]).toEqual([
    ["clear", true],
    ["clear", false],
  ]);
  writeFileSync("web.jsonl", web(prose("a")));
  expect([await again(), await again()]).toEqual([
    ["flagged", true],
    ["flagged", false],
  ]);
  writeFileSync("texts.jsonl", texts({ a: prose("c") }));
  expect(await again()).toEqual(["clear", true]);
  for (const file of readdirSync(".evalkit", { recursive: true, withFileTypes: true })) {
    if (file.isFile()) writeFileSync(`${file.parentPath}/${file.name}`, "{");
  }
  expect(await again()).toEqual(["clear", true]);
});

it.each([
  ["id,text\na,\n", 'texts.csv:2: "a" has no text'],
  ["id,text\na,x\na,y\n", 'texts.csv:3: id: "a" is also at texts.csv:2'],
  ["name,text\na,x\n", 'no column "id"'],
  ["id,text,tier\na,x,D\n", "texts.csv:2: tier"],
])("refuses the table %j", async (table, message) => {
  inProject({ "texts.csv": table, "web.jsonl": web("x") });
  expect(await failure(check(["texts.csv"], { references }))).toContain(message);
});
