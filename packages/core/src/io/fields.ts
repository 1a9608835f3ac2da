import { z } from "zod";
import { looseKey } from "./loose-key.ts";

export const text = z.string().trim().min(1, "it is empty; give it a value");

/** An accented letter is one character on some systems and two on others. Both forms must give the same id. */
export const identifier = z.preprocess(
  (id) => (typeof id === "number" ? String(id) : id),
  text.normalize("NFC"),
);

/** A number from JSON or from a cell: "0.5", "0,5" or "5E-01". Undefined for anything else, and for "1,000". */
export function readNumber(cell: unknown): number | undefined {
  if (typeof cell !== "string") return typeof cell === "number" && Number.isFinite(cell) ? cell : undefined;
  const written = cell.normalize("NFKC").replace("\u2212", "-").trim();
  const isAmbiguous = /^[+-]?[1-9]\d{0,2},\d{3}$/.test(written);
  return !isAmbiguous && /^[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?$/i.test(written)
    ? Number(written.replace(",", "."))
    : undefined;
}

export const wholeNumber = z.preprocess(
  (cell) => readNumber(cell) ?? cell,
  z.int({ error: "expected a whole number" }).min(0),
);

export const callable = z.custom((value) => typeof value === "function", "expected a function");

/** `looseKey` for a name that may be a number, where "2", "2.0" and "+2" are one. */
export const nameKey = (name: string) => String(readNumber(name) ?? looseKey(name));

/** One of `labels`, as people type it: in any case, with a space or any dash for a hyphen. */
export function label<const Label extends string>(labels: readonly [Label, ...Label[]]): z.ZodType<Label> {
  const known = new Map(labels.map((name) => [looseKey(name), name]));
  const match = (value: unknown) => (typeof value === "string" && known.get(looseKey(value))) || value;
  return z.preprocess(match, z.enum(labels));
}
