import { validate } from "@evalkit/core";
import { text } from "@evalkit/core/io/internal";
import { z } from "zod";
import { type LoadRunOptions, openSource, sources } from "./load-run.ts";

export interface ReportOptions extends LoadRunOptions {
  /** False leaves all case text out. That of tiers B and C is always left out. */
  readonly transcripts?: boolean;
  /** Puts in the text of benchmarks that are marked `sensitive`. */
  readonly includeSensitive?: boolean;
}

const optionsSchema = z.strictObject({
  config: z.unknown().optional(),
  transcripts: z.boolean().optional(),
  includeSensitive: z.boolean().optional(),
});

const runSchema = z.union([text, z.object({ runDir: text }).transform(({ runDir }) => runDir)], {
  error: "expected a run folder, or what loadRun() or evaluate() gave",
});

/** The HTML of a run's report, from its folder or from what `loadRun` or `evaluate` gave. It writes and prints nothing. */
export async function renderReport(
  run: string | { readonly runDir: string },
  options: ReportOptions = {},
): Promise<string> {
  validate(optionsSchema, options, "renderReport(): options");
  const { config, ...disclosure } = options;
  const dir = validate(runSchema, run, "renderReport(): the run");
  const loaded = typeof run === "object" && config === undefined ? sources.get(run) : undefined;
  const { renderPage } = await import("@evalkit/report");
  return renderPage(loaded ?? (await openSource(dir, config, disclosure.includeSensitive)), disclosure);
}
