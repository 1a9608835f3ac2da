/** What to change in one scenario. */
export interface Edit {
  readonly set: Readonly<Record<string, string>>;
  /** A phrase to put at the end of a field's text, in brackets. */
  readonly appendCanary?: { readonly field: string; readonly phrase: string };
}

/** By scenario id. */
export type Edits = ReadonlyMap<string, Edit>;

export const changedFields = (edits: Edits) => [
  ...new Set([...edits.values()].flatMap(({ set }) => Object.keys(set))),
];

export const idKey = (id: unknown) => String(id).trim().normalize("NFC");
