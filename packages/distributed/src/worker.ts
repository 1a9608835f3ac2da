import { randomBytes } from "node:crypto";
import { EventEmitter, on } from "node:events";
import { hostname } from "node:os";
import { inputError } from "@evalkit/core/util/internal";
import { type Link, openLink } from "./link.ts";
import {
  CHANNELS,
  GONE_AFTER_TICKS,
  SILENT_AFTER_TICKS,
  type ToCoordinator,
  type ToWorker,
  toWorker,
} from "./protocol.ts";
import type { Setup } from "./same-setup.ts";
import { type Callers, type Shift, startShift } from "./shift.ts";

export interface WorkerOptions {
  readonly setup: Setup;
  readonly callers: Callers;
  /** An abort lets the calls in hand finish. */
  readonly signal: AbortSignal;
  notify(message: string): void;
}

type Event = ToWorker | { readonly type: "tick"; readonly listeners?: number };

async function serve(link: Link, { setup, callers, signal, notify }: WorkerOptions, onReply: () => void) {
  const worker = randomBytes(6).toString("hex");
  const name = `${hostname()}:${process.pid}`;
  const post = (message: ToCoordinator) => link.post(CHANNELS.coordinator, message);
  // One event at a time, so that a shift has ended before the next can start.
  const source = new EventEmitter();
  const events = on(source, "event") as AsyncIterable<[Event]>;
  const emit = (event: Event) => void source.emit("event", event);
  let shift: Shift | undefined;
  let silent = 0;
  const waiting = `Waiting for a run on ${link.address}.`;
  const leave = async (sessionIsOver: boolean) => {
    const ending = shift;
    shift = undefined;
    await ending?.end(sessionIsOver);
    if (ending) await post({ type: "left", session: ending.session, worker });
  };
  const report = async () => {
    const listeners =
      shift &&
      (await post({
        type: "working",
        session: shift.session,
        worker,
        calls: shift.working(),
        leaving: signal.aborted,
      }));
    emit({ type: "tick", listeners });
  };

  for (const channel of [worker, CHANNELS.everyone]) await link.listen(channel, toWorker, emit);
  link.everyTick(report);
  signal.addEventListener("abort", report);
  notify(waiting);
  try {
    for await (const [event] of events) {
      if (!shift && signal.aborted) return;
      if (event.type === "tick") {
        if (!shift || ++silent <= (event.listeners === 0 ? GONE_AFTER_TICKS : SILENT_AFTER_TICKS)) continue;
        await leave(true);
        notify(`The run's process is gone. ${waiting}`);
        continue;
      }
      const { session } = event;
      if (event.type === "refused") throw inputError(`This worker was refused. ${event.message}`, event.hint);
      // A coordinator starts only where no other is running.
      if (event.type === "running" && shift?.session !== session) {
        await leave(true);
        if (!signal.aborted)
          void post({
            type: "hello",
            session,
            worker,
            name,
            redis: link.host,
            evalkit: setup.manifest.evalkit,
            setup,
          });
      }
      if (event.type === "admitted" && !shift) {
        shift = startShift(link, session, worker, callers, onReply);
        notify("Joined the run.");
      }
      if (event.type === "ended" && event.complete) {
        await leave(true);
        return notify("The run is complete.");
      }
      if (shift?.session !== session) continue;
      silent = 0;
      if (event.type === "admitted") shift.forgetBelow(event.floor);
      if (event.type === "released") await leave(false);
      if (event.type === "ended") {
        await leave(true);
        notify(`The run stopped, and may be resumed. ${waiting}`);
      }
    }
  } finally {
    signal.removeEventListener("abort", report);
    await leave(false);
  }
}

/** Makes calls for runs until one is complete, or until `signal` aborts. Gives how many were answered. */
export async function work(url: string, options: WorkerOptions): Promise<number> {
  const link = await openLink(url, options.notify);
  let replies = 0;
  try {
    await serve(link, options, () => replies++);
    return replies;
  } finally {
    link.close();
  }
}
