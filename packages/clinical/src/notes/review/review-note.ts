import type { ReviewTools } from "@evalkit/core";
import type { MedicationCheck } from "../../medications/compare-medications.ts";
import type { UnsupportedClaim } from "../judging/claims.ts";
import type { FoundFact } from "../judging/facts.ts";
import { type NoteTexts, passageFinder } from "./nearest-passage.ts";
import { reviewClaims } from "./review-claims.ts";
import { reviewFacts } from "./review-facts.ts";
import { reviewMedications } from "./review-medications.ts";

interface NoteFindings {
  readonly facts: readonly FoundFact[];
  readonly unsupportedClaims: readonly UnsupportedClaim[];
  readonly checks: readonly MedicationCheck[];
}

/** Puts what the judge and the rules found in a note before people, and gives it back with their decisions. */
export function reviewNote(judged: NoteFindings, texts: NoteTexts, review: ReviewTools): NoteFindings {
  const find = passageFinder(texts);
  return {
    checks: reviewMedications(judged.checks, texts.drugs, find, review),
    unsupportedClaims: reviewClaims(judged.unsupportedClaims, texts, find, review),
    facts: reviewFacts(judged.facts, find, review),
  };
}
