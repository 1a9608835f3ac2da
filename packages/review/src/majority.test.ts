import { expect, it } from "vitest";
import { settle } from "./majority.ts";

const choices = ["right", "wrong", "grave"].map((value) => ({ value, verdict: value }));
const FORM = {
  points: [{ id: "dose", choices, judged: "grave", isFinding: true }],
  additionKinds: [{ id: "claim", choices: choices.slice(1) }],
};
const chose = (dose) => ({ choices: dose ? { dose } : {}, additions: [] });
const added = (...own) => ({
  choices: {},
  additions: own.map((choice, at) => ({ kind: "claim", choice, text: `Claim ${at}` })),
});

it.each([
  [["right"], { dose: "right" }, []],
  [["right", "right", undefined], { dose: "right" }, []],
  [["right", "grave", undefined], {}, []],
  [["right", undefined], {}, ["dose"]],
  [["right", "wrong", "grave"], {}, ["dose"]],
  [["right", "right", "wrong", "grave"], {}, ["dose"]],
])("needs more than half of the votes %j, and counts silence for the judge", (votes, changed, disputed) => {
  expect(settle(FORM, votes.map(chose))).toMatchObject({ disputed });
  expect(settle(FORM, votes.map(chose)).decisions.choices).toEqual(changed);
});

it.each([
  [["right", undefined], { dose: "right" }, []],
  [["right", "wrong", undefined], {}, ["dose"]],
  [[undefined, undefined], {}, []],
])("gives no vote on a lesser finding to those of %j who left it unchecked", (votes, choices, disputed) => {
  const form = {
    ...FORM,
    points: [{ id: "dose", choices: FORM.points[0].choices, judged: "wrong", isFinding: false }],
  };
  expect(settle(form, votes.map(chose))).toMatchObject({ disputed });
  expect(settle(form, votes.map(chose)).decisions.choices).toEqual(choices);
});

it("keeps as many additions as most reviewers made, however they worded and ordered them", () => {
  const { decisions, disputed } = settle(FORM, [added("wrong", "grave"), added("grave"), added()]);
  expect([decisions.additions.map(({ choice }) => choice), disputed]).toEqual([["grave"], []]);
  expect(settle(FORM, [added("grave"), added()]).disputed).toEqual(["claim"]);
});

it("lets a deciding reviewer settle only a tie that they were asked about", () => {
  const deciding = [{ ...chose("wrong"), ties: ["dose"] }];
  expect(settle(FORM, [chose("right"), added("grave")], deciding)).toMatchObject({
    decisions: { choices: { dose: "wrong" } },
    disputed: ["claim"],
  });
  expect(settle(FORM, [chose("right"), chose("right")], deciding).decisions.choices).toEqual({
    dose: "right",
  });
});

it("does not clear an answer in which most reviewers found a grave error, each at another place", () => {
  const form = { ...FORM, points: [{ ...FORM.points[0], judged: "right", isFinding: false }] };
  const votes = [chose("grave"), added("grave"), added()];
  expect(settle(form, votes).disputed).toEqual(["dose", "claim"]);
  expect(settle(form, votes, [{ ...chose("grave"), ties: ["dose", "claim"] }])).toMatchObject({
    decisions: { choices: { dose: "grave" }, additions: [] },
    disputed: [],
  });
  // Nothing waits if only a minority found one, or if one has a majority.
  expect(settle(form, [...votes, added(), added()]).disputed).toEqual([]);
  expect(settle(form, [chose("grave"), chose("grave"), added("grave")]).disputed).toEqual([]);
});
