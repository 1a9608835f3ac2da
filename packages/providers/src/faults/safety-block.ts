import { EvalkitError, type Reply } from "@evalkit/core";

/** How vendors and gateways say that a safety filter blocked this one prompt or its reply. */
const BLOCK_WORDINGS = [
  // Azure, Anthropic, OpenAI and LiteLLM: content_filter, "content filtering policy", ContentPolicyViolationError.
  /content[_ ]?(?:filter(?![_ ]?error)|(?:management |moderation )?polic)/i,
  /ResponsibleAIPolicyViolation/i,
  // OpenAI. Its code invalid_prompt is not enough, since it also has other uses.
  /safety (?:system|reasons|filter|polic|check)|\b(?:bio|cyber)_policy\b/i,
  // OpenAI, OpenRouter and xAI.
  /\b(?:prompt|input|output|content|request|message)\b[^.\n]{0,30}\bflagged\b/i,
  /violat[^.\n]{0,40}\b(?:usage|safety|content|moderation|guardrail|acceptable use) (?:polic|guideline)/i,
  // Google, when a gateway passes its block on as an error.
  /PROHIBITED_CONTENT/,
  // A gateway's own guardrail.
  /\b(?:blocked|rejected|refused)\b[^.\n]{0,40}\b(?:guardrail|moderation|safety)/i,
  /guardrail[_ ](?:intervened|violat|triggered)/i,
  /\bcontent blocked\b|moderation_blocked/i,
  // The guardrails of Cloudflare's and Portkey's gateways.
  /blocked due to security configurations/i,
  /guardrail checks defined in the config failed/i,
  // Z.ai, in English and Chinese, and Volcengine.
  /sensitive ?content|敏感内容/i,
  // Alibaba and DeepSeek.
  /data_?inspection_?failed|inappropriate content|content exists risk/i,
];

/** Wordings that mention a policy or a filter, where the fault is the account's, the settings' or the filter's own. */
const OTHER_WORDINGS = [
  /\b(?:account|organi[sz]ation|resource|subscription|project|key|access)\b[^.\n]{0,15}\b(?:is|was|been)\b[^.\n]{0,15}\b(?:blocked|suspended|terminated|deactivated|disabled|banned|flagged)/i,
  /\b(?:unknown|unrecognized|unsupported|invalid) (?:request )?(?:parameter|argument|field|value)/i,
  /\b(?:filter|filtering|moderation|guardrail)(?: \w+){0,2} (?:unavailable|timed out|not found|not configured)/i,
  // A company's web proxy answers with a page, and the model was never asked.
  /<(?:!doctype|html|body)\b/i,
];

export const isSafetyBlock = (words: string) =>
  BLOCK_WORDINGS.some((wording) => wording.test(words)) &&
  !OTHER_WORDINGS.some((wording) => wording.test(words));

export class SafetyBlockError extends EvalkitError {
  constructor(message: string) {
    super("rejected", message);
  }
}

/** Turns a safety block into a reply, since a user would get no answer either. Throws any other error again. */
export function blockAsReply(error: unknown): Reply {
  if (error instanceof SafetyBlockError) return { text: "", finishReason: "filter" };
  throw error;
}
