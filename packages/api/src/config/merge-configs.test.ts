import { evaluate } from "@evalkit/api";
import { triage } from "@evalkit/plugin-triage";
import { expect, it } from "vitest";
import { oracle, vignettes } from "../../../../tests/support/cases.ts";
import { failure, folder } from "../../../../tests/support/files.ts";
import { cli, triageOf } from "../../../../tests/support/run.ts";
import { mergeConfigs, resolvePathsFrom } from "./merge-configs.ts";

it("adds models, benchmarks and gates to a config, and replaces what has the same name", async () => {
  const base = {
    models: { kept: oracle, swapped: oracle },
    benchmarks: [[triage({ scenarios: vignettes(2) }), triage({ name: "ward", scenarios: vignettes(3) })]],
    gates: [{ metric: "ward", min: 0, models: ["kept"] }],
    repeats: 2,
    seed: 5,
  };
  const results = await evaluate(
    {
      extends: { extends: base, resamples: 200 },
      models: { swapped: () => "" },
      benchmarks: [triage({ scenarios: vignettes(4) })],
      gates: [{ metric: "triage", min: 0, models: ["kept"] }],
      seed: 6,
    },
    { baseDir: folder() },
  );
  expect(results).toMatchObject({
    seed: 6,
    resamples: 200,
    compositeOf: ["triage", "ward"],
    gates: [{ metric: "ward" }, { metric: "triage" }],
  });
  expect(["kept", "swapped"].map((name) => triageOf(results, name).outcomes)).toEqual([
    { scored: 8 },
    { empty: 8 },
  ]);
});

it("joins prices and limits by name, and keeps what the config leaves undefined", () => {
  const base = { prices: { a: 1 }, limits: { a: 1 }, contamination: { references: ["medqa"] }, budget: 5 };
  const own = { prices: { b: 2 }, limits: { a: 2 }, contamination: { similarity: {} }, budget: undefined };
  expect(mergeConfigs(base, own)).toEqual({
    prices: { a: 1, b: 2 },
    limits: { a: 2 },
    contamination: { references: ["medqa"], similarity: {} },
    budget: 5,
  });
});

it("keeps what a class gives its instances", () => {
  class Source {
    #optional = true;
    get optional() {
      return this.#optional;
    }
    open = ({ baseDir }) => baseDir;
  }
  const { m } = resolvePathsFrom({ models: { m: new Source() } }, "team").models;
  expect(["optional" in m, m.optional, m.open({ baseDir: "." })]).toEqual([true, true, "team"]);
});

it("keeps an extended file's paths relative to that file", async () => {
  const cwd = folder({
    "team/cases.csv": "id,presentation,level\na,Chest pain,critical\n",
    "team/answers.csv": "scenario,output\na,critical\n",
    "team/base.ts": `import { triage } from "evalkit/plugin-triage"; import { recorded } from "evalkit/providers";
      export default { models: { old: recorded("answers.csv"), more: recorded("more.csv") }, benchmarks: [triage({ scenarios: ["cases.csv"] })] };`,
    "answers.csv": "scenario,output\na,urgent\n",
    "team/more.csv": "scenario,output\na,urgent\n",
    "evalkit.config.ts": `import { recorded } from "evalkit/providers";
      export default { extends: "team/base.ts", models: { fresh: recorded("answers.csv") } };`,
  });
  const results = JSON.parse((await cli(["run", "--json"], { cwd })).stdout);
  expect(["old", "fresh"].map((name) => triageOf(results, name).metrics.accuracy.value)).toEqual([1, 0]);
  expect(await cli(["validate"], { cwd })).toMatchObject({ code: 0 });
});

it.each([
  ["a.mjs", /b\.mjs: extends: .*a\.mjs leads back here/],
  ["gone.ts", /config: extends: there is no file .*gone\.ts/],
  [Promise.resolve({}), /Await one that is a promise/],
  [undefined, /extends: expected a config, or the path of its file/],
])("names the fault in extends: %s", async (parent, message) => {
  const baseDir = folder({
    "a.mjs": 'export default { extends: "b.mjs" }',
    "b.mjs": 'export default { extends: "a.mjs" }',
  });
  expect(await failure(evaluate({ extends: parent }, { baseDir }))).toMatch(message);
});
