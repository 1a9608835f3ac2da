import { expect, it } from "vitest";
import { passageFinder } from "./find-passage.ts";

it.each([
  ["Start **Aspirin**  81 mg\ndaily.", "aspirin 81 mg daily", ["Aspirin**  81 mg\ndaily"]],
  ["No infection. Order a CT.", "CT", ["CT"]],
  ["An infection.", "CT", []],
  ["Stop if eGFR > 30.", "eGFR < 30", []],
  ["Give 15 mg.", "Give 1.5 mg", []],
  ["no fever, then (No fever.)", "(No fever.)", ["(No fever.)"]],
  ["1. Rest\n2. Fluids", "Rest Fluids", ["Rest\n2. Fluids"]],
  ["1. Rest\n2. Fluids", "1. rest 2. fluids", ["1. Rest\n2. Fluids"]],
  ["See [the label](x.html) first", "the label first", ["the label](x.html) first"]],
  ["It’s a follow–up", "it's a follow-up", ["It’s a follow–up"]],
  ["As Model-7, I advise rest", "As [model], I advise", ["As", ", I advise"]],
  ["Pain began on Monday and is worse", "pain began ... is worse", ["Pain began", "is worse"]],
  ["Pain began on Monday", "pain began ... is worse", []],
  ["患者没有发烧和咳嗽", "没有发烧", ["没有发烧"]],
  ["Anything", "**", []],
])("in %j finds %j", (text, quotation, expected) => {
  expect(passageFinder(text)(quotation).map(([start, end]) => text.slice(start, end))).toEqual(expected);
});
