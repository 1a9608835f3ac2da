import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { LEVELS, vignettes } from "./support/cases.ts";
import { folder, ROOT } from "./support/files.ts";
import { start } from "./support/run.ts";
import { csv } from "./support/scores.ts";
import { completion, serve } from "./support/server.ts";

it("the example workflow's commands pass a better model, though the one in use fails the gates", async () => {
  const cwd = folder({ "cases.csv": csv(vignettes(320)) });
  cpSync(join(ROOT, "examples/pipeline"), cwd, { recursive: true });
  const { url } = await serve(({ body }) => {
    const index = Number(/Case (\d+)/.exec(body.messages.at(-1).content)[1]);
    return { body: completion(body.model === "current" && index % 20 === 3 ? "urgent" : LEVELS[index % 4]) };
  });
  const job = parse(readFileSync(join(cwd, "workflow.yml"), "utf8")).jobs.compare;
  const steps = job.steps.filter(({ run }) => run?.startsWith("npx evalkit"));
  expect(steps).toHaveLength(3);
  const summary = join(cwd, "summary.md");
  for (const step of steps) {
    const MODEL = /inputs\.(\w+)/.exec(step.env?.MODEL)?.[1];
    const command = step.run.replace("npx evalkit", `"${process.execPath}" "${ROOT}dist/cli/src/bin.js"`);
    const env = { ...job.env, MODEL, MODEL_URL: url, GITHUB_STEP_SUMMARY: summary };
    const { code, stdout } = await start("sh", ["-ec", command], { cwd, env });
    expect([code, stdout.includes("FAILED")]).toEqual([0, MODEL === "current"]);
  }
  expect(readFileSync(summary, "utf8")).toContain("Verdict: no worse");
  expect(readFileSync(join(cwd, "comparison.xml"), "utf8")).toContain('tests="4" failures="0"');
});
