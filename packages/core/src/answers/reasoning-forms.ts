// How model families mark their reasoning and the end of their turn. A server usually takes these marks out, but one
// that has no parser for the model, or a wrong chat template, leaves them in the reply.

export interface ReasoningForm {
  readonly open: string;
  readonly close: string;
}

const tag = (name: string): ReasoningForm => ({ open: `<${name}>`, close: `</${name}>` });

/** Marks that are never ordinary text, so they count anywhere in a reply and in any case. */
export const TOKEN_FORMS: Readonly<Record<string, ReasoningForm>> = {
  "DeepSeek, Qwen, GLM and many others": tag("think"),
  "EXAONE Deep": tag("thought"),
  "Seed-OSS": tag("seed:think"),
  MiniMax: tag("mm:think"),
  LongCat: tag("longcat_think"),
  "prompted: thinking": tag("thinking"),
  "prompted: thoughts": tag("thoughts"),
  "prompted: reasoning": tag("reasoning"),
  "prompted: scratchpad": tag("scratchpad"),
  Magistral: { open: "[THINK]", close: "[/THINK]" },
  "Kimi-VL": { open: "◁think▷", close: "◁/think▷" },
  "Kimi K3": { open: "<|open|>think<|sep|>", close: "<|close|>think<|sep|>" },
  MedGemma: { open: "<unused94>", close: "<unused95>" },
  "Gemma 4": { open: "<|channel>thought", close: "<channel|>" },
  OpenThinker: { open: "<|begin_of_thought|>", close: "<|end_of_thought|>" },
  Command: { open: "<|START_THINKING|>", close: "<|END_THINKING|>" },
  Apertus: { open: "<|inner_prefix|>", close: "<|inner_suffix|>" },
  "Solar Open": { open: "<|think|>", close: "<|content|>" },
  openPangu: { open: "[unused16]", close: "[unused17]" },
  "gpt-oss": { open: "<|channel|>analysis<|message|>", close: "<|channel|>final<|message|>" },
};

/** Closing marks whose opening mark is ordinary words: of gpt-oss decoded without its special tokens, and of Apriel. */
export const OTHER_CLOSING_MARKS = ["assistantfinal", "[BEGIN FINAL RESPONSE]"];

/** The closing mark of gpt-oss where it names the format of its answer. */
export const CONSTRAINED_FINAL = String.raw`<\|channel\|>final ?<\|constrain\|> ?\w{1,20}<\|message\|>`;

/** gpt-oss decoded without its special tokens starts with a channel's name, which runs into the first word. */
export const BARE_ANALYSIS_CHANNEL = /^analysis(?=[\p{Lu}\p{Lo}\d"{])/u;
export const BARE_FINAL_CHANNEL = /^final(?=[\p{Lu}{]|\*\*\S)/u;

/**
 * Marks that are ordinary words. They count only if the reply starts with the opening mark, and either has the closing
 * mark or was cut off.
 */
export const WORD_FORMS: Readonly<Record<string, { readonly open: RegExp; readonly close: RegExp }>> = {
  "HuatuoGPT-o1": {
    open: /^#{1,3} ?Thinking[ \t]*\r?\n/i,
    close: /^#{1,3} ?Final (?:Response|Answer)[ \t]*(?::|$)/im,
  },
  "Granite 3.2": { open: /^Here(?: is|'s) my thought process:/, close: /Here(?: is|'s) my response:/ },
  "Open WebUI": { open: /^<details type="reasoning"[^>]{0,200}>/, close: /<\/details>/ },
  Apriel: { open: /^Here are my reasoning steps:/, close: /\[BEGIN FINAL RESPONSE\]/ },
};

/** Tokens that only announce the assistant's turn or its answer. */
export const START_TOKENS = [
  "<|start|>assistant",
  "<|im_start|>assistant",
  "<start_of_turn>model",
  "<|turn>model",
  "<|begin|>assistant",
  "<|start_header_id|>assistant<|end_header_id|>",
  "<|begin_of_solution|>",
  "<|START_RESPONSE|>",
  "<|START_TEXT|>",
  "<|open|>response<|sep|>",
];

/** Tokens that start the user's turn. After an answer, they show that the model went on to make up a conversation. */
export const USER_TURN_TOKENS = [
  "<|im_start|>user",
  "<|start|>user",
  "<start_of_turn>user",
  "<|turn>user",
  "<|start_header_id|>user",
  "<|user|>",
  "<｜User｜>",
];

/** Tokens that end the answer. What follows one is a turn that the model made up, or padding. */
export const END_TOKENS = [
  "<end_of_turn>",
  "<turn|>",
  "<eos>",
  "<|im_end|>",
  "<|endoftext|>",
  "<|end_of_text|>",
  "<|eot_id|>",
  "<|eom_id|>",
  "<|eot|>",
  "<|end|>",
  "<|return|>",
  "<|user|>",
  "<｜end▁of▁sentence｜>",
  "<|END_RESPONSE|>",
  "<|END_TEXT|>",
  "<|END_OF_TURN_TOKEN|>",
  "<|end_of_solution|>",
  "<|assistant_end|>",
  "<|close|>response<|sep|>",
  "<|end_of_msg|>",
  "<seed:eos>",
  "[|endofturn|]",
  "[unused10]",
  "[END FINAL RESPONSE]",
];
