import { randomUUID } from "node:crypto";
import {
  closeSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { withStorageErrors } from "./storage-errors.ts";

/** A temporary file that replaces its target in one step, so that a crash never leaves half a file. */
export interface Draft {
  readonly path: string;
  write(content: string | NodeJS.ArrayBufferView): void;
  /** Renames the draft to its target. A target that exists keeps its permissions. */
  commit(): void;
  /** Removes the draft, unless it was committed. Always call it, in a `finally` block. */
  discard(): void;
}

interface DraftOptions {
  /** It must be in the target's folder. The default is unique, so that writers need no lock. */
  readonly path?: string;
  /** Whether `commit` waits until the content is on the disk, where a power cut cannot lose it. Defaults to true. */
  readonly flush?: boolean;
}

const OWNER_ONLY = 0o600;
const PARTS_PER_WRITE = 256;

/** A target that is a symbolic link is replaced and never followed, because a run folder may come from anyone. */
export function openDraft(target: string, options: DraftOptions = {}): Draft {
  const { path = `${target}.${randomUUID()}.partial`, flush = true } = options;
  return withStorageErrors(target, () => {
    const existing = lstatSync(target, { throwIfNoEntry: false });
    const mode = existing?.isFile() ? existing.mode : undefined;
    // A process that was killed may have left a draft with this name.
    rmSync(path, { force: true });
    const descriptor = openSync(path, "wx", mode === undefined ? undefined : OWNER_ONLY);
    let isOpen = true;
    const close = () => {
      if (!isOpen) return;
      isOpen = false;
      closeSync(descriptor);
    };
    return {
      path,
      write: (content) => withStorageErrors(target, () => writeFileSync(descriptor, content)),
      commit: () =>
        withStorageErrors(target, () => {
          if (mode !== undefined && mode !== fstatSync(descriptor).mode) fchmodSync(descriptor, mode);
          if (flush) fsyncSync(descriptor);
          close();
          renameSync(path, target);
        }),
      discard() {
        close();
        rmSync(path, { force: true });
      },
    };
  });
}

export function writeAtomically(target: string, fill: (draft: Draft) => void, options?: DraftOptions): void {
  const draft = openDraft(target, options);
  try {
    fill(draft);
    draft.commit();
  } finally {
    draft.discard();
  }
}

/** For content that arrives over time, such as a download. It also creates the target's folder. */
export async function streamAtomically(target: string, fill: (draft: Draft) => Promise<void>): Promise<void> {
  withStorageErrors(target, () => mkdirSync(dirname(target), { recursive: true }));
  const draft = openDraft(target);
  try {
    await fill(draft);
    draft.commit();
  } finally {
    draft.discard();
  }
}

/**
 * For a file that has one writer at a time. Its draft is always PATH.partial, so the next write removes what a
 * killed process left. Content that is too long for one string can be given in parts.
 */
export function replaceFile(path: string, content: string | readonly string[]): void {
  const parts = typeof content === "string" ? [content] : content;
  const fill = (draft: Draft) => {
    for (let at = 0; at < parts.length; at += PARTS_PER_WRITE)
      draft.write(parts.slice(at, at + PARTS_PER_WRITE).join(""));
  };
  writeAtomically(path, fill, { path: `${path}.partial` });
}

export const replaceJson = (path: string, value: object) =>
  replaceFile(path, `${JSON.stringify(value, null, 2)}\n`);
