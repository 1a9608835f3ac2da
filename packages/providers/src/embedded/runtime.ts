import { availableParallelism } from "node:os";
import { loadOptionalPeer } from "@evalkit/core/util/internal";

// The part of node-llama-cpp that is used. It is an optional peer, so the build cannot rely on its own types.

export interface Tokenizer {
  readonly isSpecialToken: unknown;
}

export interface LlamaSequence {
  readonly nextTokenIndex: number;
  adaptStateToTokens(tokens: number[], allowShift: boolean): Promise<void>;
  evaluate(tokens: number[], sampling: object): AsyncIterable<number>;
}

export interface LlamaModel {
  readonly tokenizer: Tokenizer;
  readonly trainContextSize: number;
  detokenize(tokens: readonly number[], specialTokens: boolean): string;
  createContext(options: { contextSize: number }): Promise<{ getSequence(): LlamaSequence }>;
  dispose(): Promise<void>;
}

export type HistoryItem = { type: "system" | "user"; text: string } | { type: "model"; response: string[] };

export interface ChatWrapper {
  generateContextState(options: { chatHistory: HistoryItem[] }): {
    contextText: { tokenize(tokenizer: Tokenizer): number[] };
  };
}

interface Llama {
  readonly cpuMathCores: number;
  maxThreads: number;
  loadModel(options: { modelPath: string }): Promise<LlamaModel>;
  createGrammarForJsonSchema(schema: object): Promise<object>;
}

interface LlamaCppModule {
  getLlama(options: object): Promise<Llama>;
  resolveChatWrapper(model: LlamaModel, options: object): ChatWrapper;
  readonly LlamaGrammarEvaluationState: new (options: { model: LlamaModel; grammar: object }) => object;
}

export interface Runtime {
  readonly llama: Llama;
  chatWrapper(model: LlamaModel): ChatWrapper;
  /**
   * The grammar state that forces one reply to follow a JSON Schema. Undefined if the library does not support the
   * schema.
   */
  constraint(model: LlamaModel, schema: object): Promise<object | undefined>;
}

const PACKAGE = "node-llama-cpp";
export const INSTALL_EMBEDDED = `npm install ${PACKAGE}@3.21.1`;
const PEER = {
  feature: "The embedded model",
  packageName: PACKAGE,
  installCommand: INSTALL_EMBEDDED,
  alternative: "Serve a model with Ollama instead.",
};

async function start(): Promise<Runtime> {
  const library: LlamaCppModule = await import(PACKAGE);
  // Use only the binaries that come with the package. By default it would download and compile llama.cpp.
  const llama = await library.getLlama({
    build: "never",
    skipDownload: true,
    progressLogs: false,
    logger() {},
  });
  // The library's default is at least four threads, which slow each other down on a machine with fewer cores.
  llama.maxThreads = Math.min(llama.cpuMathCores, availableParallelism());
  return {
    llama,
    chatWrapper: (model) => library.resolveChatWrapper(model, { warningLogs: false }),
    async constraint(model, schema) {
      // The library supports `oneOf` but not `anyOf`.
      const known = JSON.parse(JSON.stringify(schema).replaceAll('"anyOf":', '"oneOf":'));
      const grammar = await llama.createGrammarForJsonSchema(known).catch(() => undefined);
      return grammar && new library.LlamaGrammarEvaluationState({ model, grammar });
    },
  };
}

let started: Promise<Runtime> | undefined;

/** Starts llama.cpp once for the whole process, so that all runs share it. */
export function loadRuntime(): Promise<Runtime> {
  started ??= loadOptionalPeer(PEER, start).catch((error: unknown) => {
    started = undefined;
    throw error;
  });
  return started;
}
