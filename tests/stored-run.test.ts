import { analyze, loadRun, renderReport } from "@evalkit/api";
import { expect, it } from "vitest";
import { fixture, fixturePath } from "./support/files.ts";

// Never regenerate this folder: it stands for what users have stored.
const NAME = "run-format-1-all-benchmarks";

it("opens a stored run of all seven benchmarks whole, with its cost, gates, encoder and a product's notes", async () => {
  const stored = fixture(`${NAME}/results.json`);
  const results = await analyze(fixturePath(NAME));
  const earlierVersions = fixture(`${NAME}/manifest.json`).benchmarks.map(({ name }) =>
    expect.stringContaining(`${name}: the grades are by version 1 `),
  );
  expect(results.warnings).toEqual([...stored.warnings, ...earlierVersions]);
  // The DDx plugin has since got a grave error, which is computed from the stored grades.
  stored.models[0].graveErrors.unshift({ benchmark: "ddx", metric: "critical_miss" });
  // Its scribe and summarization scenarios have the same transcript, and count as one case.
  const [{ composite, worstOfK, dimensions }] = stored.models;
  for (const figure of [composite, worstOfK, dimensions.safety, dimensions.trust]) figure.n--;
  for (const key of ["models", "benchmarks", "activity", "cost", "gates", "grades"])
    expect(results[key], key).toMatchObject(stored[key]);
  expect(results.benchmarks).toHaveLength(7);

  const run = await loadRun(fixturePath(NAME));
  const answers = [];
  await run.forEachTranscript(({ model }, { answer }) => model === "product" && answers.push(answer));
  expect(answers).toEqual([expect.stringContaining("naproxen 2500 mg")]);
  expect(await renderReport(run)).toContain("worked from audio");
});
