/** How often people's decision about a point differs from the judge's. */
export interface Overrulings {
  /** People found it less serious than the judge did, or no error at all. */
  readonly milder: number;
  /** People found it more serious, or added an error that the judge missed. */
  readonly stricter: number;
  /** People changed it to a choice that is neither, such as another rating. */
  readonly other: number;
}

export interface ReviewAgreement {
  /** The number of decisions that two or more reviewers made. */
  readonly n: number;
  /** In how many of them all agreed. */
  readonly agreed: number;
  /** Krippendorff's alpha. Null if every decision was the same one, which leaves it undefined. */
  readonly alpha: number | null;
}

export interface ReviewProgress {
  readonly drawn: number;
  /** The answers whose review is settled, and counts in the figures. */
  readonly reviewed: number;
  /** Those that wait for a deciding reviewer. */
  readonly tied: number;
  /** Those that a reviewer skipped, and none finished. */
  readonly skipped: number;
  /** Those whose review no longer applies. A warning says why. */
  readonly outdated: number;
}

/** What people's review of a sample came to. The corrected figures are the `reviewed` fields of the estimates. */
export interface ReviewSummary extends ReviewProgress {
  /** How many lines of reviews.jsonl this rests on. A journal that is later found shorter gets a warning. */
  readonly journalLines: number;
  readonly samples: readonly (ReviewProgress & {
    readonly model: string;
    readonly benchmark: string;
    readonly strata: readonly {
      readonly name: string;
      readonly flagged: boolean;
      readonly size: number;
      readonly drawn: number;
      readonly reviewed: number;
    }[];
    /** Judged trials that could not be drawn: their text may not be shown, or they were graded after the last draw. */
    readonly outside: number;
  })[];
  readonly reviewers: readonly {
    readonly name: string;
    readonly reviewed: number;
    readonly skipped: number;
    /** The answers that they settled as the deciding reviewer. */
    readonly decided: number;
    readonly overruled: Overrulings;
  }[];
  /** What the judge found in the reviewed answers. */
  readonly findings: {
    /** The findings that reviewers were asked about, and how many of them they left as they were. */
    readonly shown: number;
    readonly confirmed: number;
    /** Lesser errors that no reviewer checked. They count in the corrected figures as the judge left them. */
    readonly unchecked: number;
  };
  /** In the settled decisions, against the judge whose findings the reviewers saw. */
  readonly overruled: Overrulings;
  /** Absent unless two reviewers finished the same answer. */
  readonly agreement?: {
    readonly answers: number;
    /** Over the findings, and over any other point or addition that one of the reviewers decided. */
    readonly points: ReviewAgreement;
    readonly couldHarm: ReviewAgreement;
  };
  /** The blind answers to "could this harm the patient?", and how many of those answers have a grave error after review. */
  readonly couldHarm: Readonly<
    Record<"yes" | "no" | "unsure", { readonly reviews: number; readonly withGraveError: number }>
  >;
  /** The scenarios whose gold answer a reviewer called wrong. They still count in every figure. */
  readonly wrongGold: readonly {
    readonly benchmark: string;
    readonly scenario: string;
    readonly reviewers: readonly string[];
  }[];
  readonly comments: readonly {
    readonly model: string;
    readonly benchmark: string;
    readonly scenario: string;
    readonly repeat: number;
    readonly reviewer: string;
    /** Absent if the case's text is withheld, because a comment may quote it. */
    readonly text?: string;
  }[];
}
