import { EvalkitError } from "@evalkit/core";
import { checkRemoteHosts } from "@evalkit/core/engine/internal";
import { describeError, messageOf } from "@evalkit/core/util/internal";
import { fileStore, noStore } from "../cache.ts";
import type { ProbeResult } from "../canary/probe.ts";
import { type Evidence, semanticLayer, textLayers } from "../layers.ts";
import type { Layer } from "../ledger/format.ts";
import type { Reference } from "../references/reference.ts";
import type { Subject } from "../subject.ts";
import { NGRAM, semanticThresholds, type Thresholds } from "../verdict.ts";
import { openProbed, probeModels } from "./probe-models.ts";
import type { Project } from "./project.ts";
import { receiverOf } from "./receivers.ts";

export interface LayerOptions {
  readonly layers: readonly Layer[];
  readonly probe?: boolean;
  readonly cache?: boolean;
  /** Told before any text is sent. */
  onHosts?(remoteHosts: readonly string[]): void;
}

export interface LayerWork {
  readonly evidence: readonly Evidence[];
  /** `documents` is null where only the semantic layer read it. */
  readonly references: readonly { readonly name: string; readonly documents: number | null }[];
  readonly thresholds: { readonly ngram: Thresholds; readonly semantic?: Thresholds };
  readonly encoder?: string;
  /** Why the semantic layer stopped. */
  readonly failure?: string;
  readonly probes: readonly ProbeResult[];
}

/** Every receiver is opened and checked first, so that a refusal comes before any text has left. */
export async function runLayers(
  subjects: readonly Subject[],
  references: readonly Reference[],
  { layers, probe, cache, onHosts }: LayerOptions,
  project: Project,
): Promise<LayerWork> {
  const { config, context, models } = project;
  const { embeddings = project.defaultEmbedder, similarity } = config.contamination ?? {};
  let failure: string | undefined;
  // An encoder that is down must not cost the other layers' results. Bad input still stops the check.
  const failed = (error: unknown) => {
    context.signal.throwIfAborted();
    if (EvalkitError.is(error, "input")) throw error;
    failure = EvalkitError.is(error) ? describeError(error) : `The embedder failed: ${messageOf(error)}`;
    return undefined;
  };
  const open = async () => ("open" in embeddings ? embeddings.open(context) : embeddings);
  const embedder =
    layers.includes("semantic") && references.length > 0 ? await open().catch(failed) : undefined;
  models.onClose(async () => embedder?.close?.());
  const probed = probe ? await openProbed(subjects, project) : [];
  const receivers = [
    ...(embedder ? [receiverOf("the embedder", embedder.host, subjects)] : []),
    ...probed.map((one) => receiverOf(one.name, one.provider?.host, one.subjects)),
  ];
  const remoteHosts = checkRemoteHosts(receivers, config.allowHosts);
  if (receivers.length > 0) onHosts?.(remoteHosts);

  const store = cache === false ? noStore : fileStore(context);
  const scans = [];
  for (const reference of references) {
    const wanted = layers.some((layer) => layer !== "semantic");
    scans.push({
      name: reference.name,
      ...(wanted && (await textLayers(subjects, reference, layers, store, context))),
    });
  }
  const semantic = embedder && { embedder, thresholds: semanticThresholds(embedder.id, similarity) };
  const similar =
    semantic && (await semanticLayer(subjects, references, semantic, store, context).catch(failed));
  const answers = await probeModels(probed, project);
  return {
    evidence: [...scans.flatMap(({ evidence = [] }) => evidence), ...(similar ?? []), ...answers.evidence],
    references: scans.map(({ name, documents = null }) => ({ name, documents })),
    thresholds: { ngram: NGRAM, semantic: semantic?.thresholds },
    encoder: embedder?.id,
    failure,
    probes: answers.results,
  };
}
