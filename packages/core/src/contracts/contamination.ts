import { z } from "zod";
import { text } from "../io/fields.ts";
import { hasMethod, hasText } from "../util/hash.ts";
import type { Embedder, EmbedderSource } from "./judge.ts";

/** The settings of `evalkit contamination-check`. Its flags override them. */
export interface ContaminationConfig {
  /** The texts to compare scenarios with: file paths, or the names medqa, pubmedqa and healthbench. */
  readonly references?: readonly string[];
  /** An embedder. With it, scenarios are also compared with the references by meaning. */
  readonly embeddings?: Embedder | EmbedderSource;
  /** The cosine similarity at which a scenario is flagged or is listed for review. Good values depend on the embedder. */
  readonly similarity?: { readonly flag?: number; readonly review?: number };
}

const cosine = z.number().positive().max(1).optional();

export const contaminationSchema = z.strictObject({
  references: z.array(text).optional(),
  embeddings: z
    .custom<Embedder | EmbedderSource>(
      (value) => hasMethod(value, "open") || (hasMethod(value, "embed") && hasText(value, "id")),
      "expected an embedder, such as embeddedEmbeddings()",
    )
    .optional(),
  similarity: z.strictObject({ flag: cosine, review: cosine }).optional(),
});
