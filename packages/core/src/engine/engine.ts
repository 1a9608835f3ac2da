import { type Cache, withCache } from "../calls/cache.ts";
import type { CallRouter } from "../calls/call-router.ts";
import { type CallTarget, helperTarget, modelTarget } from "../calls/call-target.ts";
import type { ModelClient } from "../calls/executor.ts";
import type { Caller } from "../calls/retry.ts";
import { redact } from "../calls/secrets.ts";
import type { Benchmark } from "../contracts/benchmark.ts";
import type { ScenarioMeta } from "../contracts/scenario.ts";
import type { Transcript } from "../contracts/task.ts";
import { type Graders, gradeTranscript } from "../grading/grade.ts";
import type { Journal } from "../run-folder/journal.ts";
import type { GradeRecord, TrialId } from "../run-folder/records.ts";
import { describeError, EvalkitError } from "../util/errors.ts";
import { hashOf } from "../util/hash.ts";
import { type ConversationTools, converse } from "./conversation.ts";
import type { ModelProgress, ProgressEvent } from "./events.ts";
import type { Entrant, Plan } from "./plan.ts";
import { schedule, type Workload } from "./schedule.ts";

export interface EngineParts {
  readonly switchboard: CallRouter;
  readonly journal: Journal;
  readonly cache: Cache;
  readonly graders: Graders;
}

export interface RunHooks {
  readonly signal: AbortSignal;
  onStart(models: readonly ModelProgress[]): void;
  onTrial(event: Extract<ProgressEvent, { type: "trial" }>): void;
  warn(message: string): void;
}

interface Trial {
  readonly id: TrialId;
  readonly benchmark: Benchmark;
  readonly scenario: ScenarioMeta;
  readonly participant: string | undefined;
}

function* trialsOf({ name, benchmarks, repeatsOf }: Entrant, repeat: number): Generator<Trial> {
  for (const { benchmark, scenarios } of benchmarks) {
    for (const scenario of scenarios) {
      const recording = repeatsOf(benchmark.name, scenario.id)[repeat - 1];
      if (!recording) continue;
      const id = { model: name, benchmark: benchmark.name, scenario: scenario.id, repeat };
      yield { id, benchmark, scenario, participant: recording.participant };
    }
  }
}

export class Engine {
  readonly #parts: EngineParts;

  constructor(parts: EngineParts) {
    this.#parts = parts;
  }

  /** Runs every trial that has no grade yet. An abort ends it quietly; a fault of storage is thrown. */
  async run(plan: Plan, hooks: RunHooks): Promise<void> {
    const { switchboard } = this.#parts;
    const faults: unknown[] = [];
    const halt = (fault: unknown) => {
      faults.push(fault);
      switchboard.stop(fault);
    };
    const helpers = new Map<string, Map<string, Caller>>();
    for (const { benchmark, helpers: providers } of plan.benchmarks) {
      const callers = new Map<string, Caller>();
      for (const [name, provider] of providers) {
        const { call } = await this.#line(plan, helperTarget(benchmark.name, name, provider), name, hooks);
        callers.set(name, call);
      }
      helpers.set(benchmark.name, callers);
    }
    const prepared = [];
    for (const entrant of plan.entrants)
      prepared.push(await this.#prepare(plan, entrant, helpers, hooks, halt));
    hooks.onStart(prepared.map(({ progress }) => progress));
    const inStep = plan.config.budget !== undefined;
    const { executor } = switchboard;
    await schedule(prepared, { signal: hooks.signal, inStep, onChange: (wake) => executor.start?.(wake) });
    await executor.finish?.(prepared.every(({ isComplete }) => isComplete()));
    if (faults.length > 0) throw faults[0];
  }

  /** Callers with different roles never get each other's cached replies. */
  async #line(
    { config }: Plan,
    callee: CallTarget,
    role: string | number,
    { warn }: RunHooks,
  ): Promise<ModelClient> {
    const { cache, switchboard } = this.#parts;
    const { id, cacheKey } = callee.provider;
    const line = switchboard.lineTo(callee, config);
    const shelf = cacheKey === undefined ? undefined : await cache.shelf(hashOf([id, cacheKey, role]), warn);
    return shelf ? { ...line, call: withCache(line.call, shelf) } : line;
  }

  async #prepare(
    plan: Plan,
    entrant: Entrant,
    helpers: ReadonlyMap<string, ReadonlyMap<string, Caller>>,
    hooks: RunHooks,
    halt: (fault: unknown) => void,
  ): Promise<Workload & { progress: ModelProgress; isComplete(): boolean }> {
    const { journal } = this.#parts;
    const { name: model, provider } = entrant;
    const { seed } = plan.config;
    const { signal } = hooks;
    const warn = (message: string) => hooks.warn(`${model}: ${message}`);
    // One model under two names is two samples.
    const twins = plan.entrants.filter(
      (one) => one.provider.id === provider.id && one.provider.cacheKey === provider.cacheKey,
    );
    const { call, concurrency } = await this.#line(
      plan,
      modelTarget(model, provider),
      twins.indexOf(entrant),
      hooks,
    );

    let done = 0;
    let total = 0;
    let failed = false;
    const job = (trial: Trial) => async () => {
      try {
        const grade = await this.#runTrial(
          trial,
          { call, helpers: helpers.get(trial.id.benchmark), journal, seed, warn },
          signal,
        );
        journal.writeGrade(grade);
        const error = "error" in grade ? grade.error : undefined;
        failed ||= error !== undefined;
        hooks.onTrial({ type: "trial", ...trial.id, outcome: grade.outcome, error, done: ++done, total });
      } catch (error) {
        if (!signal.aborted) halt(error);
      }
    };
    const round = function* (repeat: number) {
      for (const trial of trialsOf(entrant, repeat)) if (!journal.isGraded(trial.id)) yield job(trial);
    };
    const rounds = [];
    for (let repeat = 1; ; repeat++) {
      const trials = [...trialsOf(entrant, repeat)];
      if (trials.length === 0) break;
      total += trials.length;
      done += trials.filter(({ id }) => journal.isGraded(id)).length;
      rounds.push(round(repeat));
    }
    const progress = { model, done, total };
    return {
      lane: provider.lane,
      concurrency,
      rounds,
      progress,
      isComplete: () => done === total && !failed,
    };
  }

  async #runTrial(trial: Trial, tools: ConversationTools, signal: AbortSignal): Promise<GradeRecord> {
    const { id, benchmark, scenario, participant } = trial;
    let transcript: Transcript | undefined;
    try {
      transcript = await converse(id, participant, (chat) => benchmark.task.run(scenario, chat), tools);
      const { graders } = this.#parts;
      const grade = await gradeTranscript(benchmark, scenario, transcript, graders);
      // A stop may have cost a member its vote, and the panel would then differ from an undisturbed one.
      if (graders.judge.members) signal.throwIfAborted();
      return { ...id, participant, ...grade };
    } catch (error) {
      if (signal.aborted || EvalkitError.is(error, "storage")) throw error;
      return {
        ...id,
        outcome: transcript ? "judge_error" : "provider_error",
        error: redact(describeError(error)),
      };
    }
  }
}
