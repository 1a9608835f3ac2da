import { join } from "node:path";

// What some tests need. Without it they are skipped, and CI allows no skip.

/** A folder whose data/ holds the published data sets. */
export const REFERENCE = process.env.EVALKIT_REFERENCE_DIR;
export const referenceData = (...parts) => join(REFERENCE, "data", ...parts);
/** Whether the tests may download the embedded models. */
export const MODELS = Boolean(process.env.EVALKIT_TEST_MODELS);
/** The address of an Ollama server that the tests may create models in. */
export const OLLAMA = process.env.EVALKIT_TEST_OLLAMA;
/** Whether the tests may install packages. */
export const INSTALL = Boolean(process.env.EVALKIT_TEST_INSTALL);
/** The path of a redis-server or valkey-server program, which the tests start themselves. */
export const REDIS_SERVER = process.env.EVALKIT_TEST_REDIS_SERVER;
/** The path of a Chromium browser. */
export const CHROMIUM = process.env.EVALKIT_TEST_CHROMIUM;
/** The path of llama.cpp's llama-server program, which the tests start themselves. */
export const LLAMA_SERVER = process.env.EVALKIT_TEST_LLAMA_SERVER;
