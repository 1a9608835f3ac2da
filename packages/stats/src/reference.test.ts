import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fixture } from "../../../tests/support/files.ts";
import { kappa, seededRandom } from "./index.ts";
import * as stats from "./internal.ts";

const casesOf = (name) => fixture(`golden/stats/${name}.json`).cases;
const scipy = fixture("golden/stats/scipy.json");
const complete = (rows) => rows.filter((row) => !row.includes(null));

function agrees(actual, expected, tolerance = 1e-9 * Math.max(1, Math.abs(expected))) {
  if (expected === null) return expect(actual ?? null).toBeNull();
  expect(actual).toBeTypeOf("number");
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(tolerance);
}

describe("against scikit-learn, SciPy, statsmodels and pingouin", () => {
  it.each(casesOf("kappa"))("kappa: $name", ({ input: { labels, a, b }, expected }) => {
    const confusion = new Array(labels.length ** 2).fill(0);
    for (const [x, y] of complete(a.map((one, i) => [one, b[i]]))) {
      confusion[labels.indexOf(x) * labels.length + labels.indexOf(y)]++;
    }
    for (const weighting of ["quadratic", "linear", "unweighted"])
      agrees(kappa(confusion, weighting), expected[weighting]);
  });

  it.each(casesOf("correlation"))("correlation: $name", ({ input, expected }) => {
    const pairs = complete(input.x.map((x, i) => [x, input.y[i]]));
    const [x, y] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
    agrees(stats.kendallTau(x, y), expected.kendall_tau_b);
    agrees(stats.pearson(x, y), expected.pearson);
  });

  it.each(casesOf("krippendorff"))("Krippendorff's alpha: $name", ({ input, expected }) => {
    agrees(
      stats.nominalAlpha(input.units.map((unit) => unit.filter((value) => value !== null))),
      expected.nominal,
    );
  });

  it("ICC(1,1) from the sums of pairs", () => {
    const { input, expected } = casesOf("icc").find(({ name }) => name === "two raters");
    const total = (term) => stats.sum(input.ratings.map(([a, b]) => term((a + b) / 2, a - b)));
    const sums = [total(() => 1), total((m) => m), total((m) => m ** 2), total((_, gap) => gap ** 2)];
    agrees(stats.pairedIcc(...sums), expected["ICC(1,1)"].icc);
  });

  it("macro-F1 over the classes that occur", () => {
    // F1 is 6/9 for the first class and 8/11 for the second. Nobody uses the third.
    agrees(stats.macroF1([3, 1, 0, 2, 4, 0, 0, 0, 0]), (6 / 9 + 8 / 11) / 2);
  });

  it.each(casesOf("holm"))("Holm: $name", ({ input, expected }) => {
    const adjusted = stats.holm(input.p);
    expect(adjusted).toHaveLength(expected.adjusted.length);
    for (const [i, p] of adjusted.entries()) agrees(p, expected.adjusted[i]);
  });

  it.each(casesOf("icc"))("ICC(1,1): $name", ({ input, expected: { "ICC(1,1)": expected } }) => {
    const found = stats.icc(complete(input.ratings));
    agrees(found?.value, expected?.icc ?? null);
    agrees(found?.interval?.low, expected?.ci95?.[0] ?? null);
    agrees(found?.interval?.high, expected?.ci95?.[1] ?? null);
  });

  it.each(casesOf("item_analysis"))("alpha and items: $name", ({ input, expected }) => {
    const rows = complete(input.scores);
    const found = stats.cronbachAlpha(rows);
    agrees(found?.value, expected.alpha);
    // An alpha of 1 has the interval [1, 1], and evalkit gives no interval without width.
    const [low, high] = expected.alpha === null || expected.alpha === 1 ? [null, null] : expected.ci95_3dp;
    agrees(found?.interval?.low, low, 5.1e-4);
    agrees(found?.interval?.high, high, 5.1e-4);
    const correlations = stats.itemRestCorrelations(rows);
    for (const [i, r] of expected.corrected_item_total.entries()) agrees(correlations[i], r);
  });

  it.each(casesOf("t_tests"))("Welch: $name", ({ input, expected: { welch } }) => {
    const found = stats.welchGreater(
      ...[input.x, input.y].map((side) => side.filter((value) => value !== null)),
    );
    agrees(found?.t, welch?.t ?? null);
    agrees(found?.df, welch?.df ?? null);
    if (welch) agrees(found.p, welch.t > 0 ? welch.p / 2 : 1 - welch.p / 2, 1e-6 * welch.p);
  });

  it.each(casesOf("worst_of_k"))("expected worst: $name", ({ input, expected }) => {
    for (const [k, value] of Object.entries(expected.by_k))
      agrees(stats.expectedWorstOfSorted(Float64Array.from(input.scores).sort(), Number(k)), value);
  });

  it.each(scipy.clopper_pearson)("Clopper–Pearson: %s of %s", (successes, trials, low, high) => {
    const found = stats.clopperPearson(successes, trials);
    agrees(found.low, low);
    agrees(found.high, high);
  });

  it.each(scipy.sign_test)("sign test: %s against %s", (wins, losses, p) =>
    agrees(stats.signTest(wins, losses), p),
  );
  it.each(scipy.t_critical)("t above which %s lies, on %s df", (tail, df, t) =>
    agrees(stats.tCritical(tail, df), t),
  );
  it.each(scipy.t_tail)("tail of t = %s on %s df", (t, df, p) =>
    agrees(stats.tUpperTail(t, df), p, 1e-8 * p),
  );

  it("gives NumPy's quantiles and variance, and SciPy's ranks", () => {
    for (const [p, value] of scipy.quantiles) agrees(stats.quantile(scipy.values.toSorted(), p), value);
    agrees(stats.median(scipy.values), 0.55);
    agrees(stats.variance(scipy.values), scipy.variance);
    expect(stats.ranks(scipy.values)).toEqual(scipy.ranks);
  });
});

it("ties scores that differ only by rounding", () => {
  expect(stats.ranks([0.1 + 0.2, 0.3, 0.2])).toEqual([1, 1, 3]);
});

describe("seededRandom", () => {
  it("gives one stream for one key, and another for any other", () => {
    const property = fc.property(fc.integer(), fc.string(), (seed, name) => {
      expect(seededRandom(seed, name)()).toBe(seededRandom(seed, name)());
      expect(seededRandom(seed, name)()).not.toBe(seededRandom(seed + 1, name)());
    });
    fc.assert(property, { seed: 1 });
  });

  it("is uniform, along a stream and across neighbouring seeds", () => {
    const stream = seededRandom(1);
    for (const draw of [() => stream(), (i) => seededRandom(i)()]) {
      const bins = new Array(10).fill(0);
      for (let i = 0; i < 200_000; i++) bins[Math.floor(draw(i) * 10)]++;
      // The 99.9th percentile of chi-squared on 9 degrees of freedom.
      expect(stats.sum(bins.map((count) => (count - 20_000) ** 2 / 20_000))).toBeLessThan(27.9);
    }
  });
});
