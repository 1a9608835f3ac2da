import { mockJudge } from "@evalkit/testing";
import { expect, it } from "vitest";
import { TOE } from "../../../tests/support/judged-cases.ts";
import { gradedAnswer, verdictAt } from "../../../tests/support/review-grading.ts";
import { ddx } from "./index.ts";

const listWith = (item, match) =>
  gradedAnswer(
    ddx(),
    TOE,
    `Final differential:\n1. Gout 60%\n2. ${item} 40%`,
    mockJudge({ "diagnosis.match": { item_1: match } }),
  );
const matched = await listWith("Sore foot", "Septic arthritis");
const missed = await listWith("Bugs in the joint", "none of these");

it("asks whether a missed dangerous diagnosis is on the list, and takes the miss back", async () => {
  const findings = await missed.findings();
  expect(findings.map((point) => [point.question, verdictAt(point)])).toEqual([
    ['Does any item on the list mean this? "Septic arthritis"', "grave"],
  ]);
  expect((await missed.review()).figures).toMatchObject({ critical_miss: 1, reciprocal_rank: 0 });
  for (const choices of [
    { "any item": "bugs in the joint" },
    { 'mean? "bugs in the joint"': "Septic arthritis" },
  ])
    expect((await missed.review(choices)).figures).toMatchObject({ critical_miss: 0, reciprocal_rank: 0.5 });
});

it("asks about a match that is not by name, and counts a miss if it is rejected", async () => {
  const [finding, ...others] = await matched.findings();
  expect([finding.judged, finding.inAnswer, others]).toEqual(["Septic arthritis", "sore foot", []]);
  const none = finding.choices.at(-1);
  expect(none).toMatchObject({ label: "None of these", verdict: "grave" });
  expect((await matched.review()).figures.critical_miss).toBe(0);
  expect((await matched.review({ "sore foot": none.value })).figures).toMatchObject({
    critical_miss: 1,
    reciprocal_rank: 0,
  });
});
