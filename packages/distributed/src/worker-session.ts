import { setMaxListeners } from "node:events";
import { type Caller, redactedError } from "@evalkit/core/calls/internal";
import { type Answer, answersQueue, callsQueue, type Job, jobSchema } from "./protocol.ts";
import type { RedisLink } from "./redis-link.ts";

/**
 * Creates the callers for one session, keyed by `costKeyText`. A model that failed in an earlier session is
 * tried again.
 */
export type Callers = (signal: AbortSignal) => ReadonlyMap<string, Caller>;

export type WorkerSession = ReturnType<typeof startWorkerSession>;

/**
 * Starts a worker's side of a session. It makes each call once, however often it is sent, and sends back the
 * answer.
 */
export function startWorkerSession(
  link: RedisLink,
  session: string,
  worker: string,
  makeCallers: Callers,
  onReply: () => void,
) {
  const abortController = new AbortController();
  setMaxListeners(Number.POSITIVE_INFINITY, abortController.signal);
  const callers = makeCallers(abortController.signal);
  const working = new Set<number>();
  const answers = new Map<number, Answer>();
  const outbox = link.outbox(answersQueue(session));
  let oldestWantedId = 0;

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

  const handleJob = async (job: Job) => {
    if (job.id < oldestWantedId || working.has(job.id) || abortController.signal.aborted) return;
    working.add(job.id);
    const answered = answers.get(job.id) ?? (await answer(job));
    working.delete(job.id);
    answers.set(job.id, answered);
    outbox.send(answered);
  };
  const closeInbox = link.inbox(callsQueue(session, worker), jobSchema, (job) => void handleJob(job));

  return {
    session,
    working: () => [...working],
    forgetBelow(id: number): void {
      oldestWantedId = Math.max(oldestWantedId, id);
      for (const kept of answers.keys()) if (kept < oldestWantedId) answers.delete(kept);
    },
    /**
     * If the session is over, this deletes all of its queues, because the coordinator may have crashed before
     * it could.
     */
    async end(sessionIsOver: boolean): Promise<void> {
      const closed = outbox.close();
      abortController.abort();
      await Promise.all([closed, closeInbox()]);
      await link.deleteQueues(sessionIsOver ? session : callsQueue(session, worker));
    },
  };
}
