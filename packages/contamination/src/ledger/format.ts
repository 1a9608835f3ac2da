import { z } from "zod";

export const LEDGER_FORMAT = 1;
export const LEDGER_FILE = "contamination-ledger.json";

export const LAYERS = ["canary", "ngram", "semantic"] as const;
export type Layer = (typeof LAYERS)[number];

/** The most severe is first. A scenario has the most severe status of its findings. */
export const STATUSES = ["flagged", "review", "derived", "too_short", "clear", "not_run"] as const;
export type Status = (typeof STATUSES)[number];

const findingSchema = z.object({
  layer: z.enum(LAYERS),
  /** Where it looked: in a reference, in a model's replies, or in a model's answer to the probe. */
  in: z.enum(["reference", "replies", "probe"]),
  /** The reference's name, or the model's. */
  source: z.string(),
  status: z.enum(STATUSES),
  score: z.number().optional(),
  /** The name of the matching document, for a hit. */
  match: z.string().optional(),
  encoder: z.string().optional(),
  /** A flag on the scenario's text before an edit. It stays until the same check has seen the new text. */
  inherited: z.literal(true).optional(),
});

const decisionSchema = z.object({
  action: z.enum(["cleared", "retired"]),
  reason: z.string(),
  date: z.string(),
  /** The hits that this decision covers. A later hit from another source opens the review again. */
  covers: z.array(z.string()),
});

const entrySchema = z.object({
  benchmark: z.string().nullable(),
  id: z.string(),
  /** The hash of the text that was checked. The ledger never holds the text itself. */
  hash: z.string(),
  tier: z.enum(["A", "B", "C"]),
  /** Set for a sensitive benchmark. */
  sensitive: z.literal(true).optional(),
  date: z.string(),
  /** The scenario has been edited and checked again. This entry stays for the runs of its earlier text. */
  superseded: z.literal(true).optional(),
  findings: z.array(findingSchema),
  /** The latest decision is the one that applies. */
  decisions: z.array(decisionSchema).default([]),
});

const promotionSchema = z.object({
  benchmark: z.string().nullable(),
  /** The ids of one case, with its variants. */
  replaces: z.array(z.string()),
  /** The ids of the holdout case that takes its place. None where the pool had no like case. */
  promoted: z.array(z.string()),
  date: z.string(),
  /** When it stopped applying, as when the flag was cleared. */
  ended: z.string().optional(),
});

export const ledgerSchema = z.object({
  format: z.literal(LEDGER_FORMAT),
  scenarios: z.array(entrySchema),
  promotions: z.array(promotionSchema),
});

export type Finding = z.output<typeof findingSchema>;
export type Decision = z.output<typeof decisionSchema>;
export type LedgerEntry = z.output<typeof entrySchema>;
export type Promotion = z.output<typeof promotionSchema>;
export type Ledger = z.output<typeof ledgerSchema>;

export const EMPTY_LEDGER: Ledger = { format: LEDGER_FORMAT, scenarios: [], promotions: [] };

export const mostSevereStatus = (statuses: readonly Status[]): Status =>
  STATUSES.find((status) => statuses.includes(status)) ?? "not_run";

export const isHit = ({ status }: { readonly status: Status }) => status === "flagged" || status === "review";

/** Names a hit for a decision. It has the status, so that clearing a near miss does not clear a later flag. */
export const hitKey = (finding: Finding) =>
  [finding.status, finding.layer, finding.in, finding.source, finding.match].filter(Boolean).join(" ");
