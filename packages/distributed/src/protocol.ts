import type { ErrorCode, Request } from "@evalkit/core";
import { replySchema } from "@evalkit/core/run-folder/internal";
import { z } from "zod";

// Calls and their answers travel in BullMQ queues. Who is there is said on channels, which store nothing.
// Any message may be lost, as when Redis restarts, so each is either repeated or asked for again.

/** Waits are counted in ticks while Redis is up, so neither an outage nor a busy process looks like a death. */
export const TICK_MS = 500;
/** For a process whose connection is gone, as after a kill. */
export const GONE_AFTER_TICKS = 6;
/** For one whose connection lingers, as after a power cut. */
export const SILENT_AFTER_TICKS = 60;

export const CHANNELS = { coordinator: "coordinator", everyone: "workers" };
/** A session is one sitting of a coordinator. Its name starts every key. */
export const ALL_SESSIONS = "session-";
export const callsQueue = (session: string, worker: string) => `${session}-calls-${worker}`;
export const answersQueue = (session: string) => `${session}-answers`;

const session = z.string();
const from = { session, worker: z.string() };

export const toWorker = z.discriminatedUnion("type", [
  z.object({ type: z.literal("running"), session }),
  /** No call below `floor` is wanted from this worker any more. */
  z.object({ type: z.literal("admitted"), session, floor: z.number() }),
  z.object({ type: z.literal("refused"), session, message: z.string(), hint: z.string().optional() }),
  z.object({ type: z.literal("released"), session }),
  z.object({ type: z.literal("ended"), session, complete: z.boolean() }),
]);
export type ToWorker = z.output<typeof toWorker>;

const helloSchema = z.object({
  type: z.literal("hello"),
  ...from,
  name: z.string(),
  /** The host by which it reaches Redis. */
  redis: z.string(),
  evalkit: z.string(),
  /** Read only once the versions agree. */
  setup: z.unknown(),
});
export type Hello = z.output<typeof helloSchema>;

export const toCoordinator = z.discriminatedUnion("type", [
  helloSchema,
  z.object({ type: z.literal("working"), ...from, calls: z.array(z.number()), leaving: z.boolean() }),
  z.object({ type: z.literal("left"), ...from }),
]);
export type ToCoordinator = z.output<typeof toCoordinator>;

export const jobSchema = z.object({ id: z.number(), callee: z.string(), request: z.custom<Request>() });
export type Job = z.output<typeof jobSchema>;

export const answerSchema = z.union([
  z.object({ id: z.number(), reply: replySchema, milliseconds: z.number() }),
  z.object({
    id: z.number(),
    error: z.object({ code: z.custom<ErrorCode>(), message: z.string(), hint: z.string().optional() }),
  }),
]);
export type Answer = z.output<typeof answerSchema>;
