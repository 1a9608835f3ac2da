import type { ProgressEvent } from "@evalkit/core/engine/internal";
import { callable } from "@evalkit/core/io/internal";
import { z } from "zod";

export interface CallingOptions {
  /** False neither reads nor writes cached replies. */
  readonly cache?: boolean;
  /** Once the work has started, an abort gives the results so far. Before that, it rejects. */
  readonly signal?: AbortSignal;
  onProgress?(event: ProgressEvent): void;
}

export const callingFields = {
  cache: z.boolean().optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: callable.optional(),
};
