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
import type { Setup } from "./same-setup.ts";

/** What one worker does for one model. */
interface Desk {
  readonly member: Member;
  readonly slots: number;
  readonly origin: string;
  busy: number;
  /** Such as a bad key. It stops the model on this worker alone. */
  fault?: EvalkitError;
}

export interface Member {
  readonly name: string;
  send(job: Job): void;
  leaving: boolean;
  /** The calls that it owes, by id, oldest first. */
  readonly owed: Map<number, { readonly job: Job; missed: number }>;
}

interface Model {
  readonly callee: CallTarget;
  readonly queue: Call[];
  desks: Desk[];
}

interface Call {
  readonly model: Model;
  readonly request: Request;
  /** One for each time that it was handed out. */
  readonly ids: number[];
  resolve(result: CallResult): void;
  reject(error: unknown): void;
}

/** Reports in a row that lack a call, before it or its answer counts as lost. */
const MISSED_REPORTS = 3;

const isOpen = ({ fault, member }: Desk) => !fault && !member.leaving;

/**
 * Hands calls to workers. A worker's slot is free again only when its answer is here, so however a process or
 * Redis dies, no more calls are paid twice than there are slots.
 */
export class Dispatcher {
  readonly #models = new Map<string, Model>();
  readonly #out = new Map<number, { readonly call: Call; readonly desk: Desk }>();
  readonly #warn: (message: string) => void;
  #nextId = 0;

  constructor(signal: AbortSignal, warn: (message: string) => void) {
    this.#warn = warn;
    signal.addEventListener("abort", () => {
      const queued = [...this.#models.values()].flatMap(({ queue }) => queue.splice(0));
      for (const call of [...queued, ...[...this.#out.values()].map((one) => one.call)]) {
        this.#forget(call);
        call.reject(signal.reason);
      }
    });
  }

  get hasQueue(): boolean {
    return [...this.#models.values()].some(({ queue }) => queue.length > 0);
  }

  connect(callee: CallTarget, signal: AbortSignal): ModelClient {
    const model: Model = { callee, queue: [], desks: [] };
    this.#models.set(costKeyText(callee), model);
    return {
      call: (request) =>
        new Promise((resolve, reject) => {
          signal.throwIfAborted();
          model.queue.push({ model, request, ids: [], resolve, reject });
          this.#handOut(model);
        }),
      concurrency: () => model.desks.filter(isOpen).reduce((total, { slots }) => total + slots, 0) || 1,
    };
  }

  add(member: Member, { callees }: Setup): void {
    for (const { key, slots, origin } of callees)
      this.#models.get(key)?.desks.push({ member, slots, origin, busy: 0 });
    for (const model of this.#models.values()) this.#handOut(model);
  }

  /** Its calls go to the others. Should it answer one after all, the first answer counts. */
  remove(member: Member): void {
    for (const id of [...member.owed.keys()].reverse()) {
      const call = this.#out.get(id)?.call;
      call?.model.queue.unshift(call);
    }
    member.owed.clear();
    for (const model of this.#models.values()) {
      model.desks = model.desks.filter((desk) => desk.member !== member);
      this.#handOut(model);
    }
  }

  floorOf({ owed }: Member): number {
    return owed.keys().next().value ?? this.#nextId;
  }

  /** Sends again what a worker is not working on. It keeps its answers, so that costs no second call. */
  reconcile(member: Member, working: readonly number[]): void {
    const known = new Set(working);
    for (const [id, owed] of member.owed) {
      owed.missed = known.has(id) ? 0 : owed.missed + 1;
      if (owed.missed > 0 && owed.missed % MISSED_REPORTS === 0) member.send(owed.job);
    }
  }

  take(answer: Answer): void {
    const { call, desk } = this.#out.get(answer.id) ?? {};
    if (!call || !desk) return;
    const { model } = call;
    if ("reply" in answer) {
      const { reply, milliseconds } = answer;
      this.#forget(call);
      call.resolve({
        reply,
        milliseconds,
        cached: false,
        elsewhere: desk.origin !== originOf(model.callee.provider),
      });
    } else if (desk.member.owed.has(answer.id)) {
      const { code, message, hint } = answer.error;
      const error = new EvalkitError(code, message, { hint });
      this.#forget(call);
      if (code === "setup" || code === "unreachable") {
        if (!desk.fault)
          this.#warn(`${model.callee.name}: stopped on ${desk.member.name}. ${describeError(error)}`);
        desk.fault = error;
        model.queue.unshift(call);
      } else call.reject(error);
    }
    // A turn later, when the answer is in the journal.
    setImmediate(() => this.#handOut(model));
  }

  #forget(call: Call): void {
    for (const id of call.ids.splice(0)) {
      const desk = this.#out.get(id)?.desk;
      if (desk?.member.owed.delete(id)) desk.busy--;
      this.#out.delete(id);
    }
    const queued = call.model.queue.indexOf(call);
    if (queued >= 0) call.model.queue.splice(queued, 1);
  }

  #handOut({ callee, queue, desks }: Model): void {
    const fault = desks.every((desk) => desk.fault) && desks[0]?.fault;
    if (fault) for (const call of queue.splice(0)) call.reject(fault);
    for (let [call] = queue; call; [call] = queue) {
      const free = desks.filter((desk) => isOpen(desk) && desk.busy < desk.slots);
      const [desk] = free.sort((a, b) => a.busy / a.slots - b.busy / b.slots);
      if (!desk) return;
      queue.shift();
      const job = { id: this.#nextId++, callee: costKeyText(callee), request: call.request };
      call.ids.push(job.id);
      this.#out.set(job.id, { call, desk });
      desk.busy++;
      desk.member.owed.set(job.id, { job, missed: 0 });
      desk.member.send(job);
    }
  }
}
