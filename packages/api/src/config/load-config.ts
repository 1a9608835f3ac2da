import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { EvalkitError } from "@evalkit/core";
import { type AnalysisConfig, resolveAnalysisConfig } from "@evalkit/core/config/internal";
import { displayPath } from "@evalkit/core/io/internal";
import { inputError, isRecord, messageOf } from "@evalkit/core/util/internal";
import { ENTRY_POINTS, modulesFor } from "../own-package.ts";
import { mergeConfigs, resolvePathsFrom } from "./merge-configs.ts";

const EXTENSIONS = [".ts", ".mts", ".js", ".mjs"];
const FILE_NAMES = EXTENSIONS.map((extension) => `evalkit.config${extension}`);

export interface ConfigFile {
  readonly path: string;
  /** Not yet checked. */
  readonly config: unknown;
}

/** Names the line of the config at which an error arose, in place of a stack trace. */
function atConfigLine(error: unknown, path: string, tsconfigError: string | undefined): EvalkitError {
  const trace = error instanceof Error ? `${error.message}\n${error.stack}`.replaceAll("\\", "/") : "";
  const line = /^:(\d+)/.exec(
    trace.split(path.replaceAll("\\", "/")).find((rest) => /^:\d/.test(rest)) ?? "",
  )?.[1];
  const place = `${displayPath(path)}${line ? `:${line}` : ""}`;
  if (EvalkitError.is(error))
    return new EvalkitError(error.code, `${place}: ${error.message}`, { hint: error.hint });
  const message = (messageOf(error).split("\nRequire stack")[0] ?? "")
    .replace(/\s+/g, " ")
    .replaceAll(`${path}:`, "at ")
    .trim();
  const ownImport = /Cannot find module 'evalkit|not defined by "exports"|is not a function/.test(message);
  const imports = `Check the import. evalkit offers ${[...ENTRY_POINTS.keys()].join(", ")}.`;
  if (ownImport) return inputError(`${place}: ${message}`, imports);
  const hint =
    tsconfigError && message.includes("Cannot find module")
      ? `If that is a path alias, correct tsconfig.json, which cannot be read: ${tsconfigError}`
      : "Correct the config there.";
  return inputError(`${place}: ${message}`, hint);
}

/** The loader of a config and its imports. It resolves the path aliases of the nearest tsconfig.json, if that can be read. */
async function createLoader(path: string) {
  const { createJiti } = await import("jiti");
  const options = {
    // The config gets this copy of evalkit, so it works in a folder with nothing installed.
    virtualModules: await modulesFor(readFileSync(path, "utf8")),
    moduleCache: false,
    fsCache: false,
    interopDefault: false,
  };
  try {
    return { jiti: createJiti(path, { ...options, tsconfigPaths: dirname(path) }) };
  } catch (error) {
    // A config that uses no alias must still load, for example where the tsconfig extends a package that is not installed.
    return { jiti: createJiti(path, { ...options, tsconfigPaths: false }), tsconfigError: messageOf(error) };
  }
}

let beforeConfigRuns: ((path: string) => Promise<void>) | undefined;

/**
 * Sets a function to call just before a config file runs, unless another config only extends it. The command reads
 * `.env` this way. The library's functions set none, so they never change the environment of the program that calls them.
 */
export function setBeforeConfigRuns(listener: (path: string) => Promise<void>): void {
  beforeConfigRuns = listener;
}

async function importConfig(path: string): Promise<unknown> {
  const { jiti, tsconfigError } = await createLoader(path);
  let exported: unknown;
  try {
    const module = await jiti.import(path);
    exported = isRecord(module) ? await module.default : undefined;
  } catch (error) {
    throw atConfigLine(error, path, tsconfigError);
  }
  if (isRecord(exported)) return exported;
  throw inputError(
    `${displayPath(path)}: it exports no config.`,
    "End it with `export default defineConfig({ … })`.",
  );
}

/** The path of the config in the current folder, if it has one. */
export const findConfigHere = () => FILE_NAMES.map((name) => resolve(name)).find(existsSync);

