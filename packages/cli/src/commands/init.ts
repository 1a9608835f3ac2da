import { join } from "node:path";
import { INSTALL_EMBEDDED } from "@evalkit/api/internal";
import { EXIT } from "../exit-codes.ts";
import { print, quoteForShell } from "../terminal/output.ts";
import { initPlugin } from "./init-plugin.ts";
import { writeNewFiles } from "./write-new-files.ts";

const STARTER = `import { defineConfig } from "evalkit";
import { triage } from "evalkit/plugin-triage";
// import { embedded, ollama, openaiCompatible, recorded } from "evalkit/providers";

export default defineConfig({
  models: {
    // A model can be a plain function. This one is a toy: replace it with those below.
    "toy-rule": ({ messages }) => {
      const alarming = /chest|throat|breath|faint/i.test(messages.at(-1)?.content ?? "");
      return \`Triage level: \${alarming ? "critical" : "non-urgent"}\`;
    },
    // embedded: embedded(), // needs: ${INSTALL_EMBEDDED}
    // medgemma: ollama("medgemma:4b"),
    // served: openaiCompatible("my-model", { baseURL: "http://127.0.0.1:8000/v1" }),
    // vendor: recorded("vendor-outputs.csv"),
  },
  // For your own cases, use triage({ scenarios: "cases.csv" }), with the columns id, presentation, level.
  benchmarks: [triage()],
  baselines: true,
  repeats: 10,
});
`;

export async function initCommand(folder: string, { plugin }: { plugin?: boolean } = {}): Promise<number> {
  if (plugin) return initPlugin(folder);
  await writeNewFiles(folder, { "evalkit.config.ts": STARTER }, "Edit it, or name another folder.");
  const path = join(folder, "evalkit.config.ts");
  print(`Wrote ${path}. Run it with:

  evalkit run${folder === "." ? "" : ` --config ${quoteForShell(path)}`}

To add the embedded model, which needs no server and no key, install its runtime beside evalkit and uncomment
its line and its import in the config:

  ${INSTALL_EMBEDDED}`);
  return EXIT.success;
}
