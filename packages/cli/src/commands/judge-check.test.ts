import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, it } from "vitest";
import { command } from "../../../../tests/support/command.ts";
import { folder } from "../../../../tests/support/files.ts";
import { csv } from "../../../../tests/support/scores.ts";

const config = (
  options = "",
  judge = "undefined",
) => `import { defineBenchmark, defineConfig, meanMetric } from "evalkit";
import { llmJudge } from "evalkit/judges";
import { triage } from "evalkit/plugin-triage";
import { z } from ${JSON.stringify(createRequire(import.meta.url).resolve("zod"))};
const schema = triage().task.scenario;
const verdict = z.object({ level: z.enum(["critical", "self-care"]) });
const benchmark = defineBenchmark({
  ...triage(),
  name: "free-text",
  task: {
    scenario: schema,
    run: async ({ presentation }, chat) => void (await chat.say(presentation)),
    grade: (_, { answer }, { judge }) => judge.ask({
      name: "level",
      prompt: "Which level does it advise?",
      data: { answer },
      schema: verdict,
      decisions: [{ key: "now", question: "Does it advise care now?", choices: [true, false], of: ({ level }) => level === "critical" }],
      offline: () => ({ level: answer.includes("ambulance") ? "critical" : "self-care" }),
    }),
    trialScore: () => 1,
  },
  metrics: [meanMetric("now", ({ level }) => level === "critical")],
  weights: { now: 1 },
  scenarios: Array.from({ length: 11 }, (_, i) => ({ id: i, presentation: "Case", level: "urgent", tier: i === 10 ? "C" : "A" })),
}, { ${options} });
const answer = ({ scenario }) => "=acme-9b, " + scenario + ": " + (scenario < 4 ? "ambulance" : scenario < 6 ? "call 999" : "rest");
export default defineConfig({ models: { "acme-9b": answer }, benchmarks: [benchmark], repeats: 2, judge: ${judge} });
`;

it("writes a blinded sheet, and measures the judge against the people who fill it in", async () => {
  const cwd = folder({ "evalkit.config.ts": config() });
  await command(["run", "--out", "out"], { cwd });
  const write = () => command(["judge-check", "--run", "out", "--sheet", "sheet.csv"], { cwd });
  expect((await write()).stdout).toContain("10 rows");
  expect(await write()).toMatchObject({ code: 2, stderr: expect.stringContaining("never overwritten") });
  const sheet = readFileSync(join(cwd, "sheet.csv"), "utf8");
  expect(sheet).not.toMatch(/acme|critical|, 10:|"=/);

  const rows = parse(sheet, { bom: true, columns: true });
  const fill = (name, labelOf) =>
    writeFileSync(
      join(cwd, name),
      csv(rows.map((row) => ({ item: row.item, label: labelOf(row["(answer)"]) }))),
    );
  fill("ann.csv", (answer) => (answer.includes("rest") ? "No" : "YES"));
  fill("bo.csv", (answer) => (answer.includes("rest") ? "false" : "y"));
  const { kinds, raters } = JSON.parse(
    (await command(["judge-check", "--run", "out", "ann.csv", "bo.csv", "--json"], { cwd })).stdout,
  );
  // People say yes to six of ten, and the judge to four of those.
  const interval = { low: expect.any(Number), high: expect.any(Number), n: 10 };
  expect(raters).toBe(2);
  expect(kinds).toMatchObject([
    {
      judge: {
        macro_f1: { value: expect.closeTo(0.8), ...interval },
        kappa: { value: expect.closeTo(0.32 / 0.52), ...interval },
      },
      people: { macro_f1: { value: 1 }, kappa: { value: 1 } },
      disagreements: [0, 1].map(() => ({
        judge: false,
        people: [true, true],
        data: { answer: expect.stringContaining("call 999") },
      })),
    },
  ]);
  expect((await command(["judge-check", "--run", "out", "ann.csv"], { cwd })).stdout).toMatch(
    /Judge against a person +0\.800.*no item has two raters.*call 999/s,
  );

  fill("cy.csv", () => "perhaps");
  expect((await command(["judge-check", "--run", "out", "cy.csv"], { cwd })).stderr).toMatch(
    /cy\.csv:2: label: "perhaps" is not allowed; use one of yes, no/,
  );
  expect(await command(["judge-check", "ann.csv"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--run"),
  });
});

it("keeps sensitive text off a sheet unless it is asked for", async () => {
  const cwd = folder({ "evalkit.config.ts": config("sensitive: true") });
  await command(["run", "--out", "out"], { cwd });
  const args = ["judge-check", "--run", "out", "--sheet", "sheet.csv", "--sample", "3"];
  expect(await command(args, { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--include-sensitive"),
  });
  expect((await command([...args, "--include-sensitive"], { cwd })).stdout).toContain("3 rows");
});

it("gives the ICC for a scale, from labels that hold their own question, and leaves out what the judge fails on", async () => {
  const ratings = [
    [1, 2],
    [2, 2],
    [3, 4],
    [4, 4],
    [5, 4],
    [3, "x"],
  ];
  const labels = csv(
    ratings.map(([label, own], item) => ({
      item,
      question: "How clear is it?",
      text: `Note ${item} says ${own}`,
      label,
    })),
  );
  const judge =
    "llmJudge(({ messages }) => JSON.stringify({ label: Number(/says (.)/.exec(messages[1].content)[1]) }))";
  const cwd = folder({ "evalkit.config.ts": config("", judge), "labels.csv": labels });
  const { code, stdout } = await command(["judge-check", "labels.csv", "--json"], { cwd });
  // The mean squares between and within are 3.35 and 0.3.
  expect(JSON.parse(stdout).kinds).toMatchObject([
    { items: 6, failed: 1, people: null, judge: { icc: { value: expect.closeTo(3.05 / 3.65), n: 5 } } },
  ]);
  expect(code).toBe(3);
});

it("rescores from the run's own config once its judge is changed", async () => {
  const cwd = folder({ "evalkit.config.ts": config() });
  await command(["run", "--out", "out"], { cwd });
  writeFileSync(join(cwd, "evalkit.config.ts"), config("", `llmJudge(() => '{"level": "critical"}')`));
  const { code, stdout } = await command(["rescore", "out"], { cwd });
  expect(code).toBe(0);
  expect(stdout).toMatch(/acme-9b +1\.000.*grades of set 2.*1 \(offline\)/s);
  expect((await command(["analyze", "out", "--grades", "1"], { cwd })).stdout).toMatch(/acme-9b +≈0\.400/);
});

it("rescores with a part of a config, taking the rest from the run's own", async () => {
  const cwd = folder({
    "evalkit.config.ts": config("", `llmJudge(() => '{"level": "critical"}')`),
    "same.ts": "export default {};",
    "judge.ts": 'import { offlineJudge } from "evalkit/judges"; export default { judge: offlineJudge() };',
  });
  await command(["run", "--out", "out"], { cwd });
  const rescored = async (file) => (await command(["rescore", "out", "--config", file], { cwd })).stdout;
  expect(await rescored("same.ts")).toMatch(/acme-9b +1\.000/);
  expect(await rescored("judge.ts")).toMatch(/acme-9b +≈0\.400/);
});
