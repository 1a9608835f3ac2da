import { setMaxListeners } from "node:events";
import { type Caller, redactedError } from "@evalkit/core/calls/internal";
import type { Link } from "./link.ts";
import { type Answer, answersQueue, callsQueue, type Job, jobSchema } from "./protocol.ts";

/** Makes the callers of one shift, by `payeeKey`. A model that stopped in the last one gets a new chance. */
export type Callers = (signal: AbortSignal) => ReadonlyMap<string, Caller>;

export type Shift = ReturnType<typeof startShift>;

/** A worker's part in one session: it makes each call once, however often it is sent, and reports as it returns. */
export function startShift(
  link: Link,
  session: string,
  worker: string,
  makeCallers: Callers,
  onReply: () => void,
) {
  const ending = new AbortController();
  setMaxListeners(Number.POSITIVE_INFINITY, ending.signal);
  const callers = makeCallers(ending.signal);
  const working = new Set<number>();
  const answers = new Map<number, Answer>();
  const outbox = link.outbox(answersQueue(session));
  let floor = 0;

  const answer = async ({ id, callee, request }: Job): Promise<Answer> => {
    try {
      const call = callers.get(callee);
      if (!call) throw new Error(`This worker has no ${callee}.`);
      const { reply, milliseconds } = await call(request);
      onReply();
      return { id, reply, milliseconds };
    } catch (thrown) {
      const { code, message, hint } = redactedError(thrown, "setup");
      return { id, error: { code, message, hint } };
    }
  };

  const take = async (job: Job) => {
    if (job.id < floor || working.has(job.id) || ending.signal.aborted) return;
    working.add(job.id);
    const answered = answers.get(job.id) ?? (await answer(job));
    working.delete(job.id);
    answers.set(job.id, answered);
    outbox.send(answered);
  };
  const closeInbox = link.inbox(callsQueue(session, worker), jobSchema, (job) => void take(job));

  return {
    session,
    working: () => [...working],
    forgetBelow(id: number): void {
      floor = Math.max(floor, id);
      for (const kept of answers.keys()) if (kept < floor) answers.delete(kept);
    },
    /** If the session is over, its coordinator may not have lived to delete its queues. */
    async end(sessionIsOver: boolean): Promise<void> {
      const closed = outbox.close();
      ending.abort();
      await Promise.all([closed, closeInbox()]);
      await link.sweep(sessionIsOver ? session : callsQueue(session, worker));
    },
  };
}
