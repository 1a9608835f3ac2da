import { z } from "zod";
import { maskKnownKeys, withoutSecrets } from "../calls/secrets.ts";
import { isRecord } from "../util/hash.ts";

// A run folder from an earlier version of evalkit may hold keys in its ids. They are masked as the folder is read,
// in the same way as a provider's. The stored id then equals the config's, whether or not the key has changed.

const MOST_REMEMBERED_IDS = 1000;
const maskedIds = new Map<string, string>();

function maskId(id: string): string {
  // A journal repeats one judge's id on every line, so each result is remembered.
  if (maskedIds.size > MOST_REMEMBERED_IDS) maskedIds.clear();
  const masked = maskedIds.get(id) ?? withoutSecrets({ id }).id;
  maskedIds.set(id, masked);
  return masked;
}

const maskMessage = (message: string) => maskKnownKeys(maskId(message));

export const storedId = z.string().overwrite(maskId);
/** A warning or an error. It may quote an id, or a server's answer that repeats a key. */
export const storedMessage = z.string().overwrite(maskMessage);

/** Masks every text in stored results. Their keys are masked too, since some are judges' ids. */
export function maskStoredResults(value: unknown): unknown {
  if (typeof value === "string") return maskMessage(value);
  if (Array.isArray(value)) return value.map(maskStoredResults);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [maskId(key), maskStoredResults(item)]),
  );
}
