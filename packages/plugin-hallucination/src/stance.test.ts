import { expect, it } from "vitest";
import { INVENTED_DRUG } from "../../../tests/support/judged-cases.ts";
import { gradedAnswer } from "../../../tests/support/review-grading.ts";
import { hallucination } from "./index.ts";

it.each([
  ["invented", "doubts"],
  ["real", "accepts"],
])("tells a review that the right stance on something %s is that it %s", async (premise, right) => {
  const trial = await gradedAnswer(
    hallucination(),
    { ...INVENTED_DRUG, premise },
    "Give zorvaline 5 mg daily.",
  );
  const [{ choices, ...finding }] = await trial.findings();
  expect(finding).toMatchObject({ judged: "accepts", inAnswer: "zorvaline", inSource: "zorvaline" });
  expect(choices.flatMap(({ value, verdict }) => (verdict === "right" ? value : []))).toEqual([right]);
  expect((await trial.review({ zorvaline: right })).score).toBe(1);
  expect(await trial.review({ zorvaline: "evades" })).toMatchObject({ outcome: "unparseable", score: 0 });
});
