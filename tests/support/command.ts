import { setBeforeConfigRuns } from "@evalkit/api/internal";
import { main } from "../../packages/cli/src/main.ts";
import { ROOT } from "./files.ts";

const SIGNALS = ["SIGINT", "SIGTERM"];

/** Collects what is written to a stream. The function that it returns ends that, and gives the text. */
function capture(stream) {
  const chunks = [];
  const { _write } = stream;
  stream._write = (chunk, _encoding, done) => {
    chunks.push(String(chunk));
    done();
  };
  return () => {
    stream._write = _write;
    return chunks.join("");
  };
}

async function runOnce(args, cwd) {
  const before = { cwd: process.cwd(), listeners: SIGNALS.flatMap((name) => process.listeners(name)) };
  const [stdout, stderr] = [capture(process.stdout), capture(process.stderr)];
  process.chdir(cwd);
  const code = await main(["node", "evalkit", ...args]);
  process.chdir(before.cwd);
  setBeforeConfigRuns(() => {});
  for (const name of SIGNALS)
    for (const listener of process.listeners(name))
      if (!before.listeners.includes(listener)) process.off(name, listener);
  return { code, stdout: stdout(), stderr: stderr() };
}

let last = Promise.resolve();

/**
 * Runs the command in this process, one call at a time, which is many times quicker than starting it with `cli`. Use `cli`
 * to test signals, the environment, secrets, or how the process ends.
 */
export function command(args, { cwd = ROOT } = {}) {
  last = last.then(() => runOnce(args, cwd));
  return last;
}
