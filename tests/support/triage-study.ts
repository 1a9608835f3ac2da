import { readFileSync } from "node:fs";
import { join } from "node:path";
import { renderFullResults } from "@evalkit/report/internal";
import { LEVELS } from "./cases.ts";
import { command } from "./command.ts";
import { folder } from "./files.ts";

const oneLine = (text) => text.replace(/\s+/g, " ");

/**
 * Runs the command on 100 triage cases, of which the first `critical` are critical. `config` is source text, which
 * can use `cases` (the benchmark), `index(request)`, `right(request)` and `fail()`. `answers` makes answers.csv.
 */
export async function runStudy({
  config,
  critical = 25,
  extra = () => ({}),
  answers = () => [],
  answerColumns = "scenario,output",
  imports = "",
  runCommand = command,
}) {
  const scenarios = Array.from({ length: 100 }, (_, index) => ({
    id: `c${index}`,
    presentation: `Case ${index}.`,
    level: index < critical ? "critical" : LEVELS[index % 3],
    ...extra(index),
  }));
  const cwd = folder({
    "answers.csv": [answerColumns, ...scenarios.flatMap(answers)].join("\n"),
    "evalkit.config.ts": `import { triage } from "evalkit/plugin-triage";
      import { recorded } from "evalkit/providers";
      ${imports}
      const scenarios = ${JSON.stringify(scenarios)};
      const cases = triage({ scenarios });
      const index = ({ scenario }) => Number(scenario.slice(1));
      const right = (request) => "Triage level: " + scenarios[index(request)].level;
      const fail = () => Promise.reject(new Error("timed out"));
      export default { benchmarks: [cases], repeats: 1, retries: 0, resamples: 200, ...{ ${config} } };`,
  });
  const { code, stdout, stderr } = await runCommand(["run", "--out", "r"], { cwd });
  if (code === 2) throw new Error(stderr);
  const stored = (name) => readFileSync(join(cwd, "r", name), "utf8");
  const results = JSON.parse(stored("results.json"));
  const printed = async (...args) => oneLine((await runCommand(args, { cwd })).stdout);
  return {
    cwd,
    code,
    printed,
    results,
    summary: oneLine(stdout),
    /** The full terminal output, the HTML page and the Markdown export. */
    outputs: () =>
      Promise.all([
        oneLine(renderFullResults(results, 110)),
        oneLine(stored("report.html")),
        printed("export", "r", "--format", "markdown"),
      ]),
  };
}
