import { describe, expect, it } from "vitest";
import { fixture } from "../../../tests/support/files.ts";
import { judgeSlope, predictionPoweredMean } from "./prediction-powered.ts";
import { sum } from "./summary.ts";

/** Each trial is a case of its own. The first of them have people's scores. */
const stratum = (judged, reviewed, firstCase = 0) =>
  judged.map((score, at) => ({
    weight: 1,
    caseIndex: firstCase + at,
    judged: score,
    reviewed: reviewed[at],
  }));
const filled = (length, score) => new Array(length).fill(score);

const JUDGED = [0.2, 0.4, 0.6, 0.8, 1, ...filled(5, 0.8)];
// These are 0.05 + 0.5·f, plus residuals of 0.02, −0.04, 0, 0.04 and −0.02. So var(y − λf) is 0.001, and var(y) is 0.026.
const REVIEWED = [0.17, 0.21, 0.35, 0.49, 0.53];

describe("worked out by hand", () => {
  it("corrects a mean, and pays for the fitted slope", () => {
    const { value, variance, df, strata } = predictionPoweredMean([stratum(JUDGED, REVIEWED)]);
    expect(value).toBeCloseTo(0.35 + 0.5 * (0.7 - 0.6), 12);
    expect(variance).toBeCloseTo((1 / 5 - 1 / 10) * 0.001 * (4 / 2) + 0.026 / 10, 12);
    expect(df).toBeCloseTo(3, 12);
    expect(sum(strata[0].scores) / 10).toBeCloseTo(value, 12);
  });

  it.each([
    ["below 0", [0.9, 0.7, 0.5, 0.3, 0.1], 0],
    ["above 1", [0, 0, 0.5, 1, 1], 1],
    ["that two reviews cannot give", [0.5, 0.5], 1],
  ])("clips a slope %s", (_, reviewed, slope) => {
    expect(judgeSlope(stratum(JUDGED, reviewed))).toBe(slope);
  });

  it("gives people's own mean and its usual variance if all is reviewed", () => {
    const mean = predictionPoweredMean([stratum(JUDGED.slice(0, 5), REVIEWED)]);
    expect(mean.value).toBeCloseTo(0.35, 12);
    expect(mean.variance).toBeCloseTo(0.026 / 5, 12);
    expect(mean.unseenVariance).toBe(0);
  });

  it("weighs strata by their size, not by their reviews, and counts the gap between them", () => {
    const strata = [stratum(filled(5, 0.5), filled(5, 0)), stratum(filled(15, 0.5), filled(5, 0.4), 5)];
    const { value, variance, unseenVariance } = predictionPoweredMean(strata);
    expect(value).toBeCloseTo(0.3, 12);
    expect(variance - unseenVariance).toBeCloseTo((5 * 0.3 ** 2 + 15 * 0.1 ** 2) / 20 ** 2, 12);
  });

  it("allows for two errors of the full scale if people never disagreed", () => {
    const { value, variance } = predictionPoweredMean([stratum(filled(100, 1), filled(20, 1))]);
    expect(value).toBe(1);
    expect(variance).toBeCloseTo(((1 / 20 - 1 / 100) * 2) / 20, 12);
  });

  it("gains nothing from repeats that are all alike", () => {
    const once = stratum(JUDGED.slice(0, 5), REVIEWED);
    const { variance, df } = predictionPoweredMean([[...once, ...once, ...once]]);
    expect(variance).toBeCloseTo(0.026 / 5, 12);
    expect(df).toBeLessThanOrEqual(4);
  });
});

it.each(fixture("golden/stats/review.json").means)(
  "agrees with ppi-python for $name",
  ({ input, expected }) => {
    const trials = stratum(
      [...input.judged, ...filled(input.copies, input.unreviewed).flat()],
      input.reviewed,
    );
    const { value, variance } = predictionPoweredMean([trials]);
    expect(judgeSlope(trials)).toBeCloseTo(expected.slope, 9);
    expect(value).toBeCloseTo(expected.value, 9);
    // Its own slope takes var(f) from all the scores, and its variance has no correction for a small sample.
    expect(Math.abs(value - expected.tuned_value)).toBeLessThan(0.2 * expected.tuned_error);
    expect(Math.abs(Math.sqrt(variance) / expected.tuned_error - 1)).toBeLessThan(0.03);
  },
);
