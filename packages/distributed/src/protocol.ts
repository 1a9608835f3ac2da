import type { ErrorCode, Request } from "@evalkit/core";
import { replySchema } from "@evalkit/core/run-folder/internal";
import { z } from "zod";

// Calls and their answers travel in BullMQ queues. Status messages travel on pub/sub channels, which store
// nothing. Any message may be lost, as when Redis restarts, so each one is either repeated or requested
// again.

/**
 * Timeouts count ticks, and only while Redis is up, so that an outage or a busy process is not mistaken for a
 * crash.
 */
export const TICK_MS = 500;
/** The timeout for a process whose connection has closed, as after a kill. */
export const GONE_AFTER_TICKS = 6;
/** The timeout for a silent process whose connection is still open, as after a power cut. */
export const SILENT_AFTER_TICKS = 60;

export const isPresumedDead = (silentTicks: number, subscribers: number | undefined) =>
  silentTicks > (subscribers === 0 ? GONE_AFTER_TICKS : SILENT_AFTER_TICKS);

export const CHANNELS = { coordinator: "coordinator", everyone: "workers" };
/** A session lasts from a coordinator's start to its end. The names of its queues start with this prefix. */
export const SESSION_PREFIX = "session-";
export const callsQueue = (session: string, worker: string) => `${session}-calls-${worker}`;
export const answersQueue = (session: string) => `${session}-answers`;

const session = z.string();
const sender = { session, worker: z.string() };

export const toWorker = z.discriminatedUnion("type", [
  z.object({ type: z.literal("running"), session }),
  /** `floor` is the id of the oldest call that the run still wants from this worker. */
  z.object({ type: z.literal("admitted"), session, floor: z.number() }),
  z.object({ type: z.literal("refused"), session, message: z.string(), hint: z.string().optional() }),
  z.object({ type: z.literal("released"), session }),
  z.object({ type: z.literal("ended"), session, complete: z.boolean() }),
]);
export type ToWorker = z.output<typeof toWorker>;

const helloSchema = z.object({
  type: z.literal("hello"),
  ...sender,
  name: z.string(),
  /** The host name by which the worker reaches Redis. */
  redis: z.string(),
  evalkit: z.string(),
  /** This is parsed only if both sides have the same version of evalkit. */
  setup: z.unknown(),
});
export type Hello = z.output<typeof helloSchema>;

export const toCoordinator = z.discriminatedUnion("type", [
  helloSchema,
  z.object({ type: z.literal("working"), ...sender, calls: z.array(z.number()), leaving: z.boolean() }),
  z.object({ type: z.literal("left"), ...sender }),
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
