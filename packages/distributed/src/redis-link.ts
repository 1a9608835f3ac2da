import { setTimeout as sleep } from "node:timers/promises";
import { redact } from "@evalkit/core/calls/internal";
import { messageOf, tryParseJson } from "@evalkit/core/util/internal";
import type { ZodType } from "zod";
import { connect, databaseOf, shownAddress } from "./connect.ts";
import { loadLibraries } from "./libraries.ts";
import { TICK_MS } from "./protocol.ts";

const PREFIX = "evalkit";
const CLEANUP_TIMEOUT_MS = 5000;

export type RedisLink = Awaited<ReturnType<typeof openRedisLink>>;
export type Outbox = ReturnType<RedisLink["outbox"]>;

/** Limits the time for a cleanup step, which would otherwise hang if Redis went down. */
async function finishesInTime(work: Promise<unknown>): Promise<boolean> {
  const finished = work.then(
    () => true,
    () => false,
  );
  return Promise.race([finished, sleep(CLEANUP_TIMEOUT_MS, false, { ref: false })]);
}

/**
 * Opens one process's connection to Redis. Sending never blocks or throws: a message is dropped if Redis is
 * down.
 */
export async function openRedisLink(url: string, notify: (message: string) => void) {
  const libraries = await loadLibraries();
  const redis = await connect(libraries, url);
  const subscriber = await connect(libraries, url).catch((error: unknown) => {
    redis.disconnect();
    throw error;
  });
  const address = shownAddress(url);
  const isUp = () => redis.status === "ready" && subscriber.status === "ready";
  // Channels, unlike keys, are shared by all of a server's databases.
  const channelOf = (name: string) => `${PREFIX}:${databaseOf(url)}:${name}`;
  const queueOptions = { connection: redis, prefix: PREFIX, skipVersionCheck: true };
  const reported = new Set<string>();
  /** Reports a command that a running server refused, as when it is full. `everyTick` reports outages. */
  const reportRefusal = (error: unknown) => {
    const reason = redact(messageOf(error), [new URL(url).password]).replace(/ script:.*/s, "");
    if (!(error instanceof Error && error.name === "ReplyError") || reported.has(reason)) return;
    reported.add(reason);
    notify(`Redis at ${address} refused a command, which will be tried again: ${reason}`);
  };
  let timer: NodeJS.Timeout | undefined;

  return {
    address,
    host: new URL(url).hostname,
    /** `tick` is not called while Redis is down. */
    everyTick(tick: () => void): void {
      let wasUp = true;
      timer = setInterval(() => {
        if (wasUp !== isUp()) notify(wasUp ? `Lost Redis at ${address}. Waiting for it.` : "Redis is back.");
        wasUp = isUp();
        if (wasUp) tick();
      }, TICK_MS);
    },
    /** Returns the number of subscribers, or undefined if the message could not be sent. */
    async publish(channel: string, message: object): Promise<number | undefined> {
      if (!isUp()) return undefined;
      return redis
        .publish(channelOf(channel), JSON.stringify(message))
        .catch((error) => void reportRefusal(error));
    },
    async subscribe<Message>(
      channel: string,
      schema: ZodType<Message>,
      onMessage: (message: Message) => void,
    ) {
      subscriber.on("message", (on: string, text: string) => {
        const message = on === channelOf(channel) && schema.safeParse(tryParseJson(text)).data;
        if (message) onMessage(message);
      });
      await subscriber.subscribe(channelOf(channel));
    },
    outbox(name: string) {
      const queue = new libraries.Queue(name, { ...queueOptions, skipMetasUpdate: true }).on(
        "error",
        reportRefusal,
      );
      const sending = new Set<Promise<unknown>>();
      let open = true;
      return {
        send(data: object): void {
          if (!open || !isUp()) return;
          const sent = queue
            .add("", data, { removeOnComplete: true, removeOnFail: true })
            .catch(reportRefusal);
          sending.add(sent);
          void sent.then(() => sending.delete(sent));
        },
        async close(): Promise<void> {
          open = false;
          if (isUp()) await finishesInTime(Promise.all(sending));
          await finishesInTime(queue.close());
        },
      };
    },
    /**
     * A job is deleted from Redis as soon as it is received. Lost jobs are resent, so BullMQ's locks are not
     * needed.
     */
    inbox<Data>(name: string, schema: ZodType<Data>, onJob: (data: Data) => void): () => Promise<unknown> {
      const handle = async (job: { data: unknown }) => onJob(schema.parse(job.data));
      const workerOptions = {
        concurrency: 32,
        skipStalledCheck: true,
        skipLockRenewal: true,
        runRetryDelay: TICK_MS,
      };
      const worker = new libraries.Worker(name, handle, { ...queueOptions, ...workerOptions }).on(
        "error",
        reportRefusal,
      );
      return () => finishesInTime(worker.close(!isUp()));
    },
    /** Deletes the queues whose names start with the prefix. Returns false if Redis was down. */
    async deleteQueues(namePrefix: string): Promise<boolean> {
      const remove = async () => {
        for await (const keys of redis.scanStream({ match: `${PREFIX}:${namePrefix}*`, count: 1000 }))
          if (keys.length > 0) await redis.del(keys);
      };
      return isUp() && finishesInTime(remove());
    },
    close(): void {
      clearInterval(timer);
      redis.disconnect();
      subscriber.disconnect();
    },
  };
}
