import { closeSync, createReadStream, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { withStorageErrors } from "@evalkit/core/io/internal";
import { runFolderPaths } from "@evalkit/core/run-folder/internal";
import { inputError } from "@evalkit/core/util/internal";
import type { Disclosure, ExportOptions } from "@evalkit/report";
import { checkDestination } from "./check-destination.ts";
import { openSource } from "./load-run.ts";

type Write = (text: string) => Promise<void>;
type Places = { readonly config?: string; readonly out?: string };

/** The file appears whole or not at all. */
async function saving(out: string, fill: (write: Write) => Promise<void>): Promise<void> {
  const path = resolve(out);
  await checkDestination(path);
  const partial = join(dirname(path), `.${basename(path)}.${process.pid}.partial`);
  withStorageErrors(path, () => mkdirSync(dirname(path), { recursive: true }));
  const descriptor = withStorageErrors(path, () => openSync(partial, "w"));
  try {
    await fill(async (text) => withStorageErrors(path, () => writeFileSync(descriptor, text))).finally(() =>
      closeSync(descriptor),
    );
    withStorageErrors(path, () => renameSync(partial, path));
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Without a byte order mark Excel garbles "µg". It trips some scripts, so only a file that needs it gets one. */
const markAsUtf8 = (path: string) =>
  saving(path, async (write) => {
    await write("\ufeff");
    for await (const text of createReadStream(path, "utf8")) await write(text);
  });

export async function saveReport(dir: string, { config, out, ...disclosure }: Disclosure & Places) {
  const source = await openSource(dir, config);
  const { renderPage } = await import("@evalkit/report");
  const path = out ?? runFolderPaths(dir).report;
  await saving(path, async (write) => write(await renderPage(source, disclosure)));
  return { path, complete: source.results.complete };
}

/** Writes to the file `out`, or else to `write`. */
export async function exportRun(
  dir: string,
  { config, out, ...options }: ExportOptions & Places,
  write: Write,
) {
  if (options.rows && options.format !== "csv")
    throw inputError("--rows is for a CSV.", "Drop it, or add --format csv.");
  const source = await openSource(dir, config);
  const { writeExport } = await import("@evalkit/report");
  const fill = (sink: Write) => writeExport(source, options, sink);
  let isAscii = true;
  await (out === undefined
    ? fill(write)
    : saving(out, (sink) =>
        fill((text) => {
          isAscii &&= Buffer.byteLength(text) === text.length;
          return sink(text);
        }),
      ));
  if (out !== undefined && options.format === "csv" && !isAscii) await markAsUtf8(out);
  return { complete: source.results.complete };
}
