import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { EvalkitError } from "@evalkit/core";
import type { CallerOptions, CallTarget, Executor, ModelClient } from "@evalkit/core/calls/internal";
import { plural } from "@evalkit/core/util/internal";
import { type Admission, admit, loanFrom, type Wanted } from "./admission.ts";
import { claim } from "./claim.ts";
import { Dispatcher, type Member } from "./dispatcher.ts";
import { type Link, type Outbox, openLink } from "./link.ts";
import * as protocol from "./protocol.ts";

const { ALL_SESSIONS, CHANNELS, GONE_AFTER_TICKS, SILENT_AFTER_TICKS, TICK_MS } = protocol;

interface Present extends Member {
  readonly outbox: Outbox;
  /** Ticks since it last spoke. */
  silent: number;
}

export interface CoordinatorHooks {
  readonly signal: AbortSignal;
  warn(message: string): void;
  notify(message: string): void;
}

/** The executor that has a run's calls made by workers. */
export class Coordinator implements Executor {
  readonly #session = ALL_SESSIONS + randomBytes(6).toString("hex");
  readonly #members = new Map<string, Present>();
  /** Workers that spoke before the run knew all of its models. */
  readonly #early = new Map<string, protocol.Hello>();
  readonly #url: string;
  readonly #hooks: CoordinatorHooks;
  readonly #dispatcher: Dispatcher;
  #link: Link | undefined;
  #admission: Admission | undefined;
  #closeInbox: (() => Promise<unknown>) | undefined;
  /** Set while workers are wanted. */
  #onChange: (() => void) | undefined;
  #ticksAlone = 0;
  #finished = false;

  constructor(url: string, hooks: CoordinatorHooks) {
    this.#url = url;
    this.#hooks = hooks;
    this.#dispatcher = new Dispatcher(hooks.signal, hooks.warn);
  }

  connect(callee: CallTarget, { signal }: CallerOptions): ModelClient {
    return this.#dispatcher.connect(callee, signal);
  }

  /** Takes the Redis database for this run. No worker is admitted until `start`. */
  async open(admission: Admission): Promise<void> {
    await this.#connect();
    this.#admission = admission;
  }

  /** For a model that this process cannot open: waits for a worker that has. The others are then held to it. */
  async borrow(wanted: Wanted): Promise<ReturnType<typeof loanFrom>> {
    await this.#connect();
    const { signal } = this.#hooks;
    for (; ; await sleep(50)) {
      signal.throwIfAborted();
      for (const hello of this.#early.values()) {
        const loan = this.#unlessRefused(hello, () => loanFrom(hello, wanted));
        if (loan) return loan;
      }
    }
  }

