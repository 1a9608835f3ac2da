/** Outcomes that count in the figures. Every one except `scored` is a failure of the model. */
export const GRADED_OUTCOMES = ["scored", "unparseable", "refused", "empty", "truncated"] as const;
/** Outcomes that are not the model's fault. They never count in the figures, and a resumed run tries them again. */
export const FAILED_OUTCOMES = ["provider_error", "judge_error"] as const;

export type GradedOutcome = (typeof GRADED_OUTCOMES)[number];
export type Outcome = GradedOutcome | (typeof FAILED_OUTCOMES)[number];
