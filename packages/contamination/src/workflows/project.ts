import type { Benchmark, EmbedderSource, Provider, SetupContext } from "@evalkit/core";
import type { Caller, ModelRegistry } from "@evalkit/core/calls/internal";
import type { AnalysisConfig } from "@evalkit/core/config/internal";
import type { StoredRun } from "@evalkit/core/run-folder/internal";
import type { NoticeFacts } from "../notice.ts";

/** A stored run, with the plugin that was found for each of its benchmarks, by the benchmark's name. */
export interface RunWithPlugins {
  readonly run: StoredRun;
  readonly plugins: ReadonlyMap<string, Benchmark>;
}

/** The folder that holds a ledger, and all that a workflow needs from outside this package. */
export interface Project {
  readonly dir: string;
  /** Empty where the folder has no config. */
  readonly config: AnalysisConfig;
  /** For the paths in the config, which start at the config's folder. */
  readonly context: SetupContext;
  /** For the paths on the command line, which start at the current folder. */
  readonly commandLineContext: SetupContext;
  /** Every warning so far. */
  readonly warnings: ReadonlySet<string>;
  readonly models: ModelRegistry;
  /** The embedder of the semantic layer where the config names none. */
  readonly defaultEmbedder: EmbedderSource;
  /** Gives a function that calls a model, with the config's retries and rate limits and without the cache. */
  connect(name: string, provider: Provider): Caller;
  /** The config's benchmarks, followed by every built-in one. */
  knownBenchmarks(): Promise<Benchmark[]>;
  openRun(dir: string): Promise<RunWithPlugins>;
  /** The gap between tiers for which a run's analysis flags a model, if there is one. */
  crossTierGaps(model: string, dir: string): Promise<NoticeFacts["gaps"]>;
}

export const today = () => new Date().toISOString().slice(0, 10);
