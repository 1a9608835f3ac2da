// Finds where a judge's quotation stands in a text, so that a page can highlight it. It runs in the browser.
export type Span = readonly [start: number, end: number];

/** Scripts that are written without spaces, so that each character counts as a word. */
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
/** Signs count as words too, since "< 30" and "> 30" are different advice. */
const WORD = new RegExp(`[<>≤≥=%${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`, "gu");
/** The marker of a numbered list or a block quotation, and the address of a link. A quotation may keep or drop them. */
const MARKUP = /^[ \t]*(?:>+ (?!\d)|\d{1,2}[.)] )|\]\([^)\s]{0,2000}\)/gm;
/** A quotation may leave words out, or hide the model's name. */
const GAP = /\[model\]|\.{3}|…/;

const wordsOf = (text: string) =>
  [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    word: word.normalize("NFKC").toLowerCase(),
    start: index,
    end: index + word.length,
  }));

const withoutMarkup = (text: string) => text.replace(MARKUP, (found) => " ".repeat(found.length));

/** Gives the spans of a quotation in `text`, whatever its case, spacing, punctuation and Markdown, or none if it is not there. */
export function passageFinder(text: string): (quotation: string) => Span[] {
  const forms = [wordsOf(text), wordsOf(withoutMarkup(text))];

  function findPiece(piece: string, from: number): Span | undefined {
    const lead = piece.search(WORD);
    let loose: Span | undefined;
    for (const [form, words] of forms.entries()) {
      const wanted = wordsOf(form === 0 ? piece : withoutMarkup(piece));
      for (const [at, { start }] of words.entries()) {
        const last = words[at + wanted.length - 1];
        if (start < from || !last || wanted.length === 0) continue;
        if (!wanted.every(({ word }, next) => words[at + next]?.word === word)) continue;
        // Where the same words stand twice, the place that matches exactly is the one that was quoted.
        if (start >= lead && text.startsWith(piece, start - lead))
          return [start - lead, start - lead + piece.length];
        loose ??= [start, last.end];
      }
    }
    return loose;
  }

  return (quotation) => {
    const whole = findPiece(quotation.trim(), 0);
    if (whole) return [whole];
    const spans: Span[] = [];
    for (const piece of quotation.split(GAP).filter((one) => one.search(WORD) >= 0)) {
      const span = findPiece(piece.trim(), spans.at(-1)?.[1] ?? 0);
      if (!span) return [];
      spans.push(span);
    }
    return spans;
  };
}
