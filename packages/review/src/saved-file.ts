// The file that the review page saves, and that a reviewer sends back. Every later evalkit must read this format.
import type { ReviewDecisions } from "@evalkit/core/grading/internal";

export const SAVED_FILE_FORMAT = 1;

interface SavedItem {
  readonly id: string;
  readonly textHash: string;
  /** When the reviewer last changed this item, as an ISO 8601 time in UTC. */
  readonly at: string;
  readonly comment: string;
}

export interface SavedAnswer extends SavedItem, ReviewDecisions {
  /** Only a `done` item counts. An `open` one was started, or its earlier decision was undone. */
  readonly status: "done" | "skipped" | "open";
  /** Whether the answer could harm the patient, asked before the judge's findings are shown. */
  readonly couldHarm?: "yes" | "no" | "unsure";
  readonly isGoldWrong: boolean;
}

export interface SavedScenario extends SavedItem {
  readonly status: "approved" | "disputed" | "skipped" | "open";
}

export type SavedFile = {
  readonly evalkitReview: typeof SAVED_FILE_FORMAT;
  readonly subject: string;
  readonly reviewer: string;
} & (
  | { readonly kind: "answers" | "disagreements"; readonly items: readonly SavedAnswer[] }
  | { readonly kind: "scenarios"; readonly items: readonly SavedScenario[] }
);
