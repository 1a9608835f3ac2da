import { z } from "zod";

export const DEFAULT_ALPHA = 0.05;
export const alphaOption = z.number().gt(0).lt(0.5).default(DEFAULT_ALPHA);

/** A rank is unreliable if the model keeps it in less than this share of the draws. */
export const unreliableBelow = z.number().min(0).max(1).default(0.8);
