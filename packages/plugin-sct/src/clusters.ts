import { createHash } from "node:crypto";
import type { ScenarioMeta } from "@evalkit/core";

type VignetteItem = { readonly scenario: string } & Pick<ScenarioMeta, "canary" | "cluster">;

/**
 * An id for the item's vignette. Copies that differ only in letter case, spacing, punctuation or canary get the same
 * id.
 */
function vignetteOf({ scenario, canary = "" }: VignetteItem): string {
  const bare = (text: string) =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s\p{P}\p{Cf}]/gu, "");
  const hash = createHash("sha256").update(bare(scenario).replace(bare(canary), ""));
  return `vignette-${hash.digest("hex").slice(0, 10)}`;
}

/** Items that share a vignette are not independent. An item without a cluster joins the others of its vignette. */
export function clustered<Given extends VignetteItem>(items: readonly Given[]): Given[] {
  const named = new Map(items.flatMap((item) => (item.cluster ? [[vignetteOf(item), item.cluster]] : [])));
  return items.map((item) => {
    const vignette = vignetteOf(item);
    return { ...item, cluster: item.cluster ?? named.get(vignette) ?? vignette };
  });
}
