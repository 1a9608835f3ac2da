import { format, isDateFormat, isPercentFormat } from "numfmt";
import { describeErrorCell } from "../grid.ts";
import type { Element } from "./xml.ts";

/** What the sheets of a workbook share. */
export interface WorkbookContext {
  readonly strings: readonly string[];
  /** The number format of each style. */
  readonly formats: readonly string[];
  /** Days are counted from 1904, as on old Macs. */
  readonly from1904: boolean;
}

interface SheetCell {
  readonly text: string;
  readonly problem?: { readonly message: string; readonly isDate?: boolean };
}

const RETYPE_HINT = "Format the column as text, and type it again.";
const DAYS_TO_1904 = 1462;

/** Of the formats that a workbook names by number alone (ECMA-376, 18.8.30), only the kind matters here. */
export function builtInFormat(id: number): string {
  if (id === 9 || id === 10) return "0%";
  const isDate =
    (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
  return isDate ? "yyyy-mm-dd" : "General";
}

/** The text of a rich-text cell, without its phonetic guide. */
export function textIn(element: Element): string {
  if (element.name === "t") return unescaped(element.text);
  return element.name === "rPh" ? "" : element.children.map(textIn).join("");
}

const unescaped = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

const dateCell = (text: string): SheetCell => ({
  text,
  problem: { isDate: true, message: `the spreadsheet holds a date or a time here (${text}). ${RETYPE_HINT}` },
});

/** The number as it was typed: never rounded to its format, but with the zeros or the prefix that make it an id. */
function numberCell(number: number, pattern: string, from1904: boolean): SheetCell {
  const plain = (value: number) => String(Number(value.toPrecision(15)));
  if (isDateFormat(pattern)) {
    const full = Number.isInteger(number) ? "yyyy-mm-dd" : number < 1 ? "hh:mm" : "yyyy-mm-dd hh:mm";
    return dateCell(format(full, number + (from1904 ? DAYS_TO_1904 : 0)));
  }
  if (isPercentFormat(pattern)) return { text: `${plain(number * 100)}%` };
  if (Math.abs(number) >= 1e15) {
    const message = `a spreadsheet keeps only 15 digits of a number, and this has more. ${RETYPE_HINT}`;
    return { text: plain(number), problem: { message } };
  }
  const digits = pattern.replace(/"[^"]*"|\\.|\[[^\]]*\]/g, "");
  const isCode = Number.isInteger(number) && number >= 0 && digits.includes("00") && !/[.,e]/i.test(digits);
  return { text: isCode ? format(pattern, number) : plain(number) };
}

export function readCell(
  { attributes: { t: type, s: style }, children }: Element,
  workbook: WorkbookContext,
): SheetCell {
  const child = (name: string) => children.find((one) => one.name === name);
  const [value, inline] = [child("v")?.text, child("is")];
  if (inline) return { text: textIn(inline) };
  if (child("f") && (value === undefined || (value === "" && type !== "str"))) {
    const message =
      "its formula has no stored result. Open the workbook in a spreadsheet program, and save it.";
    return { text: "", problem: { message } };
  }
  if (!value) return { text: "" };
  if (type === "s") return { text: workbook.strings[Number(value)] ?? "" };
  if (type === "str") return { text: unescaped(value) };
  if (type === "b") return { text: value === "1" ? "TRUE" : "FALSE" };
  if (type === "d") return dateCell(value.replace(/T00:00:00.*/, ""));
  if (type === "e") return { text: value, problem: { message: describeErrorCell(value) } };
  return numberCell(Number(value), workbook.formats[Number(style ?? 0)] ?? "General", workbook.from1904);
}
