import { expect, it } from "vitest";
import { folder } from "../../../../tests/support/files.ts";
import { cli } from "../../../../tests/support/run.ts";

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
