import { inputError } from "@evalkit/core/util/internal";

const LAST = "last_hidden_state";

/** A length-delimited protobuf field of under 128 bytes. */
const field = (number: number, content: Buffer) =>
  Buffer.concat([Buffer.from([(number << 3) | 2, content.length]), content]);

/**
 * Adds the hidden states after `layer`, counted from 1, to a graph's outputs, since an ONNX export outputs only its
 * last layer. Protobuf merges an appended message, so appending ModelProto.graph.output.name is enough.
 */
export function withLayer(graph: Buffer, layer: number | undefined): { graph: Buffer; output: string } {
  if (layer === undefined) return { graph, output: LAST };
  const scope = (number: number) => `/encoder/layer.${number - 1}/`;
  if (graph.includes(scope(layer)) && !graph.includes(scope(layer + 1))) return { graph, output: LAST };
  const output = ["Add_1", "LayerNormalization"]
    .map((node) => `${scope(layer)}output/LayerNorm/${node}_output_0`)
    .find((name) => graph.includes(name));
  if (!output) {
    throw inputError(
      `encoder: layer: this model's graph names no layer ${layer}.`,
      "Choose a lower one, or leave it out for the last.",
    );
  }
  return { graph: Buffer.concat([graph, field(7, field(12, field(1, Buffer.from(output))))]), output };
}