  async #connect(): Promise<void> {
    if (this.#link) return;
    const link = await openLink(this.#url, this.#hooks.notify);
    this.#link = link;
    await claim(link, this.#hooks.signal);
    await link.listen(CHANNELS.coordinator, protocol.toCoordinator, (message) => {
      if (message.session === this.#session) this.#hear(link, message);
    });
    link.everyTick(() => this.#tick(link));
  }

  start(onChange: () => void): void {
    const link = this.#link;
    if (!link) throw new Error("The coordinator is not open.");
    this.#onChange = onChange;
    const answers = protocol.answersQueue(this.#session);
    this.#closeInbox = link.inbox(answers, protocol.answerSchema, (answer) => this.#dispatcher.take(answer));
    this.#tick(link);
  }

  async finish(complete: boolean): Promise<void> {
    const link = this.#link;
    if (!link) return;
    this.#onChange = undefined;
    this.#finished = true;
    // Until they have let go of their queues, which would otherwise come back after the sweep.
    for (let waited = 0; waited < GONE_AFTER_TICKS * TICK_MS; waited += 50) {
      if (waited % TICK_MS === 0)
        this.#post(CHANNELS.everyone, { type: "ended", session: this.#session, complete });
      if (this.#members.size === 0) break;
      await sleep(50);
    }
    await Promise.all([
      this.#closeInbox?.(),
      ...[...this.#members.values()].map(({ outbox }) => outbox.close()),
    ]);
    if (!(await link.sweep(this.#session)))
      this.#hooks.notify(`Redis is away, so it may still hold a few calls. The next run deletes them.`);
  }

  close(): void {
    this.#link?.close();
  }

  #post(channel: string, message: protocol.ToWorker): void {
    void this.#link?.post(channel, message);
  }

  #tick(link: Link): void {
    if (this.#finished) return;
    const session = this.#session;
    this.#post(CHANNELS.everyone, { type: "running", session });
    for (const [id, member] of this.#members) {
      member.silent++;
      const admitted = { type: "admitted", session, floor: this.#dispatcher.floorOf(member) };
      void link.post(id, admitted).then((listeners) => {
        if (member.silent > (listeners === 0 ? GONE_AFTER_TICKS : SILENT_AFTER_TICKS))
          this.#drop(id, "is gone");
      });
    }
    const isNeeded = !this.#admission || this.#dispatcher.hasQueue;
    this.#ticksAlone = this.#members.size === 0 && isNeeded ? this.#ticksAlone + 1 : 0;
    if (this.#ticksAlone % 120 === 2)
      this.#hooks.notify(`Waiting for a worker on ${link.address}. Start one with: evalkit worker`);
  }

  #drop(id: string, how: string): void {
    const member = this.#members.get(id);
    if (!member) return;
    this.#members.delete(id);
    const closed = member.outbox.close();
    if (!this.#onChange) return;
    void closed.then(
      () => this.#members.has(id) || this.#link?.sweep(protocol.callsQueue(this.#session, id)),
    );
    const { size } = member.owed;
    this.#hooks.notify(
      `Worker ${member.name} ${how}.${size > 0 ? ` Others will make its ${plural(size, "call")}.` : ""}`,
    );
    this.#dispatcher.remove(member);
  }

  #hear(link: Link, message: protocol.ToCoordinator): void {
    const { session, worker: id } = message;
    const member = this.#members.get(id);
    if (message.type === "left") this.#drop(id, "has left");
    else if (message.type === "hello" && !member) this.#greet(link, message);
    else if (message.type === "working" && this.#onChange) {
      if (member) {
        member.silent = 0;
        member.leaving = message.leaving;
        this.#dispatcher.reconcile(member, message.calls);
      }
      // One that was given up for dead is released too, and says hello again.
      if (!member || (member.leaving && member.owed.size === 0))
        this.#post(id, { type: "released", session });
    }
  }

  #greet(link: Link, hello: protocol.Hello): void {
    const { session, worker: id, name } = hello;
    const admission = this.#admission;
    if (!admission) this.#early.set(id, hello);
    const admitted = admission && this.#onChange && this.#unlessRefused(hello, () => admit(admission, hello));
    if (!admitted) return;
    const { theirs, hosts } = admitted;
    const outbox = link.outbox(protocol.callsQueue(session, id));
    const member = { name, outbox, send: outbox.send, owed: new Map(), leaving: false, silent: 0 };
    this.#members.set(id, member);
    this.#post(id, { type: "admitted", session, floor: this.#dispatcher.floorOf(member) });
    this.#hooks.notify(
      `Worker ${name} has joined.${hosts.length > 0 ? ` It sends text to ${hosts.join(", ")}.` : ""}`,
    );
    this.#dispatcher.add(member, theirs);
    this.#onChange?.();
  }

  #unlessRefused<Result>({ session, worker: id, name }: protocol.Hello, check: () => Result) {
    try {
      return check();
    } catch (error) {
      if (!EvalkitError.is(error)) throw error;
      this.#early.delete(id);
      this.#hooks.notify(`Worker ${name} was refused. ${error.message}`);
      this.#post(id, { type: "refused", session, message: error.message, hint: error.hint });
      return undefined;
    }
  }
}
