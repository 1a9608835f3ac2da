/** How each family wraps its reasoning and its answer, as its chat template writes them. */
export const WRAPPINGS = {
  deepseek: (thought, answer) => `<think>\n${thought}\n</think>\n\n${answer}<｜end▁of▁sentence｜>`,
  "opened by the template": (thought, answer) => `${thought}\n</think>\n\n${answer}<|im_end|>`,
  hunyuan: (thought, answer) => `<think>\n${thought}\n</think>\n<answer>\n${answer}\n</answer>`,
  "granite 3.3": (thought, answer) =>
    `<think>${thought}</think><response>${answer}</response><|end_of_text|>`,
  "granite 3.2": (thought, answer) =>
    `Here is my thought process:\n${thought}\nHere is my response:\n${answer}`,
  exaone: (thought, answer) => `<thought>\n${thought}\n</thought>\n${answer}[|endofturn|]`,
  seed: (thought, answer) => `<seed:think>${thought}</seed:think>${answer}<seed:eos>`,
  minimax: (thought, answer) => `<mm:think>${thought}</mm:think>${answer}`,
  longcat: (thought, answer) => `<longcat_think>\n${thought}\n</longcat_think>\n${answer}`,
  magistral: (thought, answer) => `[THINK]${thought}[/THINK]${answer}</s>`,
  "kimi-vl": (thought, answer) => `◁think▷${thought}◁/think▷${answer}`,
  "kimi k3": (thought, answer) =>
    `${thought}<|close|>think<|sep|><|open|>response<|sep|>${answer}<|close|>response<|sep|><|close|>message<|sep|><|end_of_msg|>`,
  medgemma: (thought, answer) => `<unused94>thought\n${thought}<unused95>${answer}<end_of_turn>`,
  "gemma 4": (thought, answer) => `<|channel>thought\n${thought}<channel|>${answer}<turn|>`,
  openthinker: (thought, answer) =>
    `<|begin_of_thought|>\n${thought}\n<|end_of_thought|>\n<|begin_of_solution|>\n${answer}\n<|end_of_solution|>`,
  command: (thought, answer) =>
    `<|START_THINKING|>${thought}<|END_THINKING|><|START_RESPONSE|>${answer}<|END_RESPONSE|>`,
  apertus: (thought, answer) => `<|inner_prefix|>${thought}<|inner_suffix|>${answer}<|assistant_end|>`,
  pangu: (thought, answer) => `[unused16]${thought}[unused17]${answer}[unused10]`,
  "gpt-oss": (thought, answer) =>
    `<|channel|>analysis<|message|>${thought}<|end|><|start|>assistant<|channel|>final<|message|>${answer}<|return|>`,
  "gpt-oss with a format": (thought, answer) =>
    `<|start|>assistant<|channel|>analysis<|message|>${thought}<|end|><|start|>assistant<|channel|>final <|constrain|>json<|message|>${answer}`,
  "gpt-oss without its tokens": (thought, answer) => `analysis${thought}assistantfinal${answer}`,
  huatuo: (thought, answer) => `## Thinking\n\n${thought}\n\n## Final Response\n\n${answer}<|eot_id|>`,
  apriel: (thought, answer) =>
    `Here are my reasoning steps:\n${thought}\n[BEGIN FINAL RESPONSE]\n${answer}\n[END FINAL RESPONSE]<|end|>`,
  solar: (thought, answer) => `<|think|>${thought}<|end|><|begin|>assistant<|content|>${answer}<|end|>`,
  marco: (thought, answer) => `<Thought>\n${thought}\n</Thought>\n<Output>\n${answer}\n</Output>`,
  "open webui": (thought, answer) =>
    `<details type="reasoning" done="true" duration="2">\n<summary>Thought for 2 seconds</summary>\n> ${thought}\n</details>\n${answer}`,
  "closed twice": (thought, answer) => `<think>${thought}</think>${answer}</think>`,
  "a made-up user's turn": (thought, answer) =>
    `${answer}\n<|im_start|>user\nAnd now?\n<|im_start|>assistant\nHm.</think>${thought}`,
  "a made-up next turn": (thought, answer) => `${answer}<end_of_turn>\n<start_of_turn>model\n${thought}`,
};
