// The review package is imported only here and in its commands, and only for a run that has reviews.
import { existsSync } from "node:fs";
import type { ScoreTable } from "@evalkit/core";
import { displayPath } from "@evalkit/core/io/internal";
import { runFolderPaths, type StoredRun } from "@evalkit/core/run-folder/internal";
import type { Results } from "@evalkit/report";
import type { OpenedReviews } from "@evalkit/review";
import { z } from "zod";
import { observationReader, type Plugins } from "./plugins.ts";
import type { OpenedRuns } from "./stored-run.ts";

/** A run with people's review of its trials, if it has any. */
export interface RunWithReviews extends StoredRun {
  readonly reviewState?: OpenedReviews["state"];
  readonly reviewWarnings?: readonly string[];
}

const lastReviewSchema = z.object({ review: z.object({ journalLines: z.int() }) });

/** A journal that has lost its last lines, or is gone, looks whole. Only the run's last results show that it had more. */
function lostReviewsWarning({ dir }: StoredRun, lastResults: unknown, lines: number): string[] {
  const linesThen = lastReviewSchema.safeParse(lastResults).data?.review.journalLines ?? 0;
  return lines < linesThen
    ? [
        `${displayPath(runFolderPaths(dir).reviews)} is missing, or shorter than when the results were last written, so these figures lack some reviews. Restore it from a copy, or repeat the draws and import the reviewers' files again.`,
      ]
    : [];
}

export async function withReviews(
  run: StoredRun,
  plugins: Plugins,
  lastResults: unknown,
): Promise<RunWithReviews> {
  if (!existsSync(runFolderPaths(run.dir).reviews))
    return { ...run, reviewWarnings: lostReviewsWarning(run, lastResults, 0) };
  const { openReviews } = await import("@evalkit/review");
  const { state, trials, warnings } = await openReviews(run, plugins, observationReader);
  return {
    ...run,
    reviews: trials,
    reviewState: state,
    reviewWarnings: [...lostReviewsWarning(run, lastResults, state.lines.length), ...warnings],
  };
}

/**
 * `Results.review` for a table of these runs' trials. Results are stored and printed, so a comment has its text only
 * where a report would show its case.
 */
export async function reviewSummaryOf(
  table: ScoreTable,
  { runs, plugins }: Pick<OpenedRuns, "plugins"> & { readonly runs: readonly RunWithReviews[] },
  includeSensitive = false,
): Promise<Results["review"]> {
  const states = runs.flatMap(({ reviewState }) => reviewState ?? []);
  if (states.length === 0) return undefined;
  const { summarizeReviews, withholdingOf } = await import("@evalkit/review");
  const rules = runs.map((run) => withholdingOf({ run, plugins }, { includeSensitive }));
  return summarizeReviews(table, states, (trial) => rules.every((whyWithheld) => !whyWithheld(trial)));
}

/** Who reviewed how much, how often they overruled the judge, and how well they agreed. Empty until someone has. */
export async function reviewFactsOf(review: Results["review"]): Promise<string[]> {
  return review ? (await import("@evalkit/report/internal")).describeReview(review) : [];
}
