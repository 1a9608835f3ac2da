import { readFileSync } from "node:fs";
import { join } from "node:path";
import { rescore } from "@evalkit/api";
import { triage } from "@evalkit/plugin-triage";
import { expect, it, vi } from "vitest";
import { vignettes } from "../../../../tests/support/cases.ts";
import { failure } from "../../../../tests/support/files.ts";
import { run } from "../../../../tests/support/run.ts";
import { inputError } from "../util/errors.ts";

const headings = { Story: "subjective" };
const providerWith = (settings, extra) => ({
  id: "product",
  settings,
  generate: vi.fn(async () => ({ text: "Level: urgent", ...extra })),
});

function benchmarkWith(checks) {
  const benchmark = triage({ scenarios: vignettes(1) });
  const grade = vi.fn(benchmark.task.grade);
  return { ...benchmark, task: { ...benchmark.task, ...checks, grade } };
}

it("passes a note that core does not know to the task, also when the run is graded again", async () => {
  const providerNote = { template: { version: 3 } };
  const benchmark = benchmarkWith({ checkProviderNote: vi.fn(), checkHeadings: vi.fn() });
  const benchmarks = [benchmark];
  const { runDir } = await run({
    benchmarks,
    models: { product: providerWith({ providerNote }, { providerNote }) },
  });
  await rescore(runDir, { config: { benchmarks } });
  const { checkProviderNote, checkHeadings, grade } = benchmark.task;
  expect(checkProviderNote.mock.calls).toEqual([[providerNote]]);
  expect(checkHeadings).not.toHaveBeenCalled();
  expect(grade.mock.calls.map(([, { replies }]) => replies[0].providerNote)).toEqual([
    providerNote,
    providerNote,
  ]);
});

it.each([
  ["fields of their own", { headings, input: "audio" }, { headings }],
  ["a note", { providerNote: { headings, input: "audio" } }, { providerNote: { headings } }],
])(
  "gives a task headings and input in both forms when a provider has them as %s",
  async (_form, settings, extra) => {
    const benchmark = benchmarkWith({ checkProviderNote: vi.fn(), checkHeadings: vi.fn() });
    const models = { product: providerWith(settings, extra), reader: () => "Level: urgent" };
    const { runDir, warnings } = await run({ benchmarks: [benchmark], models });
    const { checkProviderNote, checkHeadings, grade } = benchmark.task;
    expect(checkProviderNote.mock.calls).toEqual([[{ headings, input: "audio" }]]);
    expect(checkHeadings.mock.calls).toEqual([[headings]]);
    expect(grade.mock.calls.map(([, { replies }]) => replies[0])).toContainEqual(
      expect.objectContaining({ headings, providerNote: { headings } }),
    );
    expect(warnings).toContain(
      "triage: product worked from audio and reader from text. Speech recognition adds errors of its own, so this is not like for like.",
    );
    expect(JSON.parse(readFileSync(join(runDir, "manifest.json"), "utf8")).models[0].input).toBe("audio");
  },
);

it("calls no model when a task refuses its note", async () => {
  const product = providerWith({ providerNote: { template: 4 } });
  const checkProviderNote = () => {
    throw inputError("The template is unknown.");
  };
  const work = run({ benchmarks: [benchmarkWith({ checkProviderNote })], models: { product } });
  expect(await failure(work)).toContain("models.product: The template is unknown.");
  expect(product.generate).not.toHaveBeenCalled();
});
