import { hubAddress } from "@evalkit/core/datasets/internal";

/** Where a file of a Hugging Face model is served. */
export function hubUrl(model: string, revision: string, file: string): string {
  return `${hubAddress()}/${model}/resolve/${revision}/${file}`;
}
