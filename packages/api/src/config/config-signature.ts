// A run's manifest holds a signature of its config's path, made with a key that only this user has. Someone who sends
// a run folder cannot make one, and so cannot have a file of their choice loaded as the config.
import { createHmac, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";

const KEY_BYTES = 32;

const keyPath = () =>
  join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "evalkit", "signing-key-1");

/** Undefined if this user has no key. Paths in a config start at its folder, so links to that folder are followed. */
export function signatureOf(configPath: string): string | undefined {
  try {
    const key = readFileSync(keyPath());
    const path = join(realpathSync(dirname(configPath)), basename(configPath));
    return key.length === KEY_BYTES ? createHmac("sha256", key).update(path).digest("hex") : undefined;
  } catch {
    return undefined;
  }
}

/** Creates this user's key if there is none yet, and signs with it. */
export function signConfig(configPath: string): string | undefined {
  try {
    if (!existsSync(keyPath())) {
      mkdirSync(dirname(keyPath()), { recursive: true });
      writeFileSync(keyPath(), randomBytes(KEY_BYTES), { mode: 0o600, flag: "wx" });
    }
  } catch {
    // Another run has just made the key, or the home folder is read-only. An unsigned run only needs --config later.
  }
  return signatureOf(configPath);
}
