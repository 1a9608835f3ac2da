import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { EvalkitError } from "@evalkit/core";
import type { CallTarget, Executor, ModelClient, ModelClientOptions } from "@evalkit/core/calls/internal";
import { plural } from "@evalkit/core/util/internal";
import { claimDatabase } from "./claim-database.ts";
import { Dispatcher, type WorkerHandle } from "./dispatcher.ts";
import * as protocol from "./protocol.ts";
import { type Outbox, openRedisLink, type RedisLink } from "./redis-link.ts";
import {
  checkWorker,
  findWorkerProvider,
  type ProviderQuery,
  type WorkerRequirements,
} from "./worker-checks.ts";

const { SESSION_PREFIX, CHANNELS, GONE_AFTER_TICKS, TICK_MS } = protocol;
const POLL_MS = 50;
/** How often the user is reminded that no worker has joined. */
const REMINDER_TICKS = 120;

interface ConnectedWorker extends WorkerHandle {
  readonly outbox: Outbox;
  /** The number of ticks since its last message. */
  silentTicks: number;
}

export interface CoordinatorHooks {
  readonly signal: AbortSignal;
  warn(message: string): void;
  notify(message: string): void;
}

/** The executor that has a run's calls made by workers. */
export class Coordinator implements Executor {
  readonly #session = SESSION_PREFIX + randomBytes(6).toString("hex");
  readonly #workers = new Map<string, ConnectedWorker>();
  /** The hello messages that arrived before the run had opened all of its models. */
  readonly #earlyHellos = new Map<string, protocol.Hello>();
  readonly #url: string;
  readonly #hooks: CoordinatorHooks;
  readonly #dispatcher: Dispatcher;
  #link: RedisLink | undefined;
  #requirements: WorkerRequirements | undefined;
  #closeInbox: (() => Promise<unknown>) | undefined;
  /** Called when a worker joins. It is set only between `start` and `finish`. */
  #onChange: (() => void) | undefined;
  #ticksWithoutWorkers = 0;
  #finished = false;

  constructor(url: string, hooks: CoordinatorHooks) {
    this.#url = url;
    this.#hooks = hooks;
    this.#dispatcher = new Dispatcher(hooks.signal, hooks.warn);
  }

  connect(callee: CallTarget, { signal }: ModelClientOptions): ModelClient {
    return this.#dispatcher.connect(callee, signal);
  }

  /** Claims the Redis database for this run. No worker can join until `start` is called. */
  async open(requirements: WorkerRequirements): Promise<void> {
    await this.#connect();
    this.#requirements = requirements;
  }

  /**
   * Waits for a worker that has opened a model which this process cannot open, and returns the model's
   * details. Every other worker must then have the same model.
   */
  async waitForProvider(query: ProviderQuery): Promise<ReturnType<typeof findWorkerProvider>> {
    await this.#connect();
    const { signal } = this.#hooks;
    for (; ; await sleep(POLL_MS)) {
      signal.throwIfAborted();
      for (const hello of this.#earlyHellos.values()) {
        const provider = this.#checkOrRefuse(hello, () => findWorkerProvider(hello, query));
        if (provider) return provider;
      }
    }
  }

