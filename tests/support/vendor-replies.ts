// The reply "Hi", to 11 tokens and with 3, in each vendor's protocol. `completion` in server.ts gives OpenAI's older one.

export const RESPONSES_REPLY = {
  id: "r",
  created_at: 1,
  output: [
    {
      type: "message",
      id: "m",
      role: "assistant",
      content: [{ type: "output_text", text: "Hi", annotations: [] }],
    },
  ],
  usage: { input_tokens: 11, output_tokens: 3 },
};

export const ANTHROPIC_REPLY = {
  type: "message",
  content: [{ type: "text", text: "Hi" }],
  stop_reason: "end_turn",
  usage: { input_tokens: 11, output_tokens: 3 },
};

export const GOOGLE_REPLY = {
  candidates: [{ content: { parts: [{ text: "Hi" }] }, finishReason: "STOP" }],
  usageMetadata: { promptTokenCount: 11, candidatesTokenCount: 3 },
};

export const BEDROCK_REPLY = {
  output: { message: { role: "assistant", content: [{ text: "Hi" }] } },
  stopReason: "end_turn",
  usage: { inputTokens: 11, outputTokens: 3, totalTokens: 14 },
};
