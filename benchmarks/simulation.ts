// Checks the intervals and the paired test on seeded studies whose truth is known. Exits 1 if a target is missed.
import type { Estimate } from "evalkit";
import { triage } from "evalkit/plugin-triage";
import { pairs } from "evalkit/robustness";
import { kappa, type Random, seededRandom } from "evalkit/stats";
import { leaderboard } from "../dist/robustness/src/internal.js";
import { describeShare, madeUpTable, normal, plain, report, times } from "./made-up.ts";

const STUDIES = 2000;
const LEVELS = ["self-care", "non-urgent", "urgent", "critical"] as const;

function coverage(
  name: string,
  truth: number,
  study: (size: number, random: Random, seed: number) => Estimate | undefined,
) {
  for (const size of [400, 40, 12]) {
    const estimates = times(STUDIES, (seed) => study(size, seededRandom(name, size, seed), seed));
    const given = estimates.filter((one) => typeof one?.low === "number");
    const covering = given.filter((one) => (one?.low ?? 1) <= truth && truth <= (one?.high ?? -1));
    const share = describeShare(covering.length / given.length, size === 400 ? [0.93, 0.97] : undefined);
    report(
      `${name} of ${truth.toFixed(3)}, ${size} scenarios: covered in ${share}; no interval in ${STUDIES - given.length}`,
    );
  }
}

const metricOf = (table: Parameters<typeof leaderboard>[0], seed: number, metric: string) =>
  leaderboard(table, { seed, resamples: 1000 }).models[0]?.benchmarks["made-up"]?.metrics[metric];

// A scenario's chance of a pass is skewed upward, with a mean of 0.7. Its three repeats share that chance.
coverage("A mean", 0.7, (scenarios, random, seed) => {
  const chances = times(scenarios, () => random() ** (3 / 7));
  const trial = (_: number, scenario: number) => plain(Number(random() < (chances[scenario] ?? 0)));
  return metricOf(madeUpTable({ models: 1, scenarios, repeats: 3 }, trial), seed, "score");
});

// Gold levels are equally likely. Each row is the chance of each answer, given one gold level.
const ANSWERS = [
  [0.62, 0.26, 0.09, 0.03],
  [0.17, 0.56, 0.21, 0.06],
  [0.05, 0.19, 0.56, 0.2],
  [0.02, 0.07, 0.25, 0.66],
];
const qwk = triage().metrics.filter(({ name }) => name === "qwk");
coverage("QWK", kappa(ANSWERS.flat(), "quadratic") ?? 0, (scenarios, random, seed) => {
  const trial = () => {
    const gold = Math.floor(random() * 4);
    let rest = random();
    const answer = ANSWERS[gold]?.findIndex((chance) => {
      rest -= chance;
      return rest < 1e-12;
    });
    return { observation: { gold: LEVELS[gold], answer: LEVELS[answer ?? 0] }, score: 0 };
  };
  return metricOf(
    madeUpTable({ models: 1, scenarios, repeats: 1, metrics: qwk, weights: { qwk: 1 } }, trial),
    seed,
    "qwk",
  );
});

/** Scenarios differ in difficulty for all models alike, and each answer adds noise of its own. */
function compare(models: number, scenarios: number, seed: number, ability: (model: number) => number) {
  const random = seededRandom("pairs", models, scenarios, seed);
  const ease = times(scenarios, () => 0.6 + 0.15 * normal(random));
  const trial = (model: number, scenario: number) =>
    plain(Math.min(1, Math.max(0, (ease[scenario] ?? 0) + ability(model) + 0.2 * normal(random))));
  return pairs().analyze(madeUpTable({ models, scenarios, repeats: 1 }, trial), { seed, resamples: 1000 })
    .pairs;
}

for (const scenarios of [400, 40]) {
  for (const models of [2, 5, 20]) {
    const alarms = times(STUDIES, (seed) =>
      compare(models, scenarios, seed, () => 0).some(({ separated }) => separated),
    );
    const share = describeShare(
      alarms.filter(Boolean).length / STUDIES,
      scenarios === 400 ? [0, 0.06] : undefined,
    );
    report(`${models} equal models, ${scenarios} scenarios: some pair is called different in ${share}`);
  }
}

/** Twelve people answer twenty cases, pass or fail, every other one with help. Help suits some people more. */
function crossover(effect: number, seed: number): boolean {
  const random = seededRandom("crossover", effect, seed);
  const skill = times(12, () => ({ own: 0.1 * normal(random), helped: 0.05 * normal(random) }));
  const ease = times(20, () => 0.5 + 0.15 * normal(random));
  const table = madeUpTable(
    {
      models: 2,
      scenarios: 20,
      repeats: 6,
      participant: (arm, scenario, seat) => 2 * seat + ((arm + scenario) % 2),
    },
    (arm, scenario, seat) => {
      const { own = 0, helped = 0 } = skill[2 * seat + ((arm + scenario) % 2)] ?? {};
      return plain(Number(random() < (ease[scenario] ?? 0) + own + arm * (effect + helped)));
    },
  );
  return pairs()
    .analyze(table, { seed, resamples: 200 })
    .pairs.some(({ separated }) => separated);
}

for (const effect of [0, 0.15]) {
  const share = times(STUDIES, (seed) => crossover(effect, seed)).filter(Boolean).length / STUDIES;
  report(
    `A crossover of 12 people and 20 cases, true effect ${effect}: called different in ${describeShare(share, effect ? undefined : [0, 0.06])}`,
  );
}

const isStrong = (name: string) => Number(name.slice(1)) < 25;
const across = times(20, (seed) => compare(50, 400, seed, (model) => (model < 25 ? 0.1 : 0)))
  .flat()
  .filter(({ a, b }) => isStrong(a) !== isStrong(b));
const found = across.filter(({ separated }) => separated).length / across.length;
report(
  `50 models, half of them 0.1 better, 400 scenarios, 20 studies: unequal pairs separated in ${describeShare(found, [0.95, 1])}`,
);
