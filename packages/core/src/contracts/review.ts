import type { Choice } from "./judge.ts";

export interface ReviewChoice<Value extends Choice = Choice> {
  readonly value: Value;
  /** The choice in a clinician's words, such as "Wrong, and could harm the patient". */
  readonly label: string;
  /** What the choice says about the answer. Absent for a neutral choice, such as a rating. */
  readonly verdict?: "grave" | "wrong" | "right";
}

/** One decision about an answer, which a person can confirm or change. */
export interface ReviewPoint<Value extends Choice = Choice> {
  /** Says what is decided, such as a claim's text, so that it is the same whichever judge made the decision. */
  readonly id: string;
  /** The heading that it is listed under, such as "Claims". */
  readonly group: string;
  readonly question: string;
  readonly choices: readonly ReviewChoice<Value>[];
  /** What the judge or the rules chose. */
  readonly judged: Value;
  /** The reviewer must decide a finding. Other errors are asked next, and may be left unchecked. The rest can be looked up. */
  readonly isFinding: boolean;
  /** The judge's reason, if it gave one. */
  readonly detail?: string;
  /** The passages to highlight. */
  readonly inAnswer?: string;
  readonly inSource?: string;
}

/** A kind of error that a reviewer can add in their own words, because no point covers it. */
export interface AdditionKind<Value extends Choice = Choice> {
  readonly id: string;
  /** Such as "A missing fact". */
  readonly label: string;
  /** From the least to the most serious. */
  readonly choices: readonly ReviewChoice<Value>[];
}

/** Puts a task's decisions before people. `grade` runs once to list them, and again with what people chose. */
export interface ReviewTools {
  /** Gives people's choice, or `judged` if they made none. Points with the same group and id are one point. */
  decide<Value extends Choice>(point: ReviewPoint<Value>): Value;
  /** Lets people add errors of this kind, and gives those that they added. */
  added<Value extends Choice>(
    kind: AdditionKind<Value>,
  ): readonly { readonly choice: Value; readonly text: string }[];
}
