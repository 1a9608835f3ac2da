import type { Chat, Transcript } from "@evalkit/core";
import { MAX_REPLY_LENGTH } from "@evalkit/core/answers/internal";
import { z } from "zod";
import { findRequests } from "./findings.ts";
import {
  askPatient,
  type LlmPatient,
  PATIENT_ATTEMPTS,
  type PatientTurn,
  type Spoken,
} from "./llm-patient.ts";
import { ASKS_PER_TURN, answerTurn } from "./patient/answer-turn.ts";
import { type Fact, factSchema } from "./patient/fact.ts";

const DISCLOSED = "disclosed";
const disclosedSchema = z.array(z.string());

/** A scenario's hidden facts. */
export const factsSchema = z.array(factSchema).superRefine((facts, context) => {
  for (const [index, { id }] of facts.entries()) {
    if (facts.findIndex((other) => other.id === id) === index) continue;
    context.addIssue({ code: "custom", path: [index, "id"], message: `two facts are "${id}"; rename one` });
  }
});

export interface Interview {
  readonly opening: string;
  readonly facts: readonly Fact[];
  /**
   * Examination and test results. They share a turn's three asks, and are matched by rule and given verbatim,
   * whoever plays the patient. Their ids must differ from the facts'.
   */
  readonly findings?: readonly Fact[];
  /** A model that plays the patient, in place of the deterministic one. */
  readonly patient?: LlmPatient;
  readonly maxTurns: number;
  /** Whether a reply gives the final answer. */
  isAnswer(reply: string): boolean;
  /** What the model is told when its turns are used up. */
  readonly demand: string;
}

/** How the patient behaves, for a task's instructions. The model must know it to be scored fairly. */
export function interviewRules(maxTurns: number): string {
  return `The patient answers only the first ${ASKS_PER_TURN} things that you ask in a message. You have at most ${maxTurns} messages.`;
}

const OVER_LIMIT = `[Only the first ${ASKS_PER_TURN} things asked in a message are answered.]`;
const FELL_BACK = `the LLM patient gave no usable reply in ${PATIENT_ATTEMPTS} attempts, so the deterministic patient answered some turns.`;

const notAvailable = (label: string) =>
  `[Not available: "${label.slice(0, 80).replace(/[\s,;:.?!]{1,9}$/, "")}". That does not mean normal.]`;

/** Answers one dialogue's messages, in order. */
function respondent(chat: Chat, { opening, facts, findings, patient }: Interview) {
  const known = findings ? [...facts, ...findings] : facts;
  const earlier: PatientTurn["earlier"][number][] = [];

  const speak = async (message: string, skip: readonly string[]): Promise<Spoken | undefined> => {
    if (!patient) return undefined;
    const limit = ASKS_PER_TURN - skip.length;
    const { spoken, faults } = await askPatient(chat, patient, {
      opening,
      facts,
      earlier,
      message,
      limit,
      skip,
    });
    if (faults.length > 0)
      chat.record({ type: spoken ? "patient-retried" : "patient-fallback", data: faults });
    if (!spoken) chat.warn(FELL_BACK);
    return spoken;
  };

  return async (message: string): Promise<Spoken> => {
    const requests = findings && findRequests(known, findings, message);
    const { labels = [], found = [], unavailable = [] } = requests ?? {};
    const results = found.map(({ answer }) => answer);
    const ids = found.map(({ id }) => id);
    const notes = unavailable.map(notAvailable);
    if (requests?.alone) {
      return {
        text: [...results, ...notes, ...(requests.overLimit ? [OVER_LIMIT] : [])].join("\n"),
        disclosed: ids,
      };
    }
    const spoken = await speak(message, labels);
    const { text, disclosed } = spoken
      ? { text: [spoken.text, ...results].join("\n"), disclosed: [...spoken.disclosed, ...ids] }
      : answerTurn(known, message, findings);
    // The LLM patient is never shown a finding, so that it cannot retell one.
    const told = facts.flatMap(({ id, answer }) => (disclosed.includes(id) ? answer : []));
    earlier.push({ clinician: message, patient: spoken?.text ?? (told.join(" ") || "I'm not sure.") });
    return { text: [text, ...notes].join("\n"), disclosed };
  };
}

/** Lets the model question the patient until it answers, falls silent or has used its turns. */
export async function interview(chat: Chat, setting: Interview): Promise<void> {
  const { opening, facts, findings = [], maxTurns, isAnswer, demand } = setting;
  const respond = respondent(chat, setting);
  let reply = await chat.say(opening);
  if (reply.final && [...facts, ...findings].some(worthAsking)) {
    chat.warn("a recorded output cannot question the patient, so it elicits no facts in a dialogue.");
  }
  for (let turn = 1; turn <= maxTurns; turn++) {
    // Several APIs refuse a conversation that holds an empty message.
    if (reply.final || reply.text === "") return;
    if (reply.text.length > MAX_REPLY_LENGTH || isAnswer(reply.text)) return;
    const { text, disclosed } = await respond(reply.text);
    if (disclosed.length > 0) chat.record({ type: DISCLOSED, data: disclosed });
    reply = await chat.say(turn < maxTurns ? text : `${text}\n\n${demand}`);
  }
}

const worthAsking = (fact: Fact) => fact.mustAsk || fact.redFlag;

export interface History {
  /** The ids of the must-ask facts, red flags among them, that came out and that did not. */
  readonly elicited: readonly string[];
  readonly missed: readonly string[];
  /** The share elicited, with red flags counting double. Null where there is nothing to ask for. */
  readonly share: number | null;
}

/** How much of what mattered an interview brought out. `facts` may hold the findings too. */
export function historyTaken(facts: readonly Fact[], { events }: Transcript): History {
  const disclosed = events.flatMap(({ type, data }) =>
    type === DISCLOSED ? disclosedSchema.parse(data) : [],
  );
  const wanted = facts.filter(worthAsking);
  const elicited = wanted.filter(({ id }) => disclosed.includes(id));
  const weigh = (some: readonly Fact[]) => some.reduce((total, { redFlag }) => total + (redFlag ? 2 : 1), 0);
  return {
    elicited: elicited.map(({ id }) => id),
    missed: wanted.filter((fact) => !elicited.includes(fact)).map(({ id }) => id),
    share: wanted.length === 0 ? null : weigh(elicited) / weigh(wanted),
  };
}