  async #connect(): Promise<void> {
    if (this.#link) return;
    const link = await openRedisLink(this.#url, this.#hooks.notify);
    this.#link = link;
    await claimDatabase(link, this.#hooks.signal);
    await link.subscribe(CHANNELS.coordinator, protocol.toCoordinator, (message) => {
      if (message.session === this.#session) this.#handleMessage(link, message);
    });
    link.everyTick(() => this.#tick(link));
  }

  start(onChange: () => void): void {
    const link = this.#link;
    if (!link) throw new Error("The coordinator is not open.");
    this.#onChange = onChange;
    const answers = protocol.answersQueue(this.#session);
    this.#closeInbox = link.inbox(answers, protocol.answerSchema, (answer) =>
      this.#dispatcher.handleAnswer(answer),
    );
    this.#tick(link);
  }

  async finish(complete: boolean): Promise<void> {
    const link = this.#link;
    if (!link) return;
    this.#onChange = undefined;
    this.#finished = true;
    // Wait for the workers to close their queues. An open queue would create its keys again after they are
    // deleted.
    for (let waited = 0; waited < GONE_AFTER_TICKS * TICK_MS; waited += POLL_MS) {
      if (waited % TICK_MS === 0)
        this.#publish(CHANNELS.everyone, { type: "ended", session: this.#session, complete });
      if (this.#workers.size === 0) break;
      await sleep(POLL_MS);
    }
    await Promise.all([
      this.#closeInbox?.(),
      ...[...this.#workers.values()].map(({ outbox }) => outbox.close()),
    ]);
    if (!(await link.deleteQueues(this.#session)))
      this.#hooks.notify(
        "Redis cannot be reached, so it may still hold a few calls. The next run deletes them.",
      );
  }

  close(): void {
    this.#link?.close();
  }

  #publish(channel: string, message: protocol.ToWorker): void {
    void this.#link?.publish(channel, message);
  }

  #tick(link: RedisLink): void {
    if (this.#finished) return;
    const session = this.#session;
    this.#publish(CHANNELS.everyone, { type: "running", session });
    for (const [id, worker] of this.#workers) {
      worker.silentTicks++;
      const admitted = { type: "admitted", session, floor: this.#dispatcher.oldestWantedId(worker) };
      void link.publish(id, admitted).then((subscribers) => {
        if (protocol.isPresumedDead(worker.silentTicks, subscribers)) this.#removeWorker(id, "is gone");
      });
    }
    const isNeeded = !this.#requirements || this.#dispatcher.hasQueue;
    this.#ticksWithoutWorkers = this.#workers.size === 0 && isNeeded ? this.#ticksWithoutWorkers + 1 : 0;
    if (this.#ticksWithoutWorkers % REMINDER_TICKS === 2)
      this.#hooks.notify(`Waiting for a worker on ${link.address}. Start one with: evalkit worker`);
  }

  #removeWorker(id: string, whatHappened: string): void {
    const worker = this.#workers.get(id);
    if (!worker) return;
    this.#workers.delete(id);
    const closed = worker.outbox.close();
    if (!this.#onChange) return;
    void closed.then(
      () => this.#workers.has(id) || this.#link?.deleteQueues(protocol.callsQueue(this.#session, id)),
    );
    const { size } = worker.pendingCalls;
    this.#hooks.notify(
      `Worker ${worker.name} ${whatHappened}.${size > 0 ? ` Others will make its ${plural(size, "call")}.` : ""}`,
    );
    this.#dispatcher.remove(worker);
  }

  #handleMessage(link: RedisLink, message: protocol.ToCoordinator): void {
    const { session, worker: id } = message;
    const worker = this.#workers.get(id);
    if (message.type === "left") this.#removeWorker(id, "has left");
    else if (message.type === "hello" && !worker) this.#handleHello(link, message);
    else if (message.type === "working" && this.#onChange) {
      if (worker) {
        worker.silentTicks = 0;
        worker.leaving = message.leaving;
        this.#dispatcher.reconcile(worker, message.calls);
      }
      // A worker that was presumed dead is released too, so that it sends a new hello and joins again.
      if (!worker || (worker.leaving && worker.pendingCalls.size === 0))
        this.#publish(id, { type: "released", session });
    }
  }

  #handleHello(link: RedisLink, hello: protocol.Hello): void {
    const { session, worker: id, name } = hello;
    const requirements = this.#requirements;
    if (!requirements) this.#earlyHellos.set(id, hello);
    const admitted =
      requirements && this.#onChange && this.#checkOrRefuse(hello, () => checkWorker(requirements, hello));
    if (!admitted) return;
    const { workerSetup, hosts } = admitted;
    const outbox = link.outbox(protocol.callsQueue(session, id));
    const worker = {
      name,
      outbox,
      send: outbox.send,
      pendingCalls: new Map(),
      leaving: false,
      silentTicks: 0,
    };
    this.#workers.set(id, worker);
    this.#publish(id, { type: "admitted", session, floor: this.#dispatcher.oldestWantedId(worker) });
    this.#hooks.notify(
      `Worker ${name} has joined.${hosts.length > 0 ? ` It sends text to ${hosts.join(", ")}.` : ""}`,
    );
    this.#dispatcher.add(worker, workerSetup);
    this.#onChange?.();
  }

  #checkOrRefuse<Result>({ session, worker: id, name }: protocol.Hello, check: () => Result) {
    try {
      return check();
    } catch (error) {
      if (!EvalkitError.is(error)) throw error;
      this.#earlyHellos.delete(id);
      this.#hooks.notify(`Worker ${name} was refused. ${error.message}`);
      this.#publish(id, { type: "refused", session, message: error.message, hint: error.hint });
      return undefined;
    }
  }
}
