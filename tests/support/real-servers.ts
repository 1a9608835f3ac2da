import { spawn } from "node:child_process";
import { openAsBlob } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { sha256OfFile } from "@evalkit/core/datasets/internal";
import { expect } from "vitest";
import { modelFile } from "../../packages/providers/src/embedded/model-file.ts";
import { setupContext } from "./files.ts";
import { LLAMA_SERVER, OLLAMA } from "./needs.ts";

/** The name under which both servers have the smallest embedded model. */
export const SMALL_MODEL = "evalkit-test-smollm2";
const TEMPLATE =
  "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n";

const smallModelPath = async () =>
  (await modelFile("HuggingFaceTB/SmolLM2-135M-Instruct", setupContext())).path;

export async function postToOllama(route, body) {
  const response = await fetch(`${OLLAMA}/api/${route}`, { method: "POST", body });
  expect(response.ok, await response.text()).toBe(true);
}

export async function createSmallModelInOllama() {
  const path = await smallModelPath();
  const digest = `sha256:${await sha256OfFile(path)}`;
  await postToOllama(`blobs/${digest}`, await openAsBlob(path));
  const model = { model: SMALL_MODEL, files: { "model.gguf": digest }, template: TEMPLATE, stream: false };
  await postToOllama("create", JSON.stringify(model));
}

/** Starts llama.cpp's server on a free port of the loopback address, and waits until it has loaded the model. */
export async function startLlamaServer(apiKey) {
  const flags = ["--host", "127.0.0.1", "--port", "0", "--offline", "--api-key", apiKey];
  const sizes = ["--ctx-size", "2048", "--parallel", "1", "--threads", "1"];
  const child = spawn(LLAMA_SERVER, [
    "--model",
    await smallModelPath(),
    "--alias",
    SMALL_MODEL,
    ...flags,
    ...sizes,
  ]);
  const url = await new Promise((ready, fail) => {
    let log = "";
    const read = (text) => {
      log = (log + text).slice(-2000);
      const listening = /listening on (http:\/\/127\.0\.0\.1:\d+)\s/.exec(log);
      if (listening) ready(listening[1]);
    };
    for (const stream of [child.stdout, child.stderr]) stream.on("data", read);
    child.on("error", fail).on("exit", (code) => fail(new Error(`llama-server ended with ${code}:\n${log}`)));
  });
  while ((await fetch(`${url}/health`)).status === 503) await sleep(100);
  return { url, stop: () => void child.kill("SIGKILL") };
}
