import { setTimeout as sleep } from "node:timers/promises";
import { inputError } from "@evalkit/core/util/internal";
import { CHANNELS, SESSION_PREFIX, SILENT_AFTER_TICKS, TICK_MS, toWorker } from "./protocol.ts";
import type { RedisLink } from "./redis-link.ts";

/** Throws if another run is using the Redis database. Otherwise it deletes the queues that earlier runs left. */
export async function claimDatabase(link: RedisLink, signal: AbortSignal): Promise<void> {
  let isInUse = false;
  await link.subscribe(CHANNELS.everyone, toWorker, ({ type }) => {
    isInUse ||= type === "running";
  });
  // A subscriber may be a stale connection from a dead machine, so only a "running" message proves that a run
  // is alive.
  for (let tick = 0; tick < SILENT_AFTER_TICKS; tick++) {
    if (isInUse || !(await link.publish(CHANNELS.coordinator, {}))) break;
    await sleep(TICK_MS);
    signal.throwIfAborted();
  }
  if (isInUse) {
    throw inputError(
      `Another run is using ${link.address}.`,
      "Wait for it, or give this run and its workers another database, as in redis://host:6379/1.",
    );
  }
  await link.deleteQueues(SESSION_PREFIX);
}
