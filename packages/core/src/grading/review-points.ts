import type { Choice } from "../contracts/judge.ts";

export interface ReviewChoice {
  readonly value: Choice;
  /** The choice in a clinician's words, such as "Wrong, and could harm the patient". */
  readonly label: string;
  /** What the choice says about the answer. Absent for a neutral choice, such as a rating. */
  readonly verdict?: "grave" | "wrong" | "right";
}

/** One decision about an answer, which a person can confirm or change. */
export interface ReviewPoint {
  /** The same decision about the same answer has the same id, whichever judge made it. */
  readonly id: string;
  /** The heading that it is listed under, such as "Claims". */
  readonly group: string;
  readonly question: string;
  readonly choices: readonly ReviewChoice[];
  /** What the judge or the rules chose. */
  readonly judged: Choice;
  /** A finding is shown for the reviewer to decide. Any other point stands unless the reviewer looks it up and changes it. */
  readonly isFinding: boolean;
  /** The judge's reason, if it gave one. */
  readonly detail?: string;
  /** The passages to highlight. */
  readonly inAnswer?: string;
  readonly inSource?: string;
}

/** A kind of error that a reviewer can add in their own words, because no point covers it. */
export interface AdditionKind {
  readonly id: string;
  /** Such as "A missing fact". */
  readonly label: string;
  /** From the least to the most serious. */
  readonly choices: readonly ReviewChoice[];
}

export interface Addition {
  /** The id of an `AdditionKind`. */
  readonly kind: string;
  readonly choice: Choice;
  readonly text: string;
}

/** All that a reviewer can decide about one answer. */
export interface ReviewForm {
  readonly points: readonly ReviewPoint[];
  readonly additionKinds: readonly AdditionKind[];
}

/** What people decided about one answer. A point that is not in `choices` keeps the judge's choice. */
export interface ReviewDecisions {
  /** By the point's id. */
  readonly choices: Readonly<Record<string, Choice>>;
  readonly additions: readonly Addition[];
}
