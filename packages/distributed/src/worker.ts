import { randomBytes } from "node:crypto";
import { EventEmitter, on } from "node:events";
import { hostname } from "node:os";
import { inputError } from "@evalkit/core/util/internal";
import { CHANNELS, isPresumedDead, type ToCoordinator, type ToWorker, toWorker } from "./protocol.ts";
import { openRedisLink, type RedisLink } from "./redis-link.ts";
import type { Setup } from "./setup.ts";
import { type Callers, startWorkerSession, type WorkerSession } from "./worker-session.ts";

export interface WorkerOptions {
  readonly setup: Setup;
  readonly callers: Callers;
  /** After an abort, the calls in progress are still finished. */
  readonly signal: AbortSignal;
  notify(message: string): void;
}

type Event = ToWorker | { readonly type: "tick"; readonly subscribers?: number };

async function serveRuns(
  link: RedisLink,
  { setup, callers, signal, notify }: WorkerOptions,
  onReply: () => void,
) {
  const worker = randomBytes(6).toString("hex");
  const name = `${hostname()}:${process.pid}`;
  const publish = (message: ToCoordinator) => link.publish(CHANNELS.coordinator, message);
  // Events are handled one at a time, so that a session has ended before the next can start.
  const source = new EventEmitter();
  const events = on(source, "event") as AsyncIterable<[Event]>;
  const emit = (event: Event) => void source.emit("event", event);
  let workerSession: WorkerSession | undefined;
  let silentTicks = 0;
  const waiting = `Waiting for a run on ${link.address}.`;
  const leave = async (sessionIsOver: boolean) => {
    const ending = workerSession;
    workerSession = undefined;
    await ending?.end(sessionIsOver);
    if (ending) await publish({ type: "left", session: ending.session, worker });
  };
  const reportStatus = async () => {
    const subscribers =
      workerSession &&
      (await publish({
        type: "working",
        session: workerSession.session,
        worker,
        calls: workerSession.working(),
        leaving: signal.aborted,
      }));
    emit({ type: "tick", subscribers });
  };

  for (const channel of [worker, CHANNELS.everyone]) await link.subscribe(channel, toWorker, emit);
  link.everyTick(reportStatus);
  signal.addEventListener("abort", reportStatus);
  notify(waiting);
  try {
    for await (const [event] of events) {
      if (!workerSession && signal.aborted) return;
      if (event.type === "tick") {
        if (!workerSession || !isPresumedDead(++silentTicks, event.subscribers)) continue;
        await leave(true);
        notify(`The run's process is gone. ${waiting}`);
        continue;
      }
      const { session } = event;
      if (event.type === "refused") throw inputError(`This worker was refused. ${event.message}`, event.hint);
      // A coordinator starts only if no other is running, so a new session means that the old one is over.
      if (event.type === "running" && workerSession?.session !== session) {
        await leave(true);
        if (!signal.aborted)
          void publish({
            type: "hello",
            session,
            worker,
            name,
            redis: link.host,
            evalkit: setup.manifest.evalkit,
            setup,
          });
      }
      if (event.type === "admitted" && !workerSession) {
        workerSession = startWorkerSession(link, session, worker, callers, onReply);
        notify("Joined the run.");
      }
      if (event.type === "ended" && event.complete) {
        await leave(true);
        return notify("The run is complete.");
      }
      if (workerSession?.session !== session) continue;
      silentTicks = 0;
      if (event.type === "admitted") workerSession.forgetBelow(event.floor);
      if (event.type === "released") await leave(false);
      if (event.type === "ended") {
        await leave(true);
        notify(`The run stopped, and may be resumed. ${waiting}`);
      }
    }
  } finally {
    signal.removeEventListener("abort", reportStatus);
    await leave(false);
  }
}

/**
 * Makes calls for runs until one is complete or `signal` aborts. Returns the number of calls that were
 * answered.
 */
export async function work(url: string, options: WorkerOptions): Promise<number> {
  const link = await openRedisLink(url, options.notify);
  let replies = 0;
  try {
    await serveRuns(link, options, () => replies++);
    return replies;
  } finally {
    link.close();
  }
}
