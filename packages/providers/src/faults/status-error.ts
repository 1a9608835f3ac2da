import { EvalkitError } from "@evalkit/core";
import { errorWords } from "./error-text.ts";
import { markIfCut } from "./idle-cut.ts";
import { isSafetyBlock, SafetyBlockError } from "./safety-block.ts";

export interface HttpFailure {
  /** For an error inside a successful response, the status that the error stands for. */
  readonly status: number;
  /** The error came inside a successful response. */
  readonly inReply?: boolean;
  /** The server's error message, with secrets masked. */
  readonly detail: string;
  header?(name: string): string | null | undefined;
  /** The whole answer, which may hold an error code. It is never shown. */
  readonly body?: string;
}

/** One provider's hints, for the faults whose fix depends on the provider. */
export interface Fixes {
  readonly key: string;
  readonly model: string;
  readonly tooLong: string;
  readonly systemRole?: string;
  readonly maxTokensField?: string;
}

interface KnownFault {
  readonly wording: RegExp;
  /** By default, any status. */
  readonly statuses?: readonly number[];
  /** `setup` stops the model. `rejected` fails only this call. */
  readonly code: "setup" | "rejected";
  fix(fixes: Fixes): string;
}

const QUOTA_FIX = "Check the account's quota, then resume the run.";

/** The first row that fits is used. An error that fits none is classed by its status. */
const KNOWN_FAULTS: readonly KnownFault[] = [
  { wording: /API key (?:not valid|expired)|incorrect API key/i, code: "setup", fix: ({ key }) => key },
  {
    // A spent quota usually comes as a 429, but waiting does not help. Google names the period only in a quota's id.
    wording:
      /insufficient[_ ](?:quota|credits|balance)|credit balance|billing_(?:hard_limit|not_active)|API usage limits|budget[_ ](?:has been )?exceeded|(?:tokens|requests|models)[ -]per[ -]day|^\w+PerDay/im,
    code: "setup",
    fix: () => QUOTA_FIX,
  },
  {
    wording: /on-demand throughput isn.t supported/i,
    code: "setup",
    fix: () =>
      'Name the model by its inference profile, whose id starts with a region such as "us." or "eu.".',
  },
  {
    wording:
      /model_not_found|(?:unknown|invalid) model|not a valid model|model(?: identifier)?(?: \S+)? (?:is invalid|not found|does not exist)/i,
    statuses: [400],
    code: "setup",
    fix: ({ model }) => model,
  },
  {
    // "Out of memory" alone is not enough, since a busy server also says so and then recovers.
    wording:
      /requires more system memory|process has terminated[^\n]{0,300}(?:out of memory|(?:unable|failed) to allocate)/i,
    code: "setup",
    fix: () => "Use a smaller model or a smaller context.",
  },
  {
    wording: /does not support (?:chat|generate)|not a chat model/i,
    code: "setup",
    fix: () => "Name a chat model. This one may be a model for embeddings.",
  },
  {
    wording:
      /system (?:role|messages?|prompts?) (?:is |are )?not supported|(?:not|n.t) support (?:the )?'?system\b|developer instruction is not enabled/i,
    code: "setup",
    fix: ({ systemRole }) => systemRole ?? "Use a chat template that has a system role.",
  },
  {
    wording: /\buse\W{1,3}max_completion_tokens/i,
    code: "setup",
    fix: ({ maxTokensField }) => maxTokensField ?? "Send the limit as `max_completion_tokens`.",
  },
  {
    wording: /request too large/i,
    statuses: [413, 429],
    code: "rejected",
    fix: () => "One request exceeds the account's tokens a minute. Lower `maxTokens`.",
  },
  {
    wording: /context[_ ](?:length|window|size)|(?:prompt|input)[^.\n]{0,80} too long|input token count/i,
    statuses: [400, 413, 422, 500, 502],
    code: "rejected",
    fix: ({ tooLong }) => tooLong,
  },
];

/** Cloudflare's gateway blocks with 424, and Portkey with 446. */
const BLOCK_STATUSES = [400, 403, 422, 424, 446, 451];

/**
 * How long the server asks us to wait: from `retry-after`, from OpenAI's and Azure's `retry-after-ms`, or from
 * Google's error body.
 */
function retryAfterMs(header: HttpFailure["header"], body: string): number | undefined {
  const standard = header?.("retry-after")?.trim() || /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1] || "";
  const milliseconds =
    Number(header?.("retry-after-ms")) ||
    (/^[\d.]+$/.test(standard) ? Number(standard) * 1000 : Date.parse(standard) - Date.now());
  return milliseconds > 0 ? milliseconds : undefined;
}

/** Decides what a server's error means: a safety block, a fault of every call, of this call, or of the moment. */
export function statusError(failure: HttpFailure, where: string, fixes: Fixes): EvalkitError {
  const { status, inReply, detail, header, body = detail } = failure;
  const shown = detail.replace(/\s+/g, " ").trim().slice(0, 300).replace(/\.$/, "");
  const message = `${where} ${inReply ? "reported a failure in its reply" : `answered ${status}`}${shown && `: ${shown}`}.`;
  const words = `${errorWords(body)}\n${errorWords(detail)}`;
  const stop = (hint: string, unconfirmed?: boolean) =>
    new EvalkitError("setup", message, { hint, unconfirmed });

  if ((inReply || BLOCK_STATUSES.includes(status)) && isSafetyBlock(words))
    return new SafetyBlockError(message);
  if (status === 401) return stop(fixes.key);
  if (status === 402) return stop(QUOTA_FIX);
  const known = KNOWN_FAULTS.find(
    ({ wording, statuses }) => (statuses?.includes(status) ?? true) && wording.test(words),
  );
  if (known) return new EvalkitError(known.code, message, { hint: known.fix(fixes) });
  // A firewall may refuse one text, and a gateway may find no route for one request, while all others pass.
  if (status === 403 || status === 404) return stop(status === 403 ? fixes.key : fixes.model, true);
  if (status >= 300 && status < 400) return stop("Give the address that it redirects to.");
  // Bedrock answers 424 when the model itself failed.
  if (status < 500 && ![408, 409, 424, 425, 429].includes(status))
    return new EvalkitError("rejected", message);
  const error = new EvalkitError("transient", message, {
    retryAfterMs: retryAfterMs(header, body),
    overload: [429, 503, 529].includes(status) ? "refusal" : undefined,
  });
  return inReply ? error : markIfCut(error, status);
}
