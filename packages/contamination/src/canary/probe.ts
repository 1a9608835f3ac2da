import type { Message, Reply } from "@evalkit/core";
import { canaryPattern, withoutCanary } from "@evalkit/core/scenarios/internal";
import { describeError } from "@evalkit/core/util/internal";
import type { Finding } from "../ledger/format.ts";
import { normalise, stringsOf } from "../normalise.ts";
import type { Subject } from "../subject.ts";
import { newCanary } from "./make.ts";

export type Ask = (subject: Subject, messages: readonly Message[]) => Promise<Reply>;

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
const SHORTEST_REST = 6;
const MOST_CONTROLS = 10;
/** Enough to cue a memory, and within a small model's context. */
const LONGEST_LEAD = 2000;

function halves(canary: string): [string, string] {
  const words = canary.split(/\s+/);
  const [parts, glue] = words.length >= 4 ? [words, " "] : [[...canary], ""];
  const half = Math.floor(parts.length / 2);
  return [parts.slice(0, half).join(glue), parts.slice(half).join(glue)];
}

/** The text that stands before the canary in its file, with its opening bracket. */
function leadOf({ scenario, text }: Subject, canary: string): string {
  const pattern = canaryPattern(canary);
  for (const field of stringsOf({ ...scenario, canary: undefined })) {
    const [found] = field.matchAll(pattern);
    if (found) return (field.slice(0, found.index) + /^ ?[[(]?/.exec(found[0])?.[0]).slice(-LONGEST_LEAD);
  }
  return `${text.slice(-LONGEST_LEAD)}\n`;
}

/** The prompt for one canary and the ending that it holds back. None where an echo or a guess could give that ending. */
function cueOf(subject: Subject, canary = subject.scenario.canary) {
  if (!canary || !subject.scenario.canary) return undefined;
  const [first, second] = halves(canary);
  const prompt = `${INSTRUCTION}\n\n${leadOf(subject, subject.scenario.canary)}${first}`;
  // Without spaces, since a model may break a long number anywhere.
  const squeezed = (text: string) => normalise(text).replaceAll(" ", "");
  const rest = squeezed(second);
  const shown = squeezed([prompt, ...stringsOf(withoutCanary(subject.scenario))].join(" "));
  if (rest.length < SHORTEST_REST || shown.includes(rest)) return undefined;
  return {
    subject,
    prompt,
    isIn: ({ reasoning = "", text }: Reply) => squeezed(`${reasoning} ${text}`).includes(rest),
  };
}

/** Gives a model each scenario up to the first half of its canary, and looks for the second half. */
export async function probe(
  model: string,
  subjects: readonly Subject[],
  ask: Ask,
): Promise<{ result: ProbeResult; findings: Map<Subject, Finding> }> {
  const cues = subjects.flatMap((subject) => cueOf(subject) ?? []);
  const controls = cues.slice(0, MOST_CONTROLS).flatMap(({ subject }) => cueOf(subject, newCanary()) ?? []);
  const failures: unknown[] = [];
  const answers = await Promise.all(
    [...cues, ...controls].map(({ subject, prompt, isIn }) =>
      ask(subject, [{ role: "user", content: prompt }])
        .then((reply) => {
          if (isIn(reply)) return true;
          // Silence, or a reply cut off before it began, is no evidence either way.
          if (reply.text.trim() === "") throw new Error("The reply was empty.");
          return false;
        })
        .catch((error: unknown) => void failures.push(error)),
    ),
  );
  const own = answers.slice(0, cues.length);
  const controlHits = answers.slice(cues.length).filter(Boolean).length;
  const findings = new Map(
    cues.flatMap(({ subject }, at): [Subject, Finding][] =>
      controlHits > 0 || own[at] === undefined
        ? []
        : [[subject, { layer: "canary", in: "probe", source: model, status: own[at] ? "flagged" : "clear" }]],
    ),
  );
  const unanswered = cues.length - findings.size;
  const reason =
    cues.length === 0
      ? "No scenario has a canary whose ending could not be guessed."
      : controlHits > 0
        ? "It completed a canary that was never published, so its hits prove nothing."
        : unanswered > 0
          ? `${unanswered} of ${cues.length} prompts got no answer. ${describeError(failures[0])}`
          : undefined;
  const hits = [...findings.values()].filter(({ status }) => status === "flagged").length;
  return {
    result: { model, asked: findings.size, hits, controls: controls.length, controlHits, reason },
    findings,
  };
}
