import { mockJudge } from "@evalkit/testing";
import { expect, it } from "vitest";
import { SOUND_REASON, TOPHUS } from "../../../tests/support/judged-cases.ts";
import { gradedAnswer } from "../../../tests/support/review-grading.ts";
import { sct } from "./index.ts";

it("puts each criterion before a reviewer, with the reason and the new information", async () => {
  const judge = mockJudge({ "sct.reasoning": { ...SOUND_REASON, medicallySound: false } });
  const trial = await gradedAnswer(sct(), TOPHUS, "Rating: +2\nReason: A tophus is made of urate.", judge);
  const passages = { inAnswer: "A tophus is made of urate.", inSource: TOPHUS.new_information };
  expect(await trial.findings()).toMatchObject(
    [false, true, true].map((judged) => ({ judged, ...passages })),
  );
  expect((await trial.review({ "medically sound": true })).figures.reasoning_quality).toBe(1);
});

it("keeps the verdict on the reason if a reviewer reads another rating than the judge did", async () => {
  const judge = {
    ...mockJudge({ "answer.reading": { answer: "+1" }, "sct.reasoning": SOUND_REASON }),
    readsAnswers: true,
  };
  const trial = await gradedAnswer(sct(), TOPHUS, "A tophus all but settles it.", judge);
  const { figures } = await trial.review({ "Which answer": "+2", "medically sound": false });
  expect(figures).toMatchObject({ concordance: 1, reasoning_quality: 2 / 3 });
});
