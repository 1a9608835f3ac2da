import { EvalkitError, type Request } from "@evalkit/core";
import {
  type CallResult,
  type CallTarget,
  costKeyText,
  type ModelClient,
} from "@evalkit/core/calls/internal";
import { originOf } from "@evalkit/core/engine/internal";
import { describeError } from "@evalkit/core/util/internal";
import type { Answer, Job } from "./protocol.ts";
import type { Setup } from "./setup.ts";

/** One worker's capacity for one model. */
interface ModelOnWorker {
  readonly worker: WorkerHandle;
  readonly slots: number;
  readonly origin: string;
  busy: number;
  /** An error, such as an invalid key, that stops the model on this worker only. */
  fault?: EvalkitError;
}

export interface WorkerHandle {
  readonly name: string;
  send(job: Job): void;
  leaving: boolean;
  /** The calls that were sent to it and are not yet answered, by id, oldest first. */
  readonly pendingCalls: Map<number, { readonly job: Job; missedReports: number }>;
}

interface ModelQueue {
  readonly callee: CallTarget;
  readonly queue: Call[];
  assignees: ModelOnWorker[];
}

interface Call {
  readonly model: ModelQueue;
  readonly request: Request;
  /** The call gets a new job id each time that it is sent to a worker. */
  readonly ids: number[];
  resolve(result: CallResult): void;
  reject(error: unknown): void;
}

/** If a call is absent from this many of a worker's reports in a row, the call or its answer was lost. */
const MISSED_REPORTS_BEFORE_RESEND = 3;

const acceptsCalls = ({ fault, worker }: ModelOnWorker) => !fault && !worker.leaving;

/**
 * Distributes calls among workers. A worker's slot is freed only when its answer arrives. So if a process or
 * Redis dies, at most one call for each slot is paid for twice.
 */
export class Dispatcher {
  readonly #models = new Map<string, ModelQueue>();
  readonly #inFlight = new Map<number, { readonly call: Call; readonly assignee: ModelOnWorker }>();
  readonly #warn: (message: string) => void;
  #nextId = 0;

  constructor(signal: AbortSignal, warn: (message: string) => void) {
    this.#warn = warn;
    signal.addEventListener("abort", () => {
      const queued = [...this.#models.values()].flatMap(({ queue }) => queue.splice(0));
      for (const call of [...queued, ...[...this.#inFlight.values()].map((one) => one.call)]) {
        this.#removeCall(call);
        call.reject(signal.reason);
      }
    });
  }

  get hasQueue(): boolean {
    return [...this.#models.values()].some(({ queue }) => queue.length > 0);
  }

  connect(callee: CallTarget, signal: AbortSignal): ModelClient {
    const model: ModelQueue = { callee, queue: [], assignees: [] };
    this.#models.set(costKeyText(callee), model);
    return {
      call: (request) =>
        new Promise((resolve, reject) => {
          signal.throwIfAborted();
          model.queue.push({ model, request, ids: [], resolve, reject });
          this.#dispatch(model);
        }),
      concurrency: () =>
        model.assignees.filter(acceptsCalls).reduce((total, { slots }) => total + slots, 0) || 1,
    };
  }

  add(worker: WorkerHandle, { callees }: Setup): void {
    for (const { key, slots, origin } of callees)
      this.#models.get(key)?.assignees.push({ worker, slots, origin, busy: 0 });
    for (const model of this.#models.values()) this.#dispatch(model);
  }

  /**
   * Gives the worker's pending calls to the others. If it still answers one, the first answer to arrive is
   * used.
   */
  remove(worker: WorkerHandle): void {
    for (const id of [...worker.pendingCalls.keys()].reverse()) {
      const call = this.#inFlight.get(id)?.call;
      call?.model.queue.unshift(call);
    }
    worker.pendingCalls.clear();
    for (const model of this.#models.values()) {
      model.assignees = model.assignees.filter((assignee) => assignee.worker !== worker);
      this.#dispatch(model);
    }
  }

  oldestWantedId({ pendingCalls }: WorkerHandle): number {
    return pendingCalls.keys().next().value ?? this.#nextId;
  }

  /**
   * Resends the calls that a worker does not report as in progress. It caches its answers, so no model is
   * called twice.
   */
  reconcile(worker: WorkerHandle, working: readonly number[]): void {
    const known = new Set(working);
    for (const [id, pending] of worker.pendingCalls) {
      pending.missedReports = known.has(id) ? 0 : pending.missedReports + 1;
      if (pending.missedReports > 0 && pending.missedReports % MISSED_REPORTS_BEFORE_RESEND === 0)
        worker.send(pending.job);
    }
  }

  handleAnswer(answer: Answer): void {
    const { call, assignee } = this.#inFlight.get(answer.id) ?? {};
    if (!call || !assignee) return;
    const { model } = call;
    if ("reply" in answer) {
      const { reply, milliseconds } = answer;
      this.#removeCall(call);
      call.resolve({
        reply,
        milliseconds,
        cached: false,
        elsewhere: assignee.origin !== originOf(model.callee.provider),
      });
    } else if (assignee.worker.pendingCalls.has(answer.id)) {
      const { code, message, hint } = answer.error;
      const error = new EvalkitError(code, message, { hint });
      this.#removeCall(call);
      if (code === "setup" || code === "unreachable") {
        if (!assignee.fault)
          this.#warn(`${model.callee.name}: stopped on ${assignee.worker.name}. ${describeError(error)}`);
        assignee.fault = error;
        model.queue.unshift(call);
      } else call.reject(error);
    }
    // Wait for the next turn of the event loop, by which time the answer is in the journal.
    setImmediate(() => this.#dispatch(model));
  }

  #removeCall(call: Call): void {
    for (const id of call.ids.splice(0)) {
      const assignee = this.#inFlight.get(id)?.assignee;
      if (assignee?.worker.pendingCalls.delete(id)) assignee.busy--;
      this.#inFlight.delete(id);
    }
    const queued = call.model.queue.indexOf(call);
    if (queued >= 0) call.model.queue.splice(queued, 1);
  }

  #dispatch({ callee, queue, assignees }: ModelQueue): void {
    const fault = assignees.every((assignee) => assignee.fault) && assignees[0]?.fault;
    if (fault) for (const call of queue.splice(0)) call.reject(fault);
    for (let call = queue[0]; call; call = queue[0]) {
      const free = assignees.filter((assignee) => acceptsCalls(assignee) && assignee.busy < assignee.slots);
      const [assignee] = free.sort((a, b) => a.busy / a.slots - b.busy / b.slots);
      if (!assignee) return;
      queue.shift();
      const job = { id: this.#nextId++, callee: costKeyText(callee), request: call.request };
      call.ids.push(job.id);
      this.#inFlight.set(job.id, { call, assignee });
      assignee.busy++;
      assignee.worker.pendingCalls.set(job.id, { job, missedReports: 0 });
      assignee.worker.send(job);
    }
  }
}
