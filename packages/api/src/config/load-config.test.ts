import { join } from "node:path";
import { expect, it } from "vitest";
import { failure, folder } from "../../../../tests/support/files.ts";
import { cli } from "../../../../tests/support/run.ts";
import { loadConfig } from "./load-config.ts";

it("gives a config's other files the entry points that it does not name itself, from the same copy", async () => {
  const cwd = folder({
    "evalkit.config.ts": `import { defineBenchmark } from "evalkit/core";
      import { again, triage } from "./imported.ts";
      import { sct } from "./required.cts";
      if (again !== defineBenchmark) throw new Error("two copies");
      export default { benchmarks: [triage(), sct()] };`,
    "imported.ts": `export { triage } from "evalkit/plugin-triage";
      export { defineBenchmark as again } from "evalkit";`,
    "required.cts": `module.exports = require("evalkit/plugin-sct");`,
  });
  const { code, stdout, stderr } = await cli(["list", "benchmarks", "--config", "evalkit.config.ts"], {
    cwd,
  });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(/triage[\s\S]*sct/);
});

const configIn = async (files) => (await loadConfig(join(folder(files), "evals/evalkit.config.ts"))).config;

it("resolves the path aliases of the nearest tsconfig.json, in the config and in what it imports", async () => {
  const config = await configIn({
    "tsconfig.json": '{ "extends": "./tsconfig.base.json", /* A comment. */ }',
    "tsconfig.base.json":
      '{ "compilerOptions": { "paths": { "@/*": ["./src/*"], "evalkit": ["./src/seed.ts"] } } }',
    "src/settings.ts": 'export { seed } from "@/seed.js";',
    "src/seed.ts": "export const seed: number = 7;",
    "evals/evalkit.config.ts": `import { defineConfig } from "evalkit";
      import { seed } from "@/settings";
      export default defineConfig({ seed });`,
  });
  expect(config).toEqual({ seed: 7 });
});

it("needs a tsconfig.json that can be read only for an alias", async () => {
  const broken = { "tsconfig.json": '{ "extends": "@company/not-installed" }' };
  expect(await configIn({ ...broken, "evals/evalkit.config.ts": "export default { seed: 2 };" })).toEqual({
    seed: 2,
  });
  expect(await failure(configIn({ ...broken, "evals/evalkit.config.ts": 'import "@/settings";' }))).toMatch(
    /Cannot find module '@\/settings'.*correct tsconfig\.json.*@company\/not-installed/,
  );
});
