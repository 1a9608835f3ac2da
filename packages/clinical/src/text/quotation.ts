import { escapeRegExp } from "@evalkit/core/util/internal";

/** What a judge is shown in place of a model's name. */
const HIDDEN_NAME = "[model]";

/** Keeps every word, digit and sign, since "< 30" and "> 30" are different advice. */
function comparable(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Pd}\u2212]+/gu, "-")
    .replace(/^[ \t]*(?:>+ (?!\d)|#+ |[-+•*] |\d{1,2}[.)] )+/gm, " ")
    .replace(/\[([^\]\n]*)\]\([^)\s]*\)/g, "$1")
    .replace(/[\p{Cf}*_`\\'"‘’“”„«»]/gu, "")
    .replace(/[\s|]+/g, " ")
    .replace(/ ?-+ ?/g, "-")
    .trim();
}

/** Tells whether a passage is in `answer`, whatever its whitespace, case, Markdown, quotation marks and dashes. */
export function quotationChecker(answer: string): (quotation: string) => boolean {
  // A quotation over several items of a list may keep their markers on one line, or drop them.
  const forms = [comparable(answer), comparable(answer.replace(/\s+/g, " "))];
  return (quotation) => {
    const pieces = comparable(quotation).split(HIDDEN_NAME);
    if (!/[\p{L}\p{N}]/u.test(pieces.join(""))) return false;
    const source = pieces.map(escapeRegExp).join(".{1,60}?");
    // Whole words only, or "CT" would be found in "infection".
    const edge = String.raw`(?:(?<![\p{L}\p{N}])|(?![\p{L}\p{N}]))`;
    const pattern = new RegExp(edge + source + edge, "u");
    return forms.some((form) => pattern.test(form));
  };
}