export const hasConfigHere = () => findConfigHere() !== undefined;

/** The config with all that it extends. `chain` holds the files that led to it. */
export async function withExtendedConfigs(
  config: unknown,
  dir: string,
  chain: readonly string[] = [],
): Promise<unknown> {
  if (!isRecord(config) || !("extends" in config)) return config;
  const { extends: parent, ...own } = config;
  const place = `${displayPath(chain.at(-1) ?? "config")}: extends`;
  if (typeof parent !== "string") {
    // A promise, or a class's getters, would merge as an empty config, and its gates would be lost without an error.
    if (isRecord(parent) && [Object.prototype, null].includes(Object.getPrototypeOf(parent)))
      return mergeConfigs(await withExtendedConfigs(parent, dir, chain), own);
    throw inputError(
      `${place}: expected a config, or the path of its file.`,
      "A config is a plain object. Await one that is a promise.",
    );
  }
  const path = resolve(dir, parent);
  if (chain.includes(path))
    throw inputError(`${place}: ${displayPath(path)} leads back here.`, "Remove one of the `extends`.");
  if (!existsSync(path))
    throw inputError(
      `${place}: there is no file ${displayPath(path)}.`,
      "Paths are relative to the config file.",
    );
  return mergeConfigs(resolvePathsFrom((await loadConfig(path, chain)).config, dirname(path)), own);
}

/**
 * cosmiconfig also runs its own settings file, `.config/config.js`, from the current folder. So it is used only here,
 * where the user has asked to run the current folder's config.
 */
async function searchConfig(load: (file: string) => Promise<unknown>): Promise<ConfigFile> {
  const { cosmiconfig } = await import("cosmiconfig");
  const explorer = cosmiconfig("evalkit", {
    searchPlaces: FILE_NAMES,
    // Its own loader needs the TypeScript compiler's API, which TypeScript 7 lacks.
    loaders: Object.fromEntries(EXTENSIONS.map((extension) => [extension, load])),
    cache: false,
  });
  const found = await explorer.search();
  if (found) return { path: found.filepath, config: found.config };
  throw inputError(
    "There is no evalkit.config.ts in this folder.",
    "Make one with `evalkit init`, or name one with --config.",
  );
}

/** Runs the config file at `path`, or else the evalkit.config.ts of the current folder. */
export async function loadConfig(path?: string, chain: readonly string[] = []): Promise<ConfigFile> {
  if (path !== undefined && !(existsSync(path) && statSync(path).isFile())) {
    throw inputError(`There is no config file ${path}.`, "Check the path, or make one with `evalkit init`.");
  }
  if (path !== undefined && !EXTENSIONS.includes(extname(path))) {
    throw inputError(
      `${path}: a config is a TypeScript or JavaScript module.`,
      "Make one with `evalkit init`.",
    );
  }
  const load = async (file: string) => {
    if (chain.length === 0) await beforeConfigRuns?.(file);
    return importConfig(file);
  };
  const file =
    path === undefined
      ? await searchConfig(load)
      : { path: resolve(path), config: await load(resolve(path)) };
  return {
    ...file,
    config: await withExtendedConfigs(file.config, dirname(file.path), [...chain, file.path]),
  };
}

export async function loadAnalysisConfig(path?: string): Promise<AnalysisConfig> {
  const file = await loadConfig(path);
  return resolveAnalysisConfig(file.config, displayPath(file.path));
}

/** A config that the user named for a stored run. */
export interface GivenConfig {
  readonly config: AnalysisConfig;
  /** The folder in which its paths start. Undefined for a config that was given as an object. */
  readonly dir: string | undefined;
}

/** Loads a `config` option, which is a config or the path of one. */
export async function loadGivenConfig(option: unknown): Promise<GivenConfig | undefined> {
  if (option === undefined) return undefined;
  return typeof option === "string"
    ? { config: await loadAnalysisConfig(option), dir: resolve(dirname(option)) }
    : { config: resolveAnalysisConfig(await withExtendedConfigs(option, "."), "config"), dir: undefined };
}
