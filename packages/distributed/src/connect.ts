import { EvalkitError } from "@evalkit/core";
import { redact } from "@evalkit/core/calls/internal";
import { messageOf, systemCode } from "@evalkit/core/util/internal";
import type { Libraries, Redis } from "./libraries.ts";

const RECONNECT_MS = 250;
const MAX_INITIAL_ATTEMPTS = 8;

export const databaseOf = (url: string) => Number(new URL(url).pathname.slice(1));

/** The address without its password, for use in messages. */
export function shownAddress(url: string): string {
  const { protocol, host } = new URL(url);
  return `${protocol}//${host}${databaseOf(url) ? `/${databaseOf(url)}` : ""}`;
}

/** Gives up quickly if the first connection fails. After that, it reconnects for as long as it takes. */
export async function connect(libraries: Libraries, url: string): Promise<Redis> {
  // BullMQ requires that commands wait for the connection without a limit.
  const redis = new libraries.Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  let failures = 0;
  try {
    await new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("it does not answer")), 20_000).unref();
      redis.on("error", (error) => {
        if (systemCode(error) !== "ECONNREFUSED" || ++failures === MAX_INITIAL_ATTEMPTS) reject(error);
      });
      redis.select(databaseOf(url)).then(resolve, reject);
    });
    return redis;
  } catch (error) {
    redis.disconnect();
    const reason = redact(systemCode(error) ?? messageOf(error), [new URL(url).password]);
    throw new EvalkitError("setup", `Cannot use Redis at ${shownAddress(url)} (${reason}).`, {
      hint: "Start the server, or check the address and password in `workers`.",
    });
  }
}
