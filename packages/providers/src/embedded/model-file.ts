import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { EvalkitError, type SetupContext } from "@evalkit/core";
import { download, downloadsDir, sha256OfFile } from "@evalkit/core/datasets/internal";
import { displayPath, streamAtomically } from "@evalkit/core/io/internal";
import { inputError } from "@evalkit/core/util/internal";
import { hubUrl } from "../hub.ts";
import { convertSmolLm } from "./convert-smollm.ts";

export const DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct";

/** The SHA-256 of each published file, at a fixed revision. */
const SHARED = {
  tokenizer: "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
  template: "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df",
};
const PUBLISHED = new Map([
  [
    DEFAULT_MODEL,
    {
      revision: "a10cc1512eabd3dde888204e902eca88bddb4951",
      config: "224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee",
      weights: "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e",
    },
  ],
  [
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    {
      revision: "12fd25f77366fa6b3b4b768ec3050bf629380bac",
      config: "8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a",
      weights: "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
    },
  ],
]);

export interface ModelFile {
  readonly path: string;
  /** Changes whenever the weights do. */
  readonly name: string;
}

async function localFile(model: string, context: SetupContext): Promise<ModelFile> {
  if (!model.toLowerCase().endsWith(".gguf")) {
    throw inputError(
      `embedded(): there is no model "${model}".`,
      `Use ${[...PUBLISHED.keys()].join(", ")}, or the path of a chat model's .gguf file.`,
    );
  }
  const path = resolve(context.baseDir, model);
  if (!existsSync(path)) {
    throw new EvalkitError("setup", `There is no file ${displayPath(path)}.`, {
      hint: "Paths are relative to the config file.",
    });
  }
  return { path, name: `${basename(path)}@${(await sha256OfFile(path)).slice(0, 16)}` };
}

/** The GGUF file of a model: a user's own, or a published one that is downloaded and converted once. */
export async function modelFile(model: string, context: SetupContext): Promise<ModelFile> {
  const pins = PUBLISHED.get(model);
  if (!pins) return localFile(model, context);
  const revision = pins.revision.slice(0, 12);
  const path = join(downloadsDir(), "models", `${basename(model)}-${revision}-q8_0.gguf`);
  if (!existsSync(path)) {
    const hint =
      'Check the connection, set HF_ENDPOINT to a mirror, or use embedded({ model: "FILE.gguf" }).';
    const get = (name: string, sha256: string) =>
      download({ name, sha256, url: hubUrl(model, pins.revision, name) }, context, hint);
    const files = {
      config: await get("config.json", pins.config),
      template: await get("tokenizer_config.json", SHARED.template),
      tokenizer: await get("tokenizer.json", SHARED.tokenizer),
      weights: await get("model.safetensors", pins.weights),
    };
    await streamAtomically(path, (draft) =>
      convertSmolLm(files, draft.path, (fraction) => {
        context.signal.throwIfAborted();
        context.progress(`Converting ${basename(model)}`, fraction);
      }),
    );
    await rm(files.weights, { force: true });
  }
  return { path, name: `${model}@${revision}-q8_0` };
}
