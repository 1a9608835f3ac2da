import {
  EvalkitError,
  type Judge,
  type JudgeModel,
  type JudgeSource,
  lastJson,
  type Model,
  modelSchema,
  validate,
} from "@evalkit/core";
import { check, describeProblem, problemsOf, text } from "@evalkit/core/io/internal";
import { hashOf } from "@evalkit/core/util/internal";
import { z } from "zod";
import { nameHider } from "./hide-names.ts";
import { type Rendered, render, type Step } from "./judge-prompt.ts";

const optionsSchema = z.strictObject({
  /** How often an invalid verdict is sent back, before the trial becomes a `judge_error`. */
  repairs: z.int().min(0).max(10).default(2),
  /** Added to its id, to tell apart two judges that would otherwise have the same. */
  name: text.optional(),
});
export type LlmJudgeOptions = z.input<typeof optionsSchema>;

const MOST_PROBLEMS = 12;
/** Questions that are remembered within a run, where the model's replies are not cached on disk. */
const MOST_REMEMBERED = 50_000;

function readVerdict<Verdict>(
  reply: string,
  step: Step<Verdict>,
  { wrapper }: Rendered,
): { verdict: Verdict } | { problems: string[] } {
  const json = lastJson(reply);
  if (!json) return { problems: ["there is no complete JSON object in the reply"] };
  const result = check(step.schema, wrapper ? json[wrapper] : json);
  if (result.success) return { verdict: result.data };
  return {
    problems: problemsOf(result.error.issues)
      .slice(0, MOST_PROBLEMS)
      .map((problem) => describeProblem("", problem)),
  };
}

/** Gives the text of a reply that holds a valid verdict. */
async function askUntilValid(
  model: JudgeModel,
  step: Step<unknown>,
  rendered: Rendered,
  repairs: number,
): Promise<string> {
  let { messages } = rendered;
  for (let turn = 1; ; turn++) {
    const reply = await model.generate({ messages, schema: rendered.schema, turn });
    const cutOff = reply.finishReason === "length";
    // The last whole object of a reply that was cut off may be a draft or a quotation.
    const read = cutOff
      ? { problems: ["the reply was cut off; be briefer"] }
      : readVerdict(reply.text, step, rendered);
    if ("verdict" in read) return reply.text;
    if (turn > repairs) {
      throw new EvalkitError(
        "rejected",
        `The judge gave no valid verdict in ${turn} attempt${turn === 1 ? "" : "s"}: ${read.problems[0]}.`,
        {
          hint: cutOff ? "Raise the judge's `maxTokens`." : "Resume to try again, or use a stronger judge.",
        },
      );
    }
    const complaint = `That verdict cannot be used:\n- ${read.problems.join("\n- ")}\nReply with the whole JSON object again, corrected.`;
    messages = [
      ...rendered.messages,
      { role: "assistant", content: reply.text || "(nothing)" },
      { role: "user", content: complaint },
    ];
  }
}

/** A judge that asks a model, checks each verdict against its schema, and has an invalid one repaired. */
export function llmJudge(model: Model, options: LlmJudgeOptions = {}): JudgeSource {
  validate(modelSchema, model, "llmJudge()");
  const { repairs, name } = validate(optionsSchema, options, "llmJudge()");
  return {
    async open(context): Promise<Judge> {
      const connected = await context.connect(model);
      const hide = nameHider(context.entrants.map((entrant) => entrant.name));
      const replies = new Map<string, Promise<string>>();

      const askStep = async <Verdict>(step: Step<Verdict>): Promise<Verdict> => {
        const rendered = render(step, hide);
        const key = hashOf([name, rendered.messages]);
        const obtain = async () => {
          const kept = connected.recall(key);
          if (kept !== undefined && "verdict" in readVerdict(kept, step, rendered)) return kept;
          const reply = await askUntilValid(connected, step, rendered, repairs);
          connected.keep(key, reply);
          return reply;
        };
        const reply = replies.get(key) ?? obtain();
        replies.set(key, reply);
        const [oldest = ""] = replies.keys();
        if (replies.size > MOST_REMEMBERED) replies.delete(oldest);
        // A passing fault is not remembered. Invalid verdicts are, until the run ends: they have had their repairs.
        reply.catch((error) => EvalkitError.is(error, "rejected") || replies.delete(key));
        const read = readVerdict(await reply, step, rendered);
        if ("verdict" in read) return read.verdict;
        throw new EvalkitError("rejected", `The judge's verdict is invalid: ${read.problems[0]}.`);
      };

      return {
        id: `llm:${[connected.id, name].filter(Boolean).join(" as ")}`,
        hosts: connected.host === undefined ? [] : [connected.host],
        async ask(question) {
          const draft = await askStep(question);
          const review = question.review?.(draft);
          return review ? askStep(review) : draft;
        },
      };
    },
  };
}
