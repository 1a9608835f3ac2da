import { open, readFile } from "node:fs/promises";
import { z } from "zod";
import { readTensors, type Tensor } from "./safetensors.ts";
import { type Metadata, writeGguf } from "./write-gguf.ts";

const configSchema = z.object({
  hidden_size: z.int(),
  intermediate_size: z.int(),
  max_position_embeddings: z.int(),
  num_attention_heads: z.int(),
  num_key_value_heads: z.int(),
  num_hidden_layers: z.int(),
  rms_norm_eps: z.number(),
  rope_theta: z.number(),
  bos_token_id: z.int(),
  eos_token_id: z.int(),
});
const tokenizerSchema = z.object({
  added_tokens: z.array(z.object({ id: z.int() })),
  model: z.object({ vocab: z.record(z.string(), z.int()), merges: z.array(z.string()) }),
});
const templateSchema = z.object({ chat_template: z.string() });
type ModelConfig = z.output<typeof configSchema>;

const [NORMAL_TOKEN, CONTROL_TOKEN] = [1, 3];

const GGUF_NAMES: Record<string, string> = {
  embed_tokens: "token_embd",
  norm: "output_norm",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  q_proj: "attn_q",
  k_proj: "attn_k",
  v_proj: "attn_v",
  o_proj: "attn_output",
  gate_proj: "ffn_gate",
  up_proj: "ffn_up",
  down_proj: "ffn_down",
};

/**
 * Reorders rows for rotary position embeddings. The published weights pair row i with row i + half, and GGML pairs
 * adjacent rows.
 */
function interleaveHalves(weights: Float32Array, [rows = 0, width = 0]: readonly number[], heads: number) {
  const size = rows / heads;
  const moved = new Float32Array(weights.length);
  for (let row = 0; row < rows; row++) {
    const within = row % size;
    const from = row - within + (within % 2) * (size / 2) + Math.floor(within / 2);
    moved.set(weights.subarray(from * width, (from + 1) * width), row * width);
  }
  return moved;
}

function toGgml(tensor: Tensor, config: ModelConfig): Tensor {
  const [, layer, part = ""] = /^model\.(?:layers\.(\d+)\.)?(?:\w+\.)?(\w+)\.weight$/.exec(tensor.name) ?? [];
  if (!GGUF_NAMES[part]) throw new Error(`The model has an unknown tensor, ${tensor.name}.`);
  const heads = { q_proj: config.num_attention_heads, k_proj: config.num_key_value_heads }[part];
  return {
    name: `${layer ? `blk.${layer}.` : ""}${GGUF_NAMES[part]}.weight`,
    shape: tensor.shape,
    read: async () => (heads ? interleaveHalves(await tensor.read(), tensor.shape, heads) : tensor.read()),
  };
}

function metadataOf(
  config: ModelConfig,
  tokenizer: z.output<typeof tokenizerSchema>,
  template: string,
): Metadata {
  const vocabulary = Object.entries(tokenizer.model.vocab).sort(([, a], [, b]) => a - b);
  const control = new Set(tokenizer.added_tokens.map(({ id }) => id));
  return {
    "general.architecture": "llama",
    "general.file_type": 7,
    "general.quantization_version": 2,
    "llama.vocab_size": vocabulary.length,
    "llama.block_count": config.num_hidden_layers,
    "llama.context_length": config.max_position_embeddings,
    "llama.embedding_length": config.hidden_size,
    "llama.feed_forward_length": config.intermediate_size,
    "llama.attention.head_count": config.num_attention_heads,
    "llama.attention.head_count_kv": config.num_key_value_heads,
    "llama.attention.layer_norm_rms_epsilon": { float: config.rms_norm_eps },
    "llama.rope.freq_base": { float: config.rope_theta },
    "llama.rope.dimension_count": config.hidden_size / config.num_attention_heads,
    "tokenizer.ggml.model": "gpt2",
    "tokenizer.ggml.pre": "smollm",
    "tokenizer.ggml.tokens": vocabulary.map(([token]) => token),
    "tokenizer.ggml.token_type": vocabulary.map(([, id]) => (control.has(id) ? CONTROL_TOKEN : NORMAL_TOKEN)),
    "tokenizer.ggml.merges": tokenizer.model.merges,
    "tokenizer.ggml.bos_token_id": config.bos_token_id,
    "tokenizer.ggml.eos_token_id": config.eos_token_id,
    "tokenizer.ggml.add_bos_token": false,
    "tokenizer.chat_template": template,
  };
}

export type PublishedFiles = Record<"config" | "tokenizer" | "template" | "weights", string>;

/** Converts SmolLM2's published files to the GGUF file that llama.cpp runs. It works for no other model family. */
export async function convertSmolLm(
  files: PublishedFiles,
  path: string,
  onTensor: (fraction: number) => void,
) {
  const read = async (file: string): Promise<unknown> => JSON.parse(await readFile(file, "utf8"));
  const config = configSchema.parse(await read(files.config));
  const tokenizer = tokenizerSchema.parse(await read(files.tokenizer));
  const { chat_template } = templateSchema.parse(await read(files.template));
  const weights = await open(files.weights);
  try {
    const tensors = (await readTensors(weights)).map((tensor) => toGgml(tensor, config));
    await writeGguf(path, metadataOf(config, tokenizer, chat_template), tensors, onTensor);
  } finally {
    await weights.close();
  }
}
