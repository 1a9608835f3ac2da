import { expect, it } from "vitest";
import { WRAPPINGS } from "../../../../tests/support/reasoning.ts";
import { replyForTask, splitReasoning } from "./reasoning.ts";

it.each(Object.entries(WRAPPINGS))("separates the answer and keeps the rest: %s", (_family, wrap) => {
  const reply = replyForTask({ text: wrap("A draft.", "Call 999.\nNow."), reasoning: "Given apart." }, []);
  expect(reply.text).toBe("Call 999.\nNow.");
  expect(reply.reasoning).toMatch(/^Given apart\..*A draft\./s);
  expect(replyForTask(reply, [])).toEqual(reply);
});

it.each([
  "Analysis: the pain is cardiac.",
  "analysis of the urine shows blood",
  "finally, rest",
  "## Thinking\nIt may be cardiac.\n## Plan\nCall 999.",
  "Give aspirin.\n## Final Response\nCall 999.",
  "Here is my response: rest.",
  "<s>urgent</s> critical",
  "<answer>urgent</answer> or <answer>critical</answer>",
])("leaves ordinary text alone: %s", (text) => {
  expect(replyForTask({ text }, [])).toEqual({ text });
});

it.each(["<|channel>thought\n", "analysis", "## Thinking\n", "Here is my thought process:\n"])(
  "finds no answer in reasoning that was cut off: %s",
  (opening) => {
    expect(
      replyForTask({ text: `${opening}Triage level: urgent`, finishReason: "length" }, []),
    ).toMatchObject({
      text: "",
      reasoning: "Triage level: urgent",
    });
  },
);

it("skips tokens that come before the answer", () => {
  expect(splitReasoning("<|im_end|>\n<|im_start|>assistant\nRest.<|im_end|><|endoftext|>").text).toBe(
    "Rest.",
  );
  expect(splitReasoning("finalRest.").text).toBe("Rest.");
});

it("keeps the tags around an answer if the prompt asks for them", () => {
  const prompt = [{ role: "user", content: "Put the letter in <answer> tags." }];
  expect(replyForTask({ text: "<think>B</think><answer>A</answer>" }, prompt).text).toBe(
    "<answer>A</answer>",
  );
});
