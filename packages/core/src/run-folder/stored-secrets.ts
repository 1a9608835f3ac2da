import { z } from "zod";
import { mapTexts, maskKnownKeys, withoutSecrets } from "../calls/secrets.ts";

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

/** A reply, in which a server may have repeated a key. */
export const storedReplyText = z.string().overwrite(maskKnownKeys);

/** Masks every text in stored results. Their keys are masked too, since some are judges' ids. */
export const maskStoredResults = (results: unknown) => mapTexts(results, maskMessage, maskId);
