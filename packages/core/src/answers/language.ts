const wordSet = (words: string) => new Set(words.split(/\s+/));

/** Common English words that other languages do not share. */
const ENGLISH =
  wordSet(`the and with for not this that are has have had were from or if should would be been by it she
  he his her they you your but which there no any of to is at as in on was`);

/** Common words of other languages in the Latin alphabet. English words and medical abbreviations are left out. */
const OTHER =
  wordSet(`der das und ist nicht ein eine einen mit für von zu auf bei sie ich keine kein seit wird sind bitte
  dem den im oder nach sofort nein
  le les une des est pas avec pour dans du vous je il elle sur depuis aux ne qui que sans de la au
  el los las una con por para del es se su sus desde hace tiene debe muy sí tome cada
  não uma com em da dos ao você há
  di che della è sono gli alla nel una
  het een niet voor met zijn naar geen ik
  och att är inte för på og ikke av som
  nie się jest na że od proszę
  ve bir için ile bu değil
  yang dan tidak dengan untuk ini anda ke
  của và là không có cho
  ja ei ole kwa ya ni wa`);

/** Enough to tell the language, and it keeps the time constant. */
const SAMPLE_LENGTH = 4000;
/** A character of these scripts holds about as much as three letters. */
const DENSE_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
/** Two letters in a row, since English uses single Greek letters, as in "β-blocker". */
const OTHER_SCRIPT_WORD = /(?:(?![\p{sc=Latin}µ])\p{L}\p{M}*){2,}/gu;

/** Capitals mark an abbreviation, such as "IM", or a name, such as "Sjögren", which English texts have too. */
function isOtherWord(word: string): boolean {
  const lower = word.toLowerCase();
  if (word === lower) return OTHER.has(word) || /[^a-z]/.test(word);
  return OTHER.has(lower) && word !== word.toUpperCase();
}

/**
 * Whether a text is clearly in another language than English, going by its script, its accents and its commonest
 * words. A text of a few words in the Latin alphabet is taken to be English.
 */
export function isNotEnglish(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH).normalize("NFKC");
  const latinWords = sample.match(/\p{sc=Latin}+/gu) ?? [];
  const otherScript = (sample.match(OTHER_SCRIPT_WORD) ?? []).join("");
  const otherLetters = otherScript.length + 2 * (otherScript.match(DENSE_SCRIPT)?.length ?? 0);
  if (otherLetters >= 4 && otherLetters * 4 >= latinWords.join("").length) return true;
  const english = latinWords.filter((word) => ENGLISH.has(word.toLowerCase())).length;
  const other = latinWords.filter(isOtherWord);
  return new Set(other).size >= 2 && other.length > english && other.length * 8 >= latinWords.length;
}
