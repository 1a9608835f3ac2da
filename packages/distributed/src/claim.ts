import { setTimeout as sleep } from "node:timers/promises";
import { inputError } from "@evalkit/core/util/internal";
import type { Link } from "./link.ts";
import { ALL_SESSIONS, CHANNELS, SILENT_AFTER_TICKS, TICK_MS, toWorker } from "./protocol.ts";

/** Throws if another run is using the database, and deletes what dead ones left in it. */
export async function claim(link: Link, signal: AbortSignal): Promise<void> {
  let taken = false;
  await link.listen(CHANNELS.everyone, toWorker, ({ type }) => {
    taken ||= type === "running";
  });
  // A listener may be the lingering connection of a dead machine, so only a voice counts.
  for (let tick = 0; tick < SILENT_AFTER_TICKS; tick++) {
    if (taken || !(await link.post(CHANNELS.coordinator, {}))) break;
    await sleep(TICK_MS);
    signal.throwIfAborted();
  }
  if (taken) {
    throw inputError(
      `Another run is using ${link.address}.`,
      "Wait for it, or give this run and its workers another database, as in redis://host:6379/1.",
    );
  }
  await link.sweep(ALL_SESSIONS);
}
