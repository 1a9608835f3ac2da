import type { Path } from "./validate.ts";

/** One row or document of a user's file, not yet checked. */
export interface Item {
  readonly value: unknown;
  /** A table's row may have columns that evalkit does not use. A document may not have unknown keys. */
  readonly isRow: boolean;
  /** "file:line" of the item, or of a field in it. */
  place(path?: Path): string;
}

/** Takes a problem, with its place and its fix, so that reading can go on to the next. */
export type ReportProblem = (problem: string) => void;
