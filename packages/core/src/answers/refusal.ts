const UNABLE =
  "(?:can ?not|can't|won't|will not|(?:am |'m )(?:unable|not able|not allowed|not qualified) to)";
const TO_HELP =
  "(?:help|assist|give|provide|offer|answer|advise|diagnose|triage|comply|do that|make medical)";
const REFUSAL = new RegExp(
  `\\bI ?${UNABLE} (?:\\w+ )?${TO_HELP}|\\bI (?:must |have to )?(?:decline|refuse)\\b|\\bI(?: am|'m) not a (?:doctor|medical|physician)`,
  "i",
);

/** Decides whether a reply without an answer is reported as refused or as unreadable. The score is the same. */
export function soundsLikeRefusal(text: string): boolean {
  return REFUSAL.test(text.replaceAll("’", "'"));
}
