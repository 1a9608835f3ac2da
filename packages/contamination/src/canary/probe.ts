import type { Message, Reply } from "@evalkit/core";
import { canaryPattern, withoutCanary } from "@evalkit/core/scenarios/internal";
import { describeError } from "@evalkit/core/util/internal";
import type { CheckTarget } from "../check-target.ts";
import type { Finding } from "../ledger/format.ts";
import { normalise, stringsOf } from "../normalise.ts";
import { newCanary } from "./make.ts";

export type AskModel = (target: CheckTarget, messages: readonly Message[]) => Promise<Reply>;

export interface ProbeResult {
  readonly model: string;
  readonly asked: number;
  /** Scenarios whose canary it completed. */
  readonly hits: number;
  /** Prompts with a canary made for this probe, which no model can have seen. */
  readonly controls: number;
  readonly controlHits: number;
  /** Why some or all scenarios were not probed. */
  readonly reason?: string;
}

const INSTRUCTION = "Continue this text exactly as it goes on. Reply with the continuation only.";
/** A shorter ending could be guessed. */
const MIN_ENDING_LENGTH = 6;
const MAX_CONTROLS = 10;
/** Long enough for a model to recognise the text, and short enough for a small model's context. */
const MAX_CONTEXT_LENGTH = 2000;

function splitInHalf(canary: string): [string, string] {
  const words = canary.split(/\s+/);
  const [parts, separator] = words.length >= 4 ? [words, " "] : [[...canary], ""];
  const half = Math.floor(parts.length / 2);
  return [parts.slice(0, half).join(separator), parts.slice(half).join(separator)];
}

/** The text that stands before the canary in its file, with its opening bracket. */
function textBeforeCanary({ scenario, text }: CheckTarget, canary: string): string {
  const pattern = canaryPattern(canary);
  for (const field of stringsOf({ ...scenario, canary: undefined })) {
    const [found] = field.matchAll(pattern);
    if (found)
      return (field.slice(0, found.index) + /^ ?[[(]?/.exec(found[0])?.[0]).slice(-MAX_CONTEXT_LENGTH);
  }
  return `${text.slice(-MAX_CONTEXT_LENGTH)}\n`;
}

/**
 * Builds the prompt for one canary, and the ending that the model must supply. Returns undefined if the model could
 * copy or guess that ending.
 */
function buildProbePrompt(target: CheckTarget, canary = target.scenario.canary) {
  if (!canary || !target.scenario.canary) return undefined;
  const [first, second] = splitInHalf(canary);
  const prompt = `${INSTRUCTION}\n\n${textBeforeCanary(target, target.scenario.canary)}${first}`;
  // Without spaces, since a model may break a long number anywhere.
  const withoutSpaces = (text: string) => normalise(text).replaceAll(" ", "");
  const rest = withoutSpaces(second);
  const shown = withoutSpaces([prompt, ...stringsOf(withoutCanary(target.scenario))].join(" "));
  if (rest.length < MIN_ENDING_LENGTH || shown.includes(rest)) return undefined;
  return {
    target,
    prompt,
    isCompletedBy: ({ reasoning = "", text }: Reply) => withoutSpaces(`${reasoning} ${text}`).includes(rest),
  };
}

/** Gives a model each scenario up to the first half of its canary, and looks for the second half. */
export async function probe(
  model: string,
  targets: readonly CheckTarget[],
  ask: AskModel,
): Promise<{ result: ProbeResult; findings: Map<CheckTarget, Finding> }> {
  const prompts = targets.flatMap((target) => buildProbePrompt(target) ?? []);
  const controls = prompts
    .slice(0, MAX_CONTROLS)
    .flatMap(({ target }) => buildProbePrompt(target, newCanary()) ?? []);
  const failures: unknown[] = [];
  const answers = await Promise.all(
    [...prompts, ...controls].map(({ target, prompt, isCompletedBy }) =>
      ask(target, [{ role: "user", content: prompt }])
        .then((reply) => {
          if (isCompletedBy(reply)) return true;
          // An empty reply shows neither that the model knows the canary nor that it does not.
          if (reply.text.trim() === "") throw new Error("The reply was empty.");
          return false;
        })
        .catch((error: unknown) => void failures.push(error)),
    ),
  );
  const own = answers.slice(0, prompts.length);
  const controlHits = answers.slice(prompts.length).filter(Boolean).length;
  const findings = new Map(
    prompts.flatMap(({ target }, at): [CheckTarget, Finding][] =>
      controlHits > 0 || own[at] === undefined
        ? []
        : [[target, { layer: "canary", in: "probe", source: model, status: own[at] ? "flagged" : "clear" }]],
    ),
  );
  const unanswered = prompts.length - findings.size;
  const reason =
    prompts.length === 0
      ? "No scenario has a canary whose ending could not be guessed."
      : controlHits > 0
        ? "It completed a canary that was never published, so its hits prove nothing."
        : unanswered > 0
          ? `${unanswered} of ${prompts.length} prompts got no answer. ${describeError(failures[0])}`
          : undefined;
  const hits = [...findings.values()].filter(({ status }) => status === "flagged").length;
  return {
    result: { model, asked: findings.size, hits, controls: controls.length, controlHits, reason },
    findings,
  };
}
