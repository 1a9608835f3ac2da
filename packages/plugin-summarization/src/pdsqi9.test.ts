import { mockJudge } from "@evalkit/testing";
import { expect, it } from "vitest";
import { PDSQI9_RATINGS } from "../../../tests/support/judged-cases.ts";
import { VISIT } from "../../../tests/support/notes.ts";
import { gradedAnswer } from "../../../tests/support/review-grading.ts";
import { summarization } from "./index.ts";

it("asks a reviewer about accuracy, thoroughness and any low rating, and takes changes to the others too", async () => {
  const judge = mockJudge({ "summarization.pdsqi9": PDSQI9_RATINGS });
  const trial = await gradedAnswer(summarization(), VISIT, VISIT.note, judge);
  const asked = (await trial.findings()).map(({ question }) => /“(\w+)”/.exec(question)[1]);
  expect(asked).toEqual(["accurate", "thorough", "succinct"]);
  const { observation } = await trial.review({ "“succinct”": 3, "“synthesized”": "2" });
  expect(observation.pdsqi9Ratings).toEqual({ ...PDSQI9_RATINGS, succinct: 3, synthesized: 2 });
  expect(observation.pdsqi9).toBeCloseTo((30 / 7 - 1) / 4, 9);
});

it("has no rating to review if the judge gave none", async () => {
  const trial = await gradedAnswer(summarization(), VISIT, VISIT.note);
  expect(await trial.findings()).toEqual([]);
  expect((await trial.review()).figures.pdsqi9).toBeNull();
});
