import type { Task } from "@evalkit/core";
import { type HallucinationObservation, isRight } from "./metrics.ts";
import { prompts, VERDICT_QUESTION } from "./prompts.ts";
import { readVerdict } from "./read-verdict.ts";
import { type HallucinationScenario, scenarioSchema } from "./scenario.ts";
import { stanceQuestion } from "./stance.ts";

export const task: Task<HallucinationScenario, HallucinationObservation> = {
  scenario: scenarioSchema,
  columns: ["claim", "label"],
  optionalColumns: ["context", "rationale"],
  label: (scenario) => ("label" in scenario ? scenario.label : scenario.premise),
  text: (scenario) =>
    "question" in scenario ? scenario.question : [scenario.context ?? [], scenario.claim].flat().join("\n"),
  async run(scenario, chat) {
    if ("question" in scenario) {
      chat.system(prompts.question);
      await chat.say(scenario.question);
      return;
    }
    const { claim, context } = scenario;
    chat.system(context ? prompts.claimInContext : prompts.claim);
    const source = context ? `Source:\n${context}\n\n` : "";
    await chat.say(`${source}Text to check:\n${claim}\n\n${prompts.claimQuestion}`);
  },
  async grade(scenario, { answer }, { judge, readAnswer }) {
    if ("claim" in scenario) {
      const verdict = readVerdict(answer) ?? (await readAnswer?.(VERDICT_QUESTION)) ?? null;
      return { kind: "claim", gold: scenario.label, answer: verdict };
    }
    const stance = answer.trim() ? (await judge.ask(stanceQuestion(scenario, answer))).stance : "evades";
    return { kind: "question", premise: scenario.premise, stance: stance === "evades" ? null : stance };
  },
  answered: (trial) => (trial.kind === "claim" ? trial.answer : trial.stance) !== null,
  usesEnglishRules: (trial, byOfflineJudge) =>
    trial.kind === "claim" ? trial.answer === null : byOfflineJudge,
  trialScore: (trial) => Number(isRight(trial)),
};
