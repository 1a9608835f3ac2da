/** Control characters, and those that reorder what a reader sees. */
const UNSEEN = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

export const replaceControlCharacters = (text: string) =>
  text.replace(/\r\n?/g, "\n").replace(UNSEEN, "\ufffd");

export const escapeHtml = (text: string) =>
  replaceControlCharacters(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const unicodeEscape = (mark: string) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** The same value, in JSON that can neither end a script element nor steer a terminal. */
export const inertJson = (value: unknown, indent?: number) =>
  JSON.stringify(value, null, indent).replace(UNSEEN, unicodeEscape).replaceAll("<", unicodeEscape);

/** JSON for the page, whose texts will be shown. */
export const pageJson = (value: unknown) =>
  JSON.stringify(value, (_, field) =>
    typeof field === "string" ? replaceControlCharacters(field) : field,
  ).replaceAll("<", unicodeEscape);

/** One line with no markup. A bare address would become a link, so its punctuation is escaped too. */
export const escapeMarkdown = (text: string) =>
  replaceControlCharacters(text)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_[\]<>|~&#$@]|:(?=\/\/)|(?<=www)\.|^[-+=](?!\d)|(?<=^\d+)[.)](?= |$)/gi, "\\$&");

/** A spreadsheet runs a text that starts like a formula, even in quotes. */
export function csvCell(cell: string | number | boolean | null | undefined): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = replaceControlCharacters(cell).replace(/^(?=[\s\p{Cf}]*[=+\-@＝＋－＠]|[\t\n])/u, "'");
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const escapeRegExp = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
