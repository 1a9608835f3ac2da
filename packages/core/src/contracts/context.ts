export type Json = string | number | boolean | null | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json | undefined };

/** What a model or a data set may use while a run is being set up. */
export interface SetupContext {
  /** Relative paths start here: the config file's folder. */
  readonly baseDir: string;
  readonly signal: AbortSignal;
  /** True if nothing may be downloaded, as in `evalkit validate`. Throw a `setup` error if you need a download. */
  readonly offline?: boolean;
  /** Shows a warning at once, and also keeps it in the results. */
  warn(message: string): void;
  /** Reports slow work, such as a download. `fraction` runs from 0 to 1. */
  progress(activity: string, fraction: number): void;
}
