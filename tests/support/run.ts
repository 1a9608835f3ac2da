import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { evaluate } from "@evalkit/api";
import { triage } from "@evalkit/plugin-triage";
import { vignettes } from "./cases.ts";
import { folder, ROOT } from "./files.ts";

/** Evaluates in a new folder: eight vignettes once each, unless the config says otherwise. */
export function run(config, options = {}) {
  const defaults = {
    benchmarks: [triage({ scenarios: vignettes(8) })],
    repeats: 1,
    retries: 0,
    resamples: 200,
  };
  return evaluate({ ...defaults, ...config }, { ...options, baseDir: options.baseDir ?? folder() });
}

export const modelOf = (results, name) => results.models.find((model) => model.name === name);
export const triageOf = (results, name) => modelOf(results, name).benchmarks.triage;

export function start(command, args, { cwd = ROOT, env = {} } = {}) {
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const text = async (stream) => Buffer.concat(await stream.toArray()).toString();
  const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  return Object.assign(
    ended.then(([[code], stdout, stderr]) => ({ code, stdout, stderr })),
    { child },
  );
}

/** The tests start the command hundreds of times, and these settings of V8 save a third of a short command's CPU time. */
const QUICK_START = ["--min-semi-space-size=32", "--sparkplug", "--single-threaded-gc"];

/** The built command, as a user runs it. */
export const cli = (args, options) =>
  start(process.execPath, [...QUICK_START, join(ROOT, "dist/cli/src/bin.js"), ...args], options);
