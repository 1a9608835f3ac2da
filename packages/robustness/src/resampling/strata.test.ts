import { expect, it } from "vitest";
import { stratify } from "./strata.ts";

const strataOf = (benchmarks) =>
  stratify(
    Object.entries(benchmarks).map(([name, cases]) => ({ benchmarks: [name], cases: [...cases] })),
  ).map((stratum) => `${stratum.benchmarks.join("+")}: ${stratum.cases.join("")}`);

it("groups cases by the benchmarks that they enter", () => {
  expect(strataOf({ x: "abcd", y: "cdef", z: "g" })).toEqual(["x: ab", "x+y: cd", "y: ef", "z: g"]);
});

it("leaves no case alone in a stratum if its benchmark has others", () => {
  expect(strataOf({ x: "abcd", y: "def" })).toEqual(["x: abc", "x+y: def"]);
  expect(strataOf({ x: "ab", y: "bc" })).toEqual(["x+y: abc"]);
});
