import { EvalkitError } from "@evalkit/core";
import { redact, withoutSecrets } from "@evalkit/core/calls/internal";
import { checkRemoteHosts } from "@evalkit/core/engine/internal";
import { describeError, messageOf } from "@evalkit/core/util/internal";
import { fileCache, noCache } from "../cache.ts";
import type { ProbeResult } from "../canary/probe.ts";
import type { CheckTarget } from "../check-target.ts";
import { type Evidence, runSemanticLayer, runTextLayers } from "../layers.ts";
import type { Layer } from "../ledger/format.ts";
import type { Reference } from "../references/reference.ts";
import { NGRAM_THRESHOLDS, semanticThresholds, type Thresholds } from "../thresholds.ts";
import { openModelsToProbe, probeModels } from "./probe-models.ts";
import type { Project } from "./project.ts";
import { receiverOf } from "./receivers.ts";

export interface LayerOptions {
  readonly layers: readonly Layer[];
  readonly probe?: boolean;
  readonly cache?: boolean;
  /** Called with the remote hosts before any text is sent. */
  onHosts?(remoteHosts: readonly string[]): void;
}

export interface LayersOutcome {
  readonly evidence: readonly Evidence[];
  /** `documents` is null where only the semantic layer read it. */
  readonly references: readonly { readonly name: string; readonly documents: number | null }[];
  readonly thresholds: { readonly ngram: Thresholds; readonly semantic?: Thresholds };
  readonly encoder?: string;
  /** Why the semantic layer stopped. */
  readonly failure?: string;
  readonly probes: readonly ProbeResult[];
}

/**
 * Every model and embedder is opened and checked first, so that a forbidden host is refused before any text is sent.
 */
export async function runLayers(
  targets: readonly CheckTarget[],
  references: readonly Reference[],
  { layers, probe, cache, onHosts }: LayerOptions,
  project: Project,
): Promise<LayersOutcome> {
  const { config, context, models } = project;
  const { embeddings = project.defaultEmbedder, similarity } = config.contamination ?? {};
  let failure: string | undefined;
  // If the encoder fails, the other layers' results are still reported. Bad input still stops the check.
  const recordFailure = (error: unknown) => {
    context.signal.throwIfAborted();
    if (EvalkitError.is(error, "input")) throw error;
    failure = redact(
      EvalkitError.is(error) ? describeError(error) : `The embedder failed: ${messageOf(error)}`,
    );
    return undefined;
  };
  const open = async () => withoutSecrets("open" in embeddings ? await embeddings.open(context) : embeddings);
  const embedder =
    layers.includes("semantic") && references.length > 0 ? await open().catch(recordFailure) : undefined;
  models.onClose(async () => embedder?.close?.());
  const probed = probe ? await openModelsToProbe(targets, project) : [];
  const receivers = [
    ...(embedder ? [receiverOf("the embedder", embedder.host, targets)] : []),
    ...probed.map((one) => receiverOf(one.name, one.provider?.host, one.targets)),
  ];
  const remoteHosts = checkRemoteHosts(receivers, config.allowHosts);
  if (receivers.length > 0) onHosts?.(remoteHosts);

  const store = cache === false ? noCache : fileCache(context);
  const scans = [];
  for (const reference of references) {
    const wanted = layers.some((layer) => layer !== "semantic");
    scans.push({
      name: reference.name,
      ...(wanted && (await runTextLayers(targets, reference, layers, store, context))),
    });
  }
  const semantic = embedder && { embedder, thresholds: semanticThresholds(embedder.id, similarity) };
  const similar =
    semantic && (await runSemanticLayer(targets, references, semantic, store, context).catch(recordFailure));
  const answers = await probeModels(probed, project);
  return {
    evidence: [...scans.flatMap(({ evidence = [] }) => evidence), ...(similar ?? []), ...answers.evidence],
    references: scans.map(({ name, documents = null }) => ({ name, documents })),
    thresholds: { ngram: NGRAM_THRESHOLDS, semantic: semantic?.thresholds },
    encoder: embedder?.id,
    failure,
    probes: answers.results,
  };
}
