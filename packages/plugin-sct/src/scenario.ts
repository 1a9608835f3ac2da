import { readNumber } from "@evalkit/core";
import { z } from "zod";

export const RATINGS = [-2, -1, 0, 1, 2] as const;
export type Rating = (typeof RATINGS)[number];

export const asRating = (value: number | undefined) => RATINGS.find((rating) => rating === value);
export const signed = (rating: Rating) => (rating > 0 ? `+${rating}` : String(rating));

/** Normalizes the names of the vote columns. People write "+1" for "1", and word processors turn a minus into a dash. */
function underPlainNames(fields: unknown, context: z.RefinementCtx): unknown {
  if (typeof fields !== "object" || fields === null) return fields;
  const renamed = new Map<string, unknown>();
  for (const [key, value] of Object.entries(fields)) {
    const number = readNumber(key.replace(/\p{Pd}/u, "-").replace(/\s/g, ""));
    const name = String(number ?? key);
    const refuse = (message: string) => context.addIssue({ code: "custom", path: [key], message });
    if (renamed.has(name)) refuse(`the votes for ${name} are given twice; remove one`);
    // Dropping a wider scale's outer votes would change its mode.
    if (number !== undefined && asRating(number) === undefined)
      refuse("ratings run from -2 to +2; remove it");
    renamed.set(name, value);
  }
  return Object.fromEntries(renamed);
}

const VOTES = "expected the panel's votes for this rating, as a number; write 0 where there are none";
export const votesSchema = z.preprocess(
  (cell) => readNumber(cell) ?? cell,
  z.number({ error: VOTES }).min(0, "votes cannot be negative"),
);

const filled = (what: string) => z.string().trim().min(1, `it is empty; give ${what}`);

const fieldsSchema = z.strictObject({
  /** The vignette. */
  scenario: filled("the vignette"),
  /** A diagnosis, test or treatment. */
  hypothesis: filled("the diagnosis, test or treatment under consideration"),
  new_information: filled("the new finding"),
  // The number of votes for each rating. Shares or percentages work too.
  "-2": votesSchema,
  "-1": votesSchema,
  "0": votesSchema,
  "1": votesSchema,
  "2": votesSchema,
  /** Why the panel leans as it does. No model sees it. */
  rationale: z.string().optional(),
});
export type SctScenario = z.output<typeof fieldsSchema>;

/** The votes from −2 to +2. */
export const panelOf = (item: SctScenario): number[] => RATINGS.map((rating) => item[rating]);

export const scenarioSchema = z.preprocess(
  underPlainNames,
  fieldsSchema.refine((item) => panelOf(item).some(Boolean), "no rating has a vote; give the panel's votes"),
);
