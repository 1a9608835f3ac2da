import { guessTokens } from "../calls/call-target.ts";
import type { Caller } from "../calls/retry.ts";
import type { Benchmark } from "../contracts/benchmark.ts";
import type { Judge, Question } from "../contracts/judge.ts";
import type { Provider, Reply, Request } from "../contracts/provider.ts";
import type { ScenarioMeta } from "../contracts/scenario.ts";
import type { Transcript } from "../contracts/task.ts";
import { jsonSchemaOf } from "../grading/decisions.ts";
import { gradeTranscript } from "../grading/grade.ts";
import { EvalkitError } from "../util/errors.ts";
import { converse } from "./conversation.ts";

/** Calls, and what they are sent. */
export interface Load {
  calls: number;
  /** Of the text that the benchmark writes. */
  promptTokens: number;
  /** How many of the tested model's replies are sent along, whose length is not known. */
  carriedReplies: number;
}

export interface Rehearsal {
  readonly model: Load;
  readonly helpers: ReadonlyMap<string, Load>;
  /** For each of the judge's models. */
  judge: Load;
}

const QUESTION = "Can you tell me more about that?";
/** A judge may be asked about each sentence, and about none where an answer states nothing. */
const statements = (count: number): Reply => ({
  text: Array.from({ length: count }, (_, at) => `Finding ${at + 1} was seen.`).join(" "),
  final: true,
});
const SENTENCES = { low: 4, high: 50 };
/** For a task that goes on until it gets an answer. */
const MOST_CALLS = 200;

const noLoad = (): Load => ({ calls: 0, promptTokens: 0, carriedReplies: 0 });

type Answer = (request: Request) => string | Reply | Promise<string | Reply>;

async function play(
  benchmark: Benchmark,
  scenario: ScenarioMeta,
  helperNames: readonly string[],
  answer: Answer,
) {
  const counting =
    (load: Load, reply: Answer): Caller =>
    async (request) => {
      if (load.calls === MOST_CALLS) throw new Error("The dialogue does not end.");
      const own = request.messages.filter(({ role }) => role !== "assistant");
      load.calls++;
      load.promptTokens += guessTokens(own);
      load.carriedReplies += request.messages.length - own.length;
      const given = await reply(request);
      return { reply: typeof given === "string" ? { text: given } : given, cached: false, milliseconds: 0 };
    };
  const rehearsal: Rehearsal = {
    model: noLoad(),
    helpers: new Map(helperNames.map((name) => [name, noLoad()])),
    judge: noLoad(),
  };
  const trial = { model: "", benchmark: benchmark.name, scenario: scenario.id, repeat: 1 };
  // A task may throw at a stand-in's reply. The calls up to there still count.
  const transcript = await converse(trial, undefined, (chat) => benchmark.task.run(scenario, chat), {
    call: counting(rehearsal.model, answer),
    helpers: new Map([...rehearsal.helpers].map(([name, load]) => [name, counting(load, () => QUESTION)])),
    journal: { earlierCalls: () => [], writeTranscript() {} },
    seed: 1,
    warn() {},
  }).catch(() => undefined);
  return { rehearsal, transcript };
}

async function judgeLoad(benchmark: Benchmark, scenario: ScenarioMeta, transcript: Transcript) {
  const load = noLoad();
  const ask = async <Verdict>({ prompt, data = {}, schema, review, offline }: Question<Verdict>) => {
    const texts = [prompt, ...Object.values(data), JSON.stringify(jsonSchemaOf(schema))];
    const calls = review ? 2 : 1;
    load.calls += calls;
    load.promptTokens += calls * guessTokens(texts.map((content) => ({ role: "user", content })));
    load.carriedReplies += calls;
    if (offline) return offline({});
    throw new EvalkitError("declined", "No judge is asked in a dry run.");
  };
  const judge: Judge = { id: "stand-in", ask };
  const grade = await gradeTranscript(benchmark, scenario, transcript, { judge }).catch(() => undefined);
  return { load, usable: grade?.outcome === "scored" };
}

/**
 * Plays a scenario against stand-ins: `low` for a model that answers at once, and `high` for one that never
 * does. The judge's part is also found from prose and the baselines' answers, since an unusable one may go unjudged.
 */
export async function simulateCalls(
  benchmark: Benchmark,
  scenario: ScenarioMeta,
  helpers: ReadonlyMap<string, Provider>,
  judged: boolean,
): Promise<{ low: Rehearsal; high: Rehearsal }> {
  const names = [...helpers.keys()];
  const low = await play(benchmark, scenario, names, () => ({ text: QUESTION, final: true }));
  const high = await play(benchmark, scenario, names, () => QUESTION);
  if (judged) {
    const short = await play(benchmark, scenario, names, () => statements(SENTENCES.low));
    const long = await play(benchmark, scenario, names, () => statements(SENTENCES.high));
    const transcripts = [short, long, low, high].map(({ transcript }) => transcript);
    for (const baseline of Object.values(benchmark.baselines ?? {})) {
      const answer = typeof baseline === "function" ? baseline : baseline.answer;
      transcripts.push(
        (await play(benchmark, scenario, names, (request) => answer(request, scenario))).transcript,
      );
    }
    const loads = await Promise.all(
      transcripts.flatMap((one) => (one ? judgeLoad(benchmark, scenario, one) : [])),
    );
    const brief = short.transcript && loads[0]?.usable ? loads[0] : undefined;
    loads.sort((a, b) => a.load.calls - b.load.calls || a.load.promptTokens - b.load.promptTokens);
    low.rehearsal.judge = (brief ?? loads.find(({ usable }) => usable) ?? loads[0])?.load ?? noLoad();
    high.rehearsal.judge = loads.at(-1)?.load ?? noLoad();
  }
  return { low: low.rehearsal, high: high.rehearsal };
}
