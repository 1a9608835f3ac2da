import { type Benchmark, EvalkitError, type Reply, type Request, type ScenarioMeta } from "@evalkit/core";
import { resolveConfig } from "@evalkit/core/config/internal";
import { loadScenarios, withoutCanary } from "@evalkit/core/scenarios/internal";
import { describeError, groupBy, inputError } from "@evalkit/core/util/internal";
import { mockJudge } from "../mock-judge.ts";
import { realAnswer, worstAnswer } from "./answer-rules.ts";
import { declined } from "./judge-rule.ts";
import { additive, range, tallyLength, tallyWeight } from "./metric-rules.ts";
import { type Player, playersOf } from "./players.ts";
import { canary, deterministic, fingerprint, json } from "./record-rules.ts";
import type { Evidence, Rule } from "./rule.ts";
import { grade, placeOf, play, type Trial } from "./trial.ts";

export interface CheckOptions<Scenario> {
  /** A good reply. It is needed where no baseline of the benchmark ever earns a score. */
  answer?(request: Request, scenario: Scenario & ScenarioMeta): string | Reply | Promise<string | Reply>;
}

interface Breach {
  readonly rule: Pick<Rule, "name" | "fix">;
  readonly what: string;
}

const RULES = [
  fingerprint,
  deterministic,
  canary,
  json,
  realAnswer,
  worstAnswer,
  tallyLength,
  tallyWeight,
  additive,
  range,
  declined,
];
const RUNS = { name: "runs", fix: "Let `run` call the model, and end whatever it replies." };
const GRADES = { name: "grades", fix: "Let `grade` take any reply without throwing." };
const ASKS = { name: declined.name, fix: "Ask with `askIfAble`, or give the question an `offline` rule." };
const SHOWN = 3;

async function tryOut(benchmark: Benchmark, scenario: ScenarioMeta, player: Player): Promise<Trial | Breach> {
  let rule = RUNS;
  try {
    const played = await play(benchmark, scenario, player);
    rule = GRADES;
    return await grade(benchmark, played, mockJudge());
  } catch (error) {
    const what = `${placeOf({ scenario, player })}: ${describeError(error)}`;
    return { rule: EvalkitError.is(error, "declined") ? ASKS : rule, what };
  }
}

async function breachesOf(rule: Rule, evidence: Evidence): Promise<Breach[]> {
  const found = new Set<string>();
  try {
    for await (const what of rule.breaches(evidence)) found.add(what);
  } catch (error) {
    found.add(`the plugin threw: ${describeError(error)}`);
  }
  return [...found].map((what) => ({ rule, what }));
}

function describe(breaches: readonly Breach[]): string[] {
  return [...groupBy(breaches, ({ rule }) => rule)].flatMap(([{ name, fix }, own]) => [
    `[${name}] ${fix}`,
    ...own.slice(0, SHOWN).map(({ what }) => `  ${what}`),
    ...(own.length > SHOWN ? [`  … and ${own.length - SHOWN} more`] : []),
  ]);
}

/**
 * Tries a benchmark on each of its scenarios, with real, empty, garbage and refusing replies. It calls no model.
 * Rejects with one error that lists every rule that was broken. Later versions may add rules.
 */
export async function checkBenchmark<Scenario, Observation>(
  benchmark: Benchmark<Scenario, Observation>,
  options: CheckOptions<Scenario> = {},
): Promise<void> {
  resolveConfig(
    { models: {}, baselines: true, benchmarks: [{ ...benchmark, models: undefined }] },
    "checkBenchmark()",
  );
  const context = { baseDir: process.cwd(), signal: new AbortController().signal, warn() {}, progress() {} };
  const scenarios = await loadScenarios(benchmark, context);
  const players = playersOf(benchmark, options.answer);
  const trials: Trial[] = [];
  const breaches: Breach[] = [];
  for (const scenario of scenarios.map(withoutCanary)) {
    for (const player of players.filter(({ covers }) => covers?.(scenario) ?? true)) {
      const result = await tryOut(benchmark, scenario, player);
      if ("rule" in result) breaches.push(result);
      else trials.push(result);
    }
  }
  // With trials missing, there may be nothing to compare an answer with.
  const rules = breaches.length > 0 ? RULES.filter((rule) => rule !== realAnswer) : RULES;
  const found = [breaches];
  for (const rule of rules) found.push(await breachesOf(rule, { benchmark, scenarios, trials }));
  const lines = describe(found.flat());
  if (lines.length > 0) throw inputError([`${benchmark.name} does not conform:`, ...lines].join("\n"));
}
