import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { EvalkitError, type SetupContext } from "@evalkit/core";
import { download, sha256OfFile } from "@evalkit/core/datasets/internal";
import { displayPath } from "@evalkit/core/io/internal";
import { hashOf } from "@evalkit/core/util/internal";
import { hubUrl } from "../hub.ts";

export const DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2";

const PINS = {
  revision: "751bff37182d3f1213fa05d7196b954e230abad9",
  "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
  "tokenizer_config.json": "9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3",
  "model.onnx": "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
};
type FileName = Exclude<keyof typeof PINS, "revision">;

export interface EncoderFiles {
  readonly tokenizer: string;
  readonly tokenizerConfig: string;
  readonly graph: string;
  /** Changes whenever the weights or the tokenizer do. */
  readonly name: string;
}

function inFolder(folder: string, name: FileName): string {
  const path = [join(folder, name), join(folder, "onnx", name)].find((one) => existsSync(one));
  if (path) return path;
  throw new EvalkitError("setup", `There is no file ${displayPath(join(folder, name))}.`, {
    hint: "An encoder's folder holds tokenizer.json, tokenizer_config.json and model.onnx. Paths are relative to the config file.",
  });
}

function fromHub(model: string, name: FileName, context: SetupContext): Promise<string> {
  const pins = model === DEFAULT_ENCODER ? PINS : undefined;
  const url = hubUrl(model, pins?.revision ?? "main", name === "model.onnx" ? `onnx/${name}` : name);
  const hint = "Check the name and the connection, set HF_ENDPOINT to a mirror, or name a folder as `model`.";
  return download({ name, url, sha256: pins?.[name] }, context, hint);
}

/** An encoder's ONNX export: in a folder, or downloaded once by its name on Hugging Face. */
export async function encoderFiles(model: string, context: SetupContext): Promise<EncoderFiles> {
  const folder = resolve(context.baseDir, model);
  const local = existsSync(folder) || !/^\w[\w.-]*\/[\w.-]+$/.test(model);
  const get = async (name: FileName) => (local ? inFolder(folder, name) : fromHub(model, name, context));
  const files = {
    tokenizer: await get("tokenizer.json"),
    tokenizerConfig: await get("tokenizer_config.json"),
    graph: await get("model.onnx"),
  };
  const digest = hashOf(await Promise.all(Object.values(files).map(sha256OfFile))).slice(0, 12);
  return { ...files, name: `${local ? basename(folder) : model}@${digest}` };
}
