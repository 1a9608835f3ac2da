import { z } from "zod";
import { text } from "../io/fields.ts";
import { hasMethod, hasText } from "../util/hash.ts";
import type { Embedder, EmbedderSource } from "./judge.ts";

/** What `evalkit contamination-check` uses where its flags say nothing. */
export interface ContaminationConfig {
  /** Paths, or the names medqa, pubmedqa and healthbench. */
  readonly references?: readonly string[];
  /** Turns the semantic layer on. */
  readonly embeddings?: Embedder | EmbedderSource;
  /** The cosines from which a scenario is flagged, and is listed for review. They depend on the encoder. */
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
