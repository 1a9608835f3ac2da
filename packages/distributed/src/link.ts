import { setTimeout as sleep } from "node:timers/promises";
import { redact } from "@evalkit/core/calls/internal";
import { messageOf } from "@evalkit/core/util/internal";
import type { ZodType } from "zod";
import { connect, databaseOf, shownAddress } from "./connect.ts";
import { loadLibraries } from "./libraries.ts";
import { TICK_MS } from "./protocol.ts";

const PREFIX = "evalkit";
const PATIENCE_MS = 5000;

export type Link = Awaited<ReturnType<typeof openLink>>;
export type Outbox = ReturnType<Link["outbox"]>;

/** Tidying up must end, even if Redis goes away in the middle of it. */
async function inTime(work: Promise<unknown>): Promise<boolean> {
  const finished = work.then(
    () => true,
    () => false,
  );
  return Promise.race([finished, sleep(PATIENCE_MS, false, { ref: false })]);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One process's connection to Redis. Nothing that it sends waits for Redis, or fails with it. */
export async function openLink(url: string, notify: (message: string) => void) {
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
  const shared = { connection: redis, prefix: PREFIX, skipVersionCheck: true };
  const told = new Set<string>();
  /** An outage is told once by the tick. This is for a server that is up and refuses, as when it is full. */
  const complain = (error: unknown) => {
    const reason = redact(messageOf(error), [new URL(url).password]).replace(/ script:.*/s, "");
    if (!(error instanceof Error && error.name === "ReplyError") || told.has(reason)) return;
    told.add(reason);
    notify(`Redis at ${address} refused a command, which will be tried again: ${reason}`);
  };
  let timer: NodeJS.Timeout | undefined;

  return {
    address,
    host: new URL(url).hostname,
    /** `tick` is not called while Redis is away. */
    everyTick(tick: () => void): void {
      let wasUp = true;
      timer = setInterval(() => {
        if (wasUp !== isUp()) notify(wasUp ? `Lost Redis at ${address}. Waiting for it.` : "Redis is back.");
        wasUp = isUp();
        if (wasUp) tick();
      }, TICK_MS);
    },
    /** Gives how many listen, or undefined if that is not known. */
    async post(channel: string, message: object): Promise<number | undefined> {
      if (!isUp()) return undefined;
      return redis
        .publish(channelOf(channel), JSON.stringify(message))
        .catch((error) => void complain(error));
    },
    async listen<Message>(channel: string, schema: ZodType<Message>, hear: (message: Message) => void) {
      subscriber.on("message", (on: string, text: string) => {
        const message = on === channelOf(channel) && schema.safeParse(parseJson(text)).data;
        if (message) hear(message);
      });
      await subscriber.subscribe(channelOf(channel));
    },
    outbox(name: string) {
      const queue = new libraries.Queue(name, { ...shared, skipMetasUpdate: true }).on("error", complain);
      const sending = new Set<Promise<unknown>>();
      let open = true;
      return {
        send(data: object): void {
          if (!open || !isUp()) return;
          const sent = queue.add("", data, { removeOnComplete: true, removeOnFail: true }).catch(complain);
          sending.add(sent);
          void sent.then(() => sending.delete(sent));
        },
        async close(): Promise<void> {
          open = false;
          if (isUp()) await inTime(Promise.all(sending));
          await inTime(queue.close());
        },
      };
    },
    /** A job leaves Redis as soon as it is taken. A lost one is asked for again, so BullMQ's locks are not used. */
    inbox<Data>(name: string, schema: ZodType<Data>, take: (data: Data) => void): () => Promise<unknown> {
      const handle = async (job: { data: unknown }) => take(schema.parse(job.data));
      const own = { concurrency: 32, skipStalledCheck: true, skipLockRenewal: true, runRetryDelay: TICK_MS };
      const worker = new libraries.Worker(name, handle, { ...shared, ...own }).on("error", complain);
      return () => inTime(worker.close(!isUp()));
    },
    /** Deletes the queues whose names start so. False if Redis was away. */
    async sweep(start: string): Promise<boolean> {
      const remove = async () => {
        for await (const keys of redis.scanStream({ match: `${PREFIX}:${start}*`, count: 1000 }))
          if (keys.length > 0) await redis.del(keys);
      };
      return isUp() && inTime(remove());
    },
    close(): void {
      clearInterval(timer);
      redis.disconnect();
      subscriber.disconnect();
    },
  };
}
